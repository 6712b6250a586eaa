// Whether a change of attributes asks for another game.
import { isStarted } from '../engine/game.js';
import { isBadInput } from '../engine/message.js';
import type { Kind } from '../storage/library.js';
import type { PageRequest } from './request.js';
import { isDealing, type Snapshot } from './state.js';

/** A key that is equal for two spellings of one request. The level is ignored where the cards are named. */
export function identify(request: PageRequest['request']): string {
  if (request && isBadInput(request)) return request.attribute + String(request.value);
  const namesCards = request?.dealNumber ?? request?.board;
  return JSON.stringify(namesCards ? { ...request, choice: request?.choice?.rules } : (request ?? null));
}

/** Whether the attributes ask for another game. Removing the attribute that chose the cards asks for none. */
function isOtherRequest(request: PageRequest['request'], last: PageRequest['request']): boolean {
  if (!request) return false;
  const namesOnlyRules = !isBadInput(request) && Object.keys(request).length === 1;
  const before = namesOnlyRules && last && !isBadInput(last) ? { choice: last.choice } : last;
  return identify(request) !== identify(before);
}

/** While a value is refused, the game on the table stays, and so does its kind. */
export const kindFor = ({ game, kind }: Snapshot, asked: PageRequest): Kind =>
  game && asked.request && isBadInput(asked.request) ? kind : asked.kind;

export function asksAnew(snapshot: Snapshot, asked: PageRequest): boolean {
  const { pageRequest: last, game, kind } = snapshot;
  const { request, calendar } = asked;
  if (!last || kindFor(snapshot, asked) !== kind || isOtherRequest(request, last.request)) return true;
  // Another zone or schedule replaces the daily that the page asked for, as long as nobody has touched it.
  const isDaily = !!request && ('today' in request || 'day' in request);
  const isUntouched = game ? game.day !== null && !game.chosen && !isStarted(game) : isDealing(snapshot);
  return calendar !== last.calendar && isDaily && isUntouched;
}

import { parseDay } from '../../engine/deals/day.js';
import { type Request, requestDeal } from '../../game/request.js';
import { type BadInput, isBadInput } from '../../engine/message.js';
import type { readBoard } from '../../engine/readers/board-reader.js';
import { type Choice, isGiven, readAttributeChoice } from '../../engine/rules/text/choice.js';

/** The attributes of a game, as the host gave them. */
export interface Inputs {
  board?: unknown;
  date?: unknown;
  daily?: boolean;
  puzzle?: boolean;
  dealNumber?: unknown;
  variant?: unknown;
  cells?: unknown;
  level?: unknown;
  timeZone?: unknown;
  schedule?: unknown;
  without?: unknown;
  defaults?: unknown;
  shareUrl?: unknown;
  links?: boolean;
  theme?: unknown;
}

export type BoardReader = typeof readBoard;
/** Gives nothing if the reader could not be loaded. */
type GetReader = () => BoardReader | null | undefined;

function requestBoard(
  value: unknown,
  { rules }: Choice,
  getReader: GetReader,
  cells: unknown,
): Request | BadInput {
  const reading = getReader()?.(String(value), undefined, rules, { order: true, cells: isGiven(cells) });
  if (!reading) return { attribute: 'board', value, problems: [{ key: 'notLoaded' }] };
  if ('problems' in reading) return { attribute: 'board', value, problems: reading.problems };
  return reading.doubt
    ? { attribute: 'board', value, problems: [reading.doubt] }
    : { start: reading.position };
}

function requestDate(value: unknown): Request | BadInput {
  const day = parseDay(typeof value === 'string' ? value.trim() : value);
  if (day !== undefined) return { day };
  return { attribute: 'date', value, problems: [{ key: 'badDate', text: String(value) }] };
}

function requestCards(
  { board, cells, date, daily, dealNumber, puzzle }: Inputs,
  choice: Choice,
  getReader: GetReader,
): Request | BadInput | undefined {
  if (isGiven(board)) return requestBoard(board, choice, getReader, cells);
  if (isGiven(date)) return requestDate(date);
  if (daily) return { today: true };
  if (isGiven(dealNumber)) return requestDeal(dealNumber, puzzle ? 'puzzle' : 'game');
}

/** A puzzle brings its own cards and rules. */
const NOT_WITH_PUZZLE = ['board', 'variant', 'cells', 'level', 'schedule'] as const;

/** What the highest-ranking attribute asks for, if any is set. */
export function readRequest(inputs: Inputs, getReader: GetReader): Request | BadInput | undefined {
  const text = inputs.puzzle && NOT_WITH_PUZZLE.find((name) => isGiven(inputs[name]));
  if (text) return { attribute: 'puzzle', value: inputs.puzzle, problems: [{ key: 'notWithPuzzle', text }] };
  const choice = readAttributeChoice(inputs);
  if ('key' in choice)
    return { attribute: choice.attribute, value: inputs[choice.attribute], problems: [{ ...choice }] };
  const cards = requestCards(inputs, choice, getReader);
  if (cards) return isBadInput(cards) ? cards : { ...cards, choice };
  return [inputs.variant, inputs.cells, inputs.level].some(isGiven) ? { choice } : undefined;
}

/** Equal for two spellings of one request. A level says nothing about cards that are named. */
function identify(request?: Request | BadInput): string {
  if (request && isBadInput(request)) return request.attribute + String(request.value);
  const namesCards = request?.dealNumber ?? request?.start;
  return JSON.stringify(namesCards ? { ...request, choice: request!.choice!.rules } : (request ?? null));
}

/** Whether `request` asks for something that `last` did not. Taking away what chose the cards asks for nothing. */
export function asksAnew(request?: Request | BadInput, last?: Request | BadInput): boolean {
  if (!request) return false;
  const namesOnlyRules = !isBadInput(request) && Object.keys(request).length === 1;
  const before = namesOnlyRules && last && !isBadInput(last) ? { choice: last.choice } : last;
  return identify(request) !== identify(before);
}

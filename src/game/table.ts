// The steps that intents are made of: telling, saving, and showing a game.
import { dealKeyOf, type Facts, type Game, isStarted } from '../engine/game.js';
import type { Message } from '../engine/message.js';
import { otherTries } from './chooser.js';
import type { DealReason, GameEvent } from './events.js';
import { forget } from './field.js';
import { SETTLED } from './request.js';
import { elapsedAt, type Notice } from './state.js';
import { countUp, type State, withEffects, type World } from './transition.js';

/** The warning that nothing is being kept outlasts any moves made in this time. */
const WARNING_MS = 6000;

export const emit = (state: State, event: GameEvent): State =>
  withEffects(state, ({ page }) => page.emit(event));

/** Shows a notice, and reads it out. */
export const tell = (state: State, said: Notice): State => ({
  ...state,
  notice: said,
  announcement: [...said.messages],
});

const revised = (game: Game): Game => ({ ...game, revision: game.revision + 1 });

/** Writes a game to the library just as it is. */
export const store = (state: State, game: Game): State =>
  withEffects(state, ({ storage }) => storage.save(game));

/** Saves a game that is not on the table. */
export const saveOther = (state: State, game: Game): State => store(state, revised(game));

/** Makes this the game on the table, and saves it. */
export function save(state: State, changed: Game): State {
  const game = revised(changed);
  return store({ ...state, game }, game);
}

/** Saves the game on the table with its clock as it is now, and with these changes. */
export const amend = (state: State, { steady }: World, facts: Partial<Facts> = {}): State =>
  state.game ? save(state, { ...state.game, elapsedMs: elapsedAt(state, steady), ...facts }) : state;

/** Saves the time since the last move. If storage has been failing, this is one more try for all that it missed. */
export function saveClock(state: State, world: World): State {
  const { game, isSaving } = state;
  const isDue = game && (elapsedAt(state, world.steady) !== game.elapsedMs || (!isSaving && game.revision));
  return isDue ? amend(state, world) : state;
}

/** The table shows another position now, and whatever belonged to the last one goes. */
export function clearTable(state: State): State {
  const { warnedAt, now } = state;
  return {
    ...countUp(forget(state, 'position'), 'positions'),
    pick: undefined,
    hint: undefined,
    flight: undefined,
    notice: undefined,
    lost: undefined,
    questions: [],
    deferred: undefined,
    study: undefined,
    chosenResult: undefined,
    takesLateSave: false,
    warnedAt: warnedAt !== undefined && now - warnedAt < WARNING_MS ? warnedAt : undefined,
  };
}

export function describeDeal({ dealNumber, day, winIn }: Game): Message {
  if (winIn) return { key: 'dealtPuzzle', count: winIn };
  if (day !== null) return { key: 'dealtDaily' };
  return dealNumber ? { key: 'dealtNumber', number: String(dealNumber) } : { key: 'dealtPuzzle' };
}

/** Shows a game, and does nothing about the one that was there. `replaceGame` puts that away first. */
export function showGame(state: State, world: World, game: Game, reason: DealReason): State {
  const { today } = state;
  const isRestart = reason === 'restart' && state.game && dealKeyOf(game) === dealKeyOf(state.game);
  // Storage that fails at start-up is announced with the first deal, which would otherwise talk over it.
  const warning: Message[] = !state.game && !state.isSaving ? [{ key: 'notSaving' }] : [];
  return {
    ...emit(clearTable({ ...state, game }), { type: 'deal', game, reason }),
    dealing:
      state.dealing.stage === 'awaitingAttributes' ? { ...state.dealing, interrupted: SETTLED } : SETTLED,
    link: reason === 'new' || reason === 'switch' ? undefined : state.link,
    openedOn: isRestart ? state.openedOn : today,
    replicaId: world.newId.slice(-6),
    clock: { ms: game.elapsedMs },
    takesLateSave: !isStarted(game) && !game.playedStamp,
    knownTries: new Set(otherTries(game, today, world).map(({ id }) => id)),
    statsBeforeWin: undefined,
    announcement: [describeDeal(game), ...warning],
  };
}

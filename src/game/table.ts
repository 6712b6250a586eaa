// The steps that many intents share: saving the game, clearing the table, and putting another game on it.
import {
  type Facts,
  type Game,
  isFinished,
  isRecorded,
  isStarted,
  isUnderWay,
  dealKeyOf,
} from '../engine/game.js';
import type { Message } from '../engine/message.js';
import { type OtherGame, otherTries } from './chooser.js';
import type { DealReason, GameEvent } from './events.js';
import { type Notice, notice } from './notices.js';
import { countUp, elapsedAt, type State, withEffects, type World } from './state.js';

/** The warning that nothing is being kept outlasts any moves made in this time. */
const WARNING_MS = 6000;

export const emit = (state: State, event: GameEvent): State => withEffects(state, { type: 'emit', event });

/** Shows a notice, and reads it out. */
export const tell = (state: State, said: Notice): State => ({
  ...state,
  notice: said,
  announcement: [...said.messages],
});

/** Saves a game that is not on the table. */
export const saveOther = (state: State, game: Game): State =>
  withEffects(state, { type: 'save', game: { ...game, revision: game.revision + 1 } });

/** Makes this the game on the table, and saves it. */
export function save(state: State, changed: Game): State {
  const game = { ...changed, revision: changed.revision + 1 };
  const next = { ...state, game, result: state.result?.id === game.id ? game : state.result };
  return game.id === state.winUnderOldKey ? next : withEffects(next, { type: 'save', game });
}

/** Saves the game on the table with its clock as it is now, and with these changes. */
export const amend = (state: State, { steady }: World, facts: Partial<Facts> = {}): State =>
  save(state, { ...state.game!, elapsedMs: elapsedAt(state, steady), ...facts });

/** Saves the time since the last move. If storage has been failing, this is one more try for all that it missed. */
export function saveClock(state: State, world: World): State {
  const { game, isSaving } = state;
  const isDue = game && (elapsedAt(state, world.steady) !== game.elapsedMs || (!isSaving && game.revision));
  return isDue ? amend(state, world) : state;
}

/** The table shows another position now, and whatever belonged to the last one goes. */
export function clearTable(state: State): State {
  const { game, warnedAt, now } = state;
  return {
    ...countUp(state, 'positions'),
    pick: undefined,
    hint: undefined,
    flight: undefined,
    notice: undefined,
    lost: undefined,
    questions: [],
    study: undefined,
    result: isFinished(game!) ? game : undefined,
    takesLateSave: false,
    warnedAt: now - warnedAt! < WARNING_MS ? warnedAt : undefined,
  };
}

export function describeDeal({ dealNumber, day, winIn }: Game): Message {
  if (winIn) return { key: 'dealtPuzzle', count: winIn };
  if (day !== null) return { key: 'dealtDaily' };
  return dealNumber ? { key: 'dealtNumber', number: String(dealNumber) } : { key: 'dealtPuzzle' };
}

/** Shows a game without a thought for the one that was there: see `put`. */
export function show(state: State, world: World, game: Game, reason: DealReason): State {
  const { today, config } = state;
  const isRestart = reason === 'restart' && dealKeyOf(game) === dealKeyOf(state.game!);
  // Yesterday's daily is as good as today's while it can still keep the streak.
  const isLive = game.day !== config.day && (game.day === today || (game.onDay && game.day === today - 1));
  const followsToday = isRestart ? state.followsToday : isLive;
  // Storage that fails at start-up is announced with the first deal, which would otherwise talk over it.
  const warning: Message[] = !state.game && !state.isSaving ? [{ key: 'notSaving' }] : [];
  return {
    ...emit(clearTable({ ...state, game }), { type: 'deal', game, reason }),
    pending: undefined,
    replicaId: world.newId.slice(-6),
    clock: { ms: game.elapsedMs },
    followsToday,
    dailyOutdated: followsToday && game.day! < today,
    takesLateSave: !isStarted(game) && !game.playedStamp,
    knownTries: new Set(otherTries(game, today, world).map(({ id }) => id)),
    recordsBeforeWin: undefined,
    announcement: [describeDeal(game), ...warning],
  };
}

/** The game that is given up if `next` takes the table, which ends the win streak. */
function gameGivenUp({ game, previousGame }: State, next: Game): Game | undefined {
  const isFresh = !isStarted(next) || !next.revision;
  if (!game || isFinished(game) || !isFresh || dealKeyOf(game) === dealKeyOf(next)) return;
  // Restarting first is no way to leave a game and keep the streak.
  return isStarted(game)
    ? game
    : previousGame?.restarted && previousGame.dealKey === dealKeyOf(game)
      ? previousGame.restore()
      : undefined;
}

/** Saves the game on the table, noting why it is left. */
function leave(state: State, world: World, next: Game, isByPlayer: boolean, givenUp?: Game): State {
  const { game } = state;
  if (!game || game.id === next.id || isFinished(game)) return saveClock(state, world);
  const leftStamp = world.stamp;
  if (givenUp === game) return amend(state, world, { leftStamp });
  const saved = amend(
    state,
    world,
    isUnderWay(game) && isByPlayer ? { restarted: !isStarted(next) || !next.revision } : {},
  );
  return givenUp ? saveOther(saved, { ...givenUp, leftStamp }) : saved;
}

/** The id of the game to come back to from `next`. Two slips in a row must not bury the one that had moves in it. */
function wayBack({ game, previousGame }: State, next: Game): string | undefined {
  if (!game || game.id === next.id) return;
  return !isStarted(game) && previousGame && isStarted(previousGame) && previousGame.id !== next.id
    ? previousGame.id
    : game.id;
}

/** Puts away the game on the table and shows another, with the way back to the first or to `other`. */
export function put(state: State, world: World, next: Game, reason: DealReason, other?: OtherGame): State {
  const isByPlayer = reason !== 'request' && reason !== 'midnight';
  const offered = isByPlayer ? undefined : other;
  const left = wayBack(state, next);
  const givenUp = gameGivenUp(state, next);
  const isWorthSaving = isByPlayer && !isFinished(next);
  const game = {
    ...next,
    previous: offered?.id ?? left ?? next.previous,
    ...(isWorthSaving && { chosen: next.chosen || reason !== 'restart', playedStamp: world.stamp + 1 }),
  };

  const shown = show(leave(state, world, next, isByPlayer, givenUp), world, game, reason);
  // One that the player chose is saved at once, so that a reload finds it.
  const saved = isWorthSaving ? save(shown, game) : shown;
  // A host may open a panel before its first deal is out, and midnight should close none.
  const done = { ...saved, panel: isByPlayer ? undefined : state.panel };

  const count = givenUp && isRecorded(givenUp) ? state.records.winStreak : 0;
  const isRetry = reason === 'restart' && game.winIn;
  if (isRetry || (!offered && !(left && (isByPlayer || count)))) return done;
  const message = offered && offered.why !== 'goneOnTo' ? { key: offered.why } : describeDeal(game);
  const said = notice(count ? [message, { key: 'winStreakEnded', count }] : message, 'goBack');
  return { ...done, notice: said, announcement: [...said.messages, ...done.announcement.slice(1)] };
}

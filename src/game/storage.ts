// Intents that keep the table true to storage, which other tabs, imports and a change of `storage-key` can alter.
import { type Game, isFinished, isStarted, nextVersion, dealKeyOf } from '../engine/game.js';
import type { Library } from '../storage/library.js';
import { freshGame, gameToOpen, otherTries } from './chooser.js';
import { allowsSecondTry } from './config.js';
import type { Request } from './request.js';
import { gameToResume, latestGame } from './saved-games.js';
import { isDealing, notice } from './state.js';
import { amend, emit, save, saveClock, showGame, tell } from './table.js';
import { countUp, type State, type Tools, withEffects, type World } from './transition.js';
import { followLink } from './links/steps.js';

/** The saved branch of a game that has been played on elsewhere, if there is exactly one. */
function laterBranch(game: Game, { saved }: World): Game | undefined {
  const [branch, ...more] = saved.gamesOf(dealKeyOf(game)).filter(({ id }) => id === game.id);
  return branch && !more.length && branch.playedStamp > game.playedStamp ? branch.restore() : undefined;
}

function takeLateSave(state: State, world: World, game: Game): State | undefined {
  // The host already knows of this game, so following its later moves fires no `deal`.
  const later = isStarted(game) && laterBranch(game, world);
  if (later)
    return {
      ...showGame(state, world, later, 'request'),
      effects: state.effects,
      announcement: state.announcement,
    };
  const games = world.saved
    .gamesOf(dealKeyOf(game))
    .filter(({ dealNumber }) => dealNumber === game.dealNumber);
  const saved = !isStarted(game) && games.some(isStarted) && gameToOpen(games, state);
  if (saved && isStarted(saved) && !state.knownTries.has(saved.id))
    return showGame(state, world, saved, 'request');
}

/** A save of the deal on the table takes its place if nobody here has touched that, and is offered otherwise. */
function noticeLateSave(state: State, world: World, isFromThisPage: boolean): State {
  const { game, today, knownTries } = state;
  if (!game || isDealing(state)) return state;
  const taken = state.takesLateSave && !isFromThisPage && takeLateSave(state, world, game);
  if (taken) return { ...taken, takesLateSave: true };
  const news = otherTries(game, today, world).filter(({ id }) => !knownTries.has(id));
  if (!news.length || isFinished(game)) return state;
  const next = {
    ...state,
    takesLateSave: false,
    knownTries: new Set([...knownTries, ...news.map(({ id }) => id)]),
  };
  // Two elements side by side play their own games.
  if (isFromThisPage) return next;
  return tell(
    { ...next, game: { ...game, previous: news[0].id } },
    notice({ key: 'otherTryOpen' }, 'goBack'),
  );
}

/**
 * An untouched deal gives way to what a new key has waiting: the reader's own game of the link that they came by, or where the
 * page names no cards, their latest game.
 */
function resumeUnderNewKey(state: State, world: World): State {
  const { takesLateSave, pageRequest, link, tries, today } = state;
  if (!takesLateSave || isDealing(state)) return state;
  if (link?.status === 'open')
    return tries.some(isStarted) ? followLink(state, { ...link, status: 'granted' }) : state;
  const { choice, ...cards } = (pageRequest?.request ?? {}) as Request;
  const latest = !Object.keys(cards).length && latestGame(world.saved.recent, today, choice)?.restore();
  return latest && isStarted(latest) ? showGame(state, world, latest, 'request') : state;
}

interface KeyChange {
  readonly storageKey?: string;
  /** The game on the table comes from the unnamed key, and is yet to be saved under this one. */
  readonly isMoving: boolean;
  /** Games that were played under `none` have been saved under this key. */
  readonly hasCarried: boolean;
}

/** The storage key has changed, and the table stays. */
function keepTable(state: State, world: World, { storageKey, isMoving, hasCarried }: KeyChange): State {
  const { game, replicaId, dealing } = state;
  let next: State = { ...state, storageKey, warnedAt: undefined };
  // The moved game gets a new version, so that the tombstone it leaves under the unnamed key cannot erase it.
  if (game && isMoving)
    next = amend(next, world, { version: nextVersion(game, replicaId), playedStamp: world.stamp });
  // A deal that was chosen but not begun stays saved under the old key too. Played under both, it must be two games.
  else if (game?.playedStamp && !isStarted(game)) next = { ...next, game: { ...game, id: world.newId } };
  if (hasCarried) next = emit(next, { type: 'save' });
  if (state.takesLateSave)
    next = withEffects(next, async ({ storage, apply }) => {
      await storage.library.load(game && dealKeyOf(game));
      apply(resumeUnderNewKey);
    });
  // The new key may hold a game for the request that is waiting.
  if ((dealing.stage !== 'readingSaves' && dealing.stage !== 'searching') || dealing.pending.request.afresh)
    return next;
  return { ...countUp(next, 'requests'), dealing: { stage: 'readingSaves', pending: dealing.pending } };
}

/** Shows what the player has left of a deal whose game is gone. The panel that erased it stays open. */
function replaceErased(state: State, world: World, gone: Game): State {
  const others = world.saved.gamesOf(dealKeyOf(gone)).filter(({ id }) => id !== gone.id);
  // The fresh game inherits the hints, so that deleting a game cannot clear them.
  const game =
    gameToResume(others, state.today) ??
    freshGame(gone, state.today, world, isFinished(gone) ? undefined : gone);
  const next = showGame(state, world, game, 'switch');
  return isFinished(game) ? next : save(next, game);
}

/**
 * Finds out why the game on the table is not among the recent ones: it was compacted, erased, or lost with the
 * database.
 */
export async function findMissing(game: Game, { storage: { library }, apply }: Tools): Promise<void> {
  await library.load(dealKeyOf(game));
  const wasErased = await library.wasErased(game.id);
  apply((state, world) => {
    if (!state.isMissing || state.game?.id !== game.id) return state;
    if (!wasErased) return amend(state, world);
    return allowsSecondTry(state.config) ? replaceErased(state, world, state.game) : state;
  });
}

/** Takes up the moves that were made elsewhere in the game on the table. */
function takeUpImport(state: State, world: World): State {
  const { game } = state;
  if (!game || !isStarted(game) || isDealing(state)) return state;
  const later = laterBranch(game, world);
  return later ? showGame(state, world, later, 'switch') : state;
}

/** Brings games into the library, and then onto the table if they carry its game further. */
export async function takeIn<Outcome>(
  { storage, current, apply }: Tools,
  merge: (library: Library) => Promise<Outcome>,
): Promise<Outcome> {
  const { library } = storage;
  const outcome = await merge(library);
  const { game } = current();
  if (game) await library.load(dealKeyOf(game));
  if (library === storage.library) apply(takeUpImport);
  return outcome;
}

export const storage = {
  /** The element has joined the page or, if `storageKey` is missing, left it. */
  connect: (state: State, _: World, { storageKey }: { storageKey?: string }): State => ({
    ...state,
    storageKey,
    questions: storageKey === undefined ? [] : state.questions,
  }),

  saveClock,
  keepTable,

  /** `dataChanged` is whether an export would now differ. */
  libraryChanged(
    state: State,
    world: World,
    change: { dataChanged: boolean; isFromThisPage: boolean },
  ): State {
    const next = change.dataChanged ? emit(countUp(state, 'dataChanges'), { type: 'save' }) : state;
    return noticeLateSave(next, world, change.isFromThisPage);
  },
};

declare module './intent.js' {
  interface Intents {
    storage: typeof storage;
  }
}

// Intents that keep the table true to storage, which other tabs, imports and a change of `storage-key` can alter.
import { type Game, isFinished, isStarted, nextVersion, dealKeyOf } from '../engine/game.js';
import type { Library, SavedGame } from '../storage/library.js';
import { freshGame, otherTries } from './chooser.js';
import { allowsSecondTry } from './config.js';
import { gameToResume } from './saved-games.js';
import { isDealing, notice } from './state.js';
import { amend, emit, save, saveClock, showGame, store, tell } from './table.js';
import { countUp, type State, type Tools, withEffects, type World } from './transition.js';

/** The one later branch of a game that is saved, if it has been played on elsewhere. */
function laterBranch(game: Game, { saved }: World): Game | undefined {
  const [branch, ...more] = saved.gamesOf(dealKeyOf(game)).filter(({ id }) => id === game.id);
  return branch && !more.length && branch.playedStamp > game.playedStamp ? branch.restore() : undefined;
}

function takeLateSave(state: State, world: World, game: Game): State | undefined {
  // It is the game that the host has been told of, so following its moves is no new deal.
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
  const saved = !isStarted(game) && games.some(isStarted) && gameToResume(games, state.today);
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

export interface KeyChange {
  readonly storageKey: string;
  /** The games that were played while nothing was being kept. Not set if the last key did keep them. */
  readonly unsaved?: readonly SavedGame[];
}

/** A game under way comes along to the new key, and so does all that was played while waiting for consent. */
function moveToKey(state: State, world: World, { storageKey, unsaved }: KeyChange): State {
  const { game, replicaId } = state;
  const others = (unsaved ?? []).filter((saved) => isStarted(saved) && saved.id !== game?.id);
  const comesAlong =
    !!game && isStarted(game) && (unsaved ? unsaved.some(({ id }) => id === game.id) : !isFinished(game));
  let next: State = {
    ...state,
    storageKey,
    warnedAt: undefined,
    winUnderOldKey: game && isFinished(game) && !comesAlong ? game.id : undefined,
    // A returning player who consents after the deal expects their game back. Under another key, it is offered.
    takesLateSave: state.takesLateSave && !!unsaved,
    knownTries: new Set(others.map(({ id }) => id)),
  };
  next = others.flatMap((saved) => saved.restore() ?? []).reduce(store, next);
  // As a new version, which outlives any tombstone that an earlier move away from this key left here.
  if (comesAlong)
    next = amend(next, world, { version: nextVersion(game, replicaId), playedStamp: world.stamp });
  if (!unsaved) next = withEffects(next, ({ storage }) => storage.leaveOldKey(comesAlong ? game : undefined));
  if (game && (comesAlong || others.length)) next = emit(next, { type: 'save' });
  // The new key may hold a game for the request that is waiting.
  const { dealing } = state;
  if (dealing.stage !== 'readingSaves' && dealing.stage !== 'searching') return next;
  const { pending } = dealing;
  return pending.request.afresh
    ? next
    : { ...countUp(next, 'requests'), dealing: { stage: 'readingSaves', pending } };
}

/** Shows what the player has left of a deal whose game is gone. The panel that erased it stays open. */
function replaceErased(state: State, world: World, gone: Game): State {
  const others = world.saved.gamesOf(dealKeyOf(gone)).filter(({ id }) => id !== gone.id);
  // Deleting a game is no way to lose the count of its hints.
  const game =
    gameToResume(others, state.today) ??
    freshGame(gone, state.today, world, isFinished(gone) ? undefined : gone);
  const next = showGame(state, world, game, 'switch');
  return isFinished(game) ? next : save(next, game);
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
  /** The element has joined the page, or with no key, left it. */
  connect: (state: State, _: World, { storageKey }: { storageKey?: string }): State => ({
    ...state,
    storageKey,
    questions: storageKey === undefined ? [] : state.questions,
  }),

  saveClock,
  moveToKey,

  /** `dataChanged` is whether an export would now differ. */
  libraryChanged(
    state: State,
    world: World,
    change: { dataChanged: boolean; isFromThisPage: boolean },
  ): State {
    const next = change.dataChanged ? emit(countUp(state, 'dataChanges'), { type: 'save' }) : state;
    return noticeLateSave(next, world, change.isFromThisPage);
  },

  /** The saved games of the deal on the table have been read, to see whether its game is among them. */
  missingGameRead(state: State, world: World): State {
    const { game, isMissing, winUnderOldKey } = state;
    return game && isMissing && (allowsSecondTry(state.config) || game.id === winUnderOldKey)
      ? replaceErased(state, world, game)
      : state;
  },
};

declare module './intent.js' {
  interface Intents {
    storage: typeof storage;
  }
}

// Stored games as the game sees them. The same data gives the same objects, so a caller can compare by identity.
import { isStarted } from '../engine/game.js';
import type { SavedGame } from './library.js';
import { isReset } from './erasing.js';
import type { GameRecord } from './game-record.js';
import { listGame, type StoredGame } from './stored-game.js';
import type { View } from './view.js';

export const newestFirst = (a: SavedGame, b: SavedGame): number =>
  b.playedStamp - a.playedStamp || b.dealtStamp - a.dealtStamp;

const keepIfSame = (before: SavedGame[] | undefined, after: SavedGame[]): SavedGame[] =>
  before?.length === after.length && before.every((game, index) => game === after[index]) ? before : after;

export class Listing {
  readonly #onUnplayable: (game: StoredGame) => void;
  readonly #listed = new WeakMap<StoredGame, SavedGame>();
  readonly #dealKeys = new Map<string, { view: View; games: SavedGame[] }>();
  /** The older games of a deal, in order, which saves sorting them at every move. */
  readonly #older = new WeakMap<readonly string[], SavedGame[]>();
  #recent: SavedGame[] = [];

  constructor(onUnplayable: (game: StoredGame) => void) {
    this.#onUnplayable = onUnplayable;
  }

  recent(view: View): SavedGame[] {
    return (this.#recent = keepIfSame(this.#recent, this.#sorted([...view.recent.values()])));
  }

  gamesOf(view: View, dealKey: string): SavedGame[] {
    const known = this.#dealKeys.get(dealKey);
    if (known?.view === view) return known.games;
    const ids = view.older.idsOf(dealKey);
    if (!this.#older.has(ids))
      this.#older.set(ids, this.#sorted(ids.map((id) => view.older.records.get(id)!)));
    const isReplayed = [...view.recent.keys()].some((id) => view.older.records.has(id));
    const older = this.#older.get(ids)!;
    const games = this.recent(view)
      .filter((game) => game.dealKey === dealKey)
      .concat(isReplayed ? older.filter(({ id }) => !view.recent.has(id)) : older);
    const listed = keepIfSame(known?.games, games.sort(newestFirst));
    this.#dealKeys.set(dealKey, { view, games: listed });
    return listed;
  }

  /** The begun branches of a game. If it was won more than once, the best win stands for them all. */
  begun(record: GameRecord): SavedGame[] {
    const games = this.#branchesOf(record).filter(isStarted);
    const [best] = games
      .filter(({ won }) => won)
      .sort((a, b) => a.moveCount - b.moveCount || a.elapsedMs - b.elapsedMs);
    if (!best && isReset(record)) return games.map((game) => ({ wasReset: true, ...game }));
    return games.filter((game) => !game.won || game === best);
  }

  #sorted(records: GameRecord[]): SavedGame[] {
    return records.flatMap((record) => this.#branchesOf(record)).sort(newestFirst);
  }

  #branchesOf({ games }: GameRecord): SavedGame[] {
    return games.map((stored) => {
      if (!this.#listed.has(stored))
        this.#listed.set(
          stored,
          listGame(stored, () => this.#onUnplayable(stored)),
        );
      return this.#listed.get(stored)!;
    });
  }
}

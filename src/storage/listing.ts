// Stored games as the game sees them. The same data gives the same objects, so a caller can compare by identity.
// Every cache here is weak, so nothing outlives the view or the game that it was made for.
import type { SavedGame } from './library.js';
import type { GameRecord } from './game-record.js';
import { listGame, type StoredGame } from './stored-game.js';
import type { View } from './view.js';

const NO_GAMES: SavedGame[] = [];

export const newestFirst = (a: SavedGame, b: SavedGame): number =>
  b.playedStamp - a.playedStamp || b.dealtStamp - a.dealtStamp;

const keepIfSame = (before: SavedGame[] | undefined, after: SavedGame[]): SavedGame[] =>
  before?.length === after.length && before.every((game, index) => game === after[index]) ? before : after;

interface Cache<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.set(key, value);
  return value;
}

export class Listing {
  readonly #onUnplayable: (game: StoredGame) => void;
  readonly #listed = new WeakMap<StoredGame, SavedGame>();
  readonly #dealsByView = new WeakMap<View, Map<string, SavedGame[]>>();
  /** The last list that was given of a deal's games, by the newest game in it. */
  readonly #lastLists = new WeakMap<SavedGame, SavedGame[]>();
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
    const deals = cached(this.#dealsByView, view, () => new Map<string, SavedGame[]>());
    return cached(deals, dealKey, () => this.#listDeal(view, dealKey));
  }

  branchesOf({ games }: GameRecord): SavedGame[] {
    return games.map((stored) =>
      cached(this.#listed, stored, () => listGame(stored, () => this.#onUnplayable(stored))),
    );
  }

  #listDeal(view: View, dealKey: string): SavedGame[] {
    const { records } = view.older;
    const ids = view.older.idsOf(dealKey);
    const older = cached(this.#older, ids, () => this.#sorted(ids.flatMap((id) => records.get(id) ?? [])));
    const isReplayed = [...view.recent.keys()].some((id) => records.has(id));
    const games = this.recent(view)
      .filter((game) => game.dealKey === dealKey)
      .concat(isReplayed ? older.filter(({ id }) => !view.recent.has(id)) : older)
      .sort(newestFirst);
    if (!games.length) return NO_GAMES;
    const list = keepIfSame(this.#lastLists.get(games[0]), games);
    this.#lastLists.set(games[0], list);
    return list;
  }

  #sorted(records: GameRecord[]): SavedGame[] {
    return records.flatMap((record) => this.branchesOf(record)).sort(newestFirst);
  }
}

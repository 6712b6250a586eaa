import type { Day } from '../deals/day.js';
import { type Game, isFinished, isRecorded, isStarted } from '../game/game.js';
import type { Message } from '../game/message.js';
import type { Ports } from '../game/ports.js';
import type { Library, Records, SavedGame } from '../game/library.js';
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import type { Rules } from '../rules/rules.js';
import { checkMoves, isExported, readData, writeData } from './data-text.js';
import {
  type GameRecord,
  recordOf,
  type RecordsById,
  gather,
  isSameRecord,
  resetOf,
  stampOf,
} from './game-record.js';
import { WriteCache } from './write-cache.js';
import type { KeyValueStore } from './key-value-store.js';
import { listGame, type StoredGame, storeGame } from './stored-game.js';
import { recordsOf, type Tally, tallyOf } from './tally.js';

type Erasable = Parameters<Library['erase']>[0];

const tombstoneOf = ({ id, version, playedStamp }: Erasable): GameRecord =>
  recordOf(id, { erased: { version, reset: false, stamp: playedStamp } });

const exportedPart = (record?: GameRecord): GameRecord | undefined => {
  const games = record?.games.filter(isExported);
  return record && (games!.length || record.erased || record.totals)
    ? { ...record, games: games! }
    : undefined;
};

/** Whether any of `after` would be exported otherwise than it is from `before`. */
const differs = (before: RecordsById, after: RecordsById): boolean =>
  [...after].some(
    ([id, record]) =>
      record !== before.get(id) && !isSameRecord(exportedPart(record), exportedPart(before.get(id))),
  );

/** A player's games on a store. One serves all the elements of a page that share a storage key. */
export class StoredLibrary implements Library {
  recent: readonly SavedGame[] = [];
  settings: Settings = DEFAULT_SETTINGS;

  readonly #store: KeyValueStore;
  readonly #clock: Ports['clock'];
  readonly #cache: WriteCache;
  readonly #listeners = new Set<(dataChanged: boolean) => void>();
  readonly #listed = new WeakMap<StoredGame, SavedGame>();
  /** Reads that have been asked for and not begun, by deal, so that many who ask at once share one. */
  readonly #reads = new Map<string | undefined, Promise<void>>();
  #records: RecordsById = new Map();
  /** Of the older games, once the store has been read. */
  #edition?: string;
  #tally?: Tally;
  #stopWatching?: () => void;

  constructor(store: KeyValueStore, ports: Pick<Ports, 'clock' | 'random'>) {
    this.#store = store;
    this.#clock = ports.clock;
    this.#cache = new WriteCache(store, ports, () => this.#refresh());
  }

  get isFailing(): boolean {
    return this.#cache.health.isFailing;
  }

  load(slot?: string): Promise<void> {
    if (!this.#reads.has(slot)) {
      this.#reads.set(
        slot,
        Promise.resolve().then(() => (this.#reads.delete(slot), this.#cache.read(slot))),
      );
    }
    return this.#reads.get(slot)!;
  }

  gamesOf(slot: string): SavedGame[] {
    const older = this.#cache
      .olderOf(slot)
      .map((record) => gather([record], [this.#records.get(record.id) ?? record]).get(record.id)!);
    const others = this.recent.filter(
      (game) => game.slot === slot && !older.some(({ id }) => id === game.id),
    );
    return [...others, ...this.#list(older)].sort(newestFirst);
  }

  async list(): Promise<SavedGame[]> {
    return this.#list((await this.#cache.readAll()).values()).filter(isStarted);
  }

  records(rules: Rules, today: Day): Records {
    this.#tally ??= tallyOf(this.#records.values(), this.#cache.summary.tally);
    const isYesterdayBegun = this.recent.some(({ day, onDay }) => onDay && day === today - 1);
    return recordsOf(this.#tally, rules, today, isYesterdayBegun);
  }

  nextStamp(): number {
    const latest = [...this.#records.values()].reduce(
      (stamp, record) => Math.max(stamp, stampOf(record)),
      this.#cache.summary.horizon,
    );
    return Math.max(latest + 1, this.#clock.now(), 1);
  }

  save(game: Game): Promise<boolean> {
    // A win that leaves no record only takes its unfinished game away.
    const isSpent = isFinished(game) && !isRecorded(game);
    return this.#write(
      isSpent ? tombstoneOf(game) : recordOf(game.id, { games: [storeGame(game)] }),
      game.dealtStamp,
    );
  }

  changeSettings(change: Partial<Settings>): void {
    void this.#cache.write([], change);
    this.#refresh();
  }

  erase(game: Erasable): Promise<boolean> {
    return this.#write(tombstoneOf(game), game.playedStamp);
  }

  async resetRecords(): Promise<boolean> {
    const reset = (records: RecordsById): GameRecord[] =>
      [...records.values()].flatMap((record) => resetOf(record) ?? []);
    return this.#merge(reset(await this.#cache.readAll()));
  }

  async exportData(): Promise<string> {
    await this.load();
    return writeData(await this.#cache.readAll());
  }

  async importData(text: string): Promise<Message | undefined> {
    const records = readData(text);
    if (!Array.isArray(records)) return records;
    await this.load();
    const known = await this.#cache.readAll();
    const problem = await checkMoves(
      records,
      known,
      () => new Promise((resolve) => this.#clock.after(0, resolve)),
    );
    if (problem) return problem;
    const merged = gather(known.values(), records);
    const news = [...merged.values()].filter((record) => !isSameRecord(record, known.get(record.id)));
    if (news.length && !(await this.#merge(news))) return { key: 'dataNotKept' };
  }

  subscribe(listener: (dataChanged: boolean) => void): () => void {
    if (!this.#listeners.size) this.#watchStore();
    this.#listeners.add(listener);
    return () => {
      if (this.#listeners.delete(listener) && !this.#listeners.size) this.#stopWatching!();
    };
  }

  /** Apart from `subscribe`, where the callback would keep the first listener, and so its element, alive. */
  #watchStore(): void {
    this.#stopWatching = this.#store.watch(() => void this.load());
  }

  #write(record: GameRecord, stamp: number): Promise<boolean> {
    const mayBeOlder = stamp <= this.#cache.summary.horizon && !this.#records.has(record.id);
    const writing = this.#cache.write([record]);
    this.#refresh();
    // The summary counts it too, until a read has compacted the store.
    return mayBeOlder ? writing.then(async (isKept) => (await this.load(), isKept)) : writing;
  }

  /** If the device will not have them, they hold for this visit, and are offered again with each later write. */
  async #merge(records: GameRecord[]): Promise<boolean> {
    const isKept = await this.#cache.rewrite(records);
    if (!isKept) void this.#cache.write(records);
    this.#refresh();
    return isKept;
  }

  #list(records: Iterable<GameRecord>): SavedGame[] {
    const listed = [...records]
      .flatMap(({ games }) => games)
      .map((stored) => {
        if (!this.#listed.has(stored))
          this.#listed.set(
            stored,
            listGame(stored, () => this.#cache.setAside(stored)),
          );
        return this.#listed.get(stored)!;
      });
    return listed.sort(newestFirst);
  }

  #refresh(): void {
    const before = this.#records;
    this.#records = this.#cache.recent;
    this.#tally = undefined;
    this.recent = this.#list(this.#records.values());
    this.settings = { ...DEFAULT_SETTINGS, ...this.#cache.settings };
    const edition = this.#edition;
    const { hasRead, summary } = this.#cache;
    if (hasRead) this.#edition = summary.edition;
    // What the first read finds was there all along.
    const isFirstRead = hasRead && edition === undefined;
    const dataChanged = !isFirstRead && (edition !== this.#edition || differs(before, this.#records));
    for (const listener of [...this.#listeners]) listener(dataChanged);
  }
}

const newestFirst = (a: SavedGame, b: SavedGame): number =>
  b.playedStamp - a.playedStamp || b.dealtStamp - a.dealtStamp;

import type { Day } from '../engine/deals/day.js';
import { type Game, isFinished, isRecorded, isStarted } from '../engine/game.js';
import type { Erasable, Imported, Kind, Library, Records, Restored, SavedGame } from './library.js';
import type { Message } from '../engine/message.js';
import type { Settings } from './settings.js';
import type { Rules } from '../engine/rules/rules.js';
import type { Backup } from './backup/backup.js';
import { deletionOf, resetOf } from './erasing.js';
import { isSame } from './fields.js';
import { type GameRecord, recordOf, type RecordsById } from './game-record.js';
import type { KeyValueStore } from './key-value-store.js';
import { KEYS } from './keys.js';
import { Listing, newestFirst } from './listing.js';
import { stampAfter } from './stamps.js';
import { dealKeyOfStored, storeGame } from './stored-game.js';
import { figuresKey, recordsOf } from './tally.js';
import { inSlices } from './time-slices.js';
import type { View } from './view.js';
import { type LibraryPorts, WriteCache } from './write-cache.js';

/** A game that was only dealt is not exported. */
function exportedPart(record?: GameRecord): GameRecord | undefined {
  const games = record?.games.filter(isStarted) ?? [];
  return games.length || record?.erased || record?.totals ? { ...record!, games } : undefined;
}

const changesExport = (before: View, after: View): boolean =>
  before.older.edition !== after.older.edition ||
  [...after.recent].some(
    ([id, record]) =>
      record !== before.find(id) && !isSame(exportedPart(record), exportedPart(before.find(id))),
  );

/** A player's games, or their puzzles, in a store. One serves all the elements of a page that share a storage key. */
export class StoredLibrary implements Library {
  recent: readonly SavedGame[] = [];
  settings: Partial<Settings> = {};
  winsAndErasures = 0;

  readonly #store: KeyValueStore;
  readonly #ports: LibraryPorts;
  readonly #kind: Kind;
  /** The libraries over this store, which share its settings and its export. */
  readonly #kinds: Partial<Record<Kind, StoredLibrary>>;
  readonly #cache: WriteCache;
  readonly #listing = new Listing((game) => this.#cache.setAside(game));
  readonly #listeners = new Set<(dataChanged: boolean) => void>();
  readonly #records = new Map<string, Records>();
  /** A read that has been asked for and not begun, so that many who ask at once share one. */
  #nextRead?: Promise<void>;
  /** What the listeners last heard of. */
  #reported: { view: View; hasRead: boolean };
  #stopWatching?: () => void;

  constructor(
    store: KeyValueStore,
    ports: LibraryPorts,
    kind: Kind = 'game',
    kinds: Partial<Record<Kind, StoredLibrary>> = {},
  ) {
    this.#store = store;
    this.#ports = ports;
    this.#kind = kind;
    this.#kinds = Object.assign(kinds, { [kind]: this });
    this.#cache = new WriteCache(store, KEYS[kind], ports, () => this.#report());
    this.#reported = { view: this.#cache.view, hasRead: false };
  }

  /** The library of a kind over the same store. */
  ofKind(kind: Kind): StoredLibrary {
    return this.#kinds[kind] ?? new StoredLibrary(this.#store, this.#ports, kind, this.#kinds);
  }

  get isFailing(): boolean {
    return this.#cache.health.isFailing;
  }

  load(dealKey?: string): Promise<void> {
    if (dealKey) this.#cache.follow(dealKey);
    return (this.#nextRead ??= Promise.resolve().then(() => {
      this.#nextRead = undefined;
      return this.#cache.read();
    }));
  }

  gamesOf(dealKey: string): SavedGame[] {
    return this.#listing.gamesOf(this.#cache.view, dealKey);
  }

  async list(): Promise<SavedGame[]> {
    const games: SavedGame[] = [];
    const records = await this.#readAll();
    await inSlices(this.#ports.clock)(records.values(), (record) =>
      games.push(...this.#listing.begun(record)),
    );
    return games.sort(newestFirst);
  }

  records(rules: Rules, today: Day): Records {
    const key = figuresKey(rules, this.#kind === 'puzzle');
    const records = recordsOf(this.#cache.view.tally, key, today);
    if (!isSame(records, this.#records.get(key))) this.#records.set(key, records);
    return this.#records.get(key)!;
  }

  nextStamp(): number {
    return stampAfter(this.#cache.view.latestStamp, this.#ports.clock.now());
  }

  fingerprint(): string {
    const { older, recent } = this.#cache.view;
    const records = [...recent.keys()].sort().flatMap((id) => exportedPart(recent.get(id)) ?? []);
    return older.edition + JSON.stringify(records);
  }

  save(game: Game): Promise<boolean> {
    if (isFinished(game)) this.winsAndErasures++;
    const known = this.#cache.view.find(game.id);
    // A win that leaves no record only takes its unfinished game away.
    if (isFinished(game) && !isRecorded(game)) return this.#cache.write([deletionOf(game, known)]);
    const stored = storeGame(game, known?.games);
    this.#cache.follow(dealKeyOfStored(stored));
    return this.#cache.write([recordOf(game.id, { games: [stored] })]);
  }

  changeSettings(change: Partial<Settings>): void {
    for (const library of Object.values(this.#kinds)) void library.#cache.write([], change);
  }

  async erase(game: Erasable): Promise<boolean> {
    const { view } = this.#cache;
    const deletion = (): GameRecord => deletionOf(game, this.#cache.view.find(game.id));
    // The summary cannot tell what the bests and streaks are without an old game.
    if (!view.older.isComplete && view.with([deletion()]).outdatesSummary) await this.#cache.read(true);
    this.winsAndErasures++;
    return this.#cache.write([deletion()]);
  }

  async resetRecords(): Promise<boolean> {
    const records = [...(await this.#readAll()).values()];
    this.winsAndErasures++;
    return this.#merge(records.flatMap((record) => resetOf(record) ?? []));
  }

  async exportData(): Promise<string> {
    return (await this.#backup()).exportData();
  }

  async importData(text: string): Promise<Imported | Message> {
    return (await this.#backup()).importData(text);
  }

  async previewRestore(text: string): Promise<Restored | Message> {
    return (await this.#backup()).previewRestore(text);
  }

  async restore(text: string, options: { erase: boolean }): Promise<Restored | Message> {
    return (await this.#backup()).restore(text, options);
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

  /** Loaded when first wanted, since no first board needs it. */
  async #backup(): Promise<Backup> {
    const { Backup } = await import('./backup/backup.js');
    return new Backup(inSlices(this.#ports.clock), {
      readAll: (kind) => this.ofKind(kind).#readAll(),
      merge: (kind, records) => this.ofKind(kind).#merge(records),
    });
  }

  /** All the records there are; if the device fails, all that this page has seen. */
  async #readAll(): Promise<RecordsById> {
    await this.#cache.read(true);
    return this.#cache.view.all();
  }

  /** If the device will not have them, they hold for this visit, and are offered again with each later write. */
  async #merge(records: readonly GameRecord[]): Promise<boolean> {
    return (await this.#cache.compact(records)) || this.#cache.write(records);
  }

  #report(): void {
    const before = this.#reported;
    const { view, hasRead } = this.#cache;
    this.#reported = { view, hasRead };
    this.recent = this.#listing.recent(view);
    const settings = view.settings;
    if (!isSame(settings, this.settings)) this.settings = settings;
    // What the first read finds was there all along.
    const dataChanged = hasRead === before.hasRead && changesExport(before.view, view);
    for (const listener of [...this.#listeners]) listener(dataChanged);
  }
}

import type { Day } from '../engine/deals/day.js';
import { type Game, isFinished, isRecorded, isStarted } from '../engine/game.js';
import type { Erasable, Imported, Kind, Library, Stats, Restored, SavedGame } from './library.js';
import type { Message } from '../engine/message.js';
import type { Settings } from './settings.js';
import type { Rules } from '../engine/rules/rules.js';
import type { AllRecords, Backup } from './bulk/index.js';
import { deletionOf } from './erasing.js';
import { isSame } from './fields.js';
import { type GameRecord, recordOf } from './game-record.js';
import type { KeyValueStore } from './key-value-store.js';
import { KEYS } from './keys.js';
import { Listing } from './listing.js';
import { stampAfter } from './stamps.js';
import { dealKeyOfStored, storeGame } from './stored-game.js';
import { figuresKey, statsOf } from './tally.js';
import type { View } from './view.js';
import { type LibraryPorts, WriteCache } from './write-cache.js';
import { Lazy } from '../engine/lazy.js';

/** The code for listing, compaction and backups, none of which a first board needs. */
export const bulk = new Lazy(() => import('./bulk/index.js'));

/** A game that was only dealt is not exported. */
function exportedPart(record?: GameRecord): GameRecord | undefined {
  if (!record) return;
  const games = record.games.filter(isStarted);
  return games.length || record.erased || record.totals ? { ...record, games } : undefined;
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
  readonly #listing = new Listing((game) => this.#tidy((all) => all.setAside(game)));
  readonly #listeners = new Set<(dataChanged: boolean) => void>();
  readonly #stats = new Map<string, Stats>();
  #allRecords?: AllRecords;
  /** A read that has been asked for and not begun, which callers that ask at once share. */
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
    this.#cache = new WriteCache(store, KEYS[kind], ports, {
      onChange: () => this.#report(),
      onCompactionDue: () => this.#tidy((all) => all.compactUnlessBusy()),
    });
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
    return (this.#nextRead ??= Promise.resolve().then(async () => {
      this.#nextRead = undefined;
      await this.#cache.read();
    }));
  }

  gamesOf(dealKey: string): SavedGame[] {
    return this.#listing.gamesOf(this.#cache.view, dealKey);
  }

  async list(): Promise<SavedGame[]> {
    return (await this.#all()).list(this.#listing);
  }

  async wasErased(id: string): Promise<boolean> {
    // The tombstone of an old game lies among the older records, and not under its deal.
    const view = this.#cache.view.find(id) ? undefined : await this.#cache.read(true);
    return !!(view ?? this.#cache.view).find(id)?.erased;
  }

  stats(rules: Rules, today: Day): Stats {
    const key = figuresKey(rules, this.#kind === 'puzzle');
    const records = statsOf(this.#cache.view.tally, key, today);
    const known = this.#stats.get(key);
    if (known && isSame(records, known)) return known;
    this.#stats.set(key, records);
    return records;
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
    const all = await this.#all();
    const resets = await all.resets();
    this.winsAndErasures++;
    return all.merge(resets);
  }

  async takeOver(source: StoredLibrary): Promise<boolean> {
    if (Object.keys(source.settings).length) this.changeSettings(source.settings);
    const copying = (['game', 'puzzle'] as const).map((kind) => {
      const from = source.ofKind(kind);
      const copy = (): Promise<boolean> => this.ofKind(kind).#copy(from);
      from.subscribe((dataChanged) => dataChanged && copy());
      return copy();
    });
    return (await Promise.all(copying)).every(Boolean);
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
      if (this.#listeners.delete(listener) && !this.#listeners.size) this.#stopWatching?.();
    };
  }

  /** Kept out of `subscribe`, whose closure would keep the first listener, and so its element, alive. */
  #watchStore(): void {
    this.#stopWatching = this.#store.watch(() => void this.load());
  }

  async #all(): Promise<AllRecords> {
    const { AllRecords } = await bulk.load();
    return (this.#allRecords ??= new AllRecords(this.#cache, this.#ports));
  }

  /** For work that nobody waits for. If its code cannot be fetched it is left for later, and saving goes on. */
  #tidy(work: (all: AllRecords) => void): void {
    void this.#all().then(work, () => {});
  }

  async #backup(): Promise<Backup> {
    const { Backup } = await bulk.load();
    const [game, puzzle] = [await this.ofKind('game').#all(), await this.ofKind('puzzle').#all()];
    return new Backup(this.#ports.clock, { game, puzzle });
  }

  /** The recent records are written at once, so that they survive a closing page. Any older ones follow. */
  async #copy(source: StoredLibrary): Promise<boolean> {
    const { recent, older } = source.#cache.view;
    const writing = !recent.size || this.#cache.write([...recent.values()]);
    if (!older.edition) return writing;
    const records = await (await source.#all()).read();
    return (await this.#all()).merge([...records.values()]);
  }

  #report(): void {
    const before = this.#reported;
    const { view, hasRead } = this.#cache;
    this.#reported = { view, hasRead };
    this.recent = this.#listing.recent(view);
    const settings = view.settings;
    if (!isSame(settings, this.settings)) this.settings = settings;
    // The first read changes no data: what it finds was already stored.
    const dataChanged = hasRead === before.hasRead && changesExport(before.view, view);
    for (const listener of [...this.#listeners]) {
      try {
        listener(dataChanged);
      } catch (error) {
        // If a listener's error were thrown into the read, it would look like a failure of the device.
        this.#ports.reportError(error);
      }
    }
  }
}

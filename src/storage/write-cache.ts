import { randomId } from '../engine/game.js';
import type { Clock } from '../engine/clock.js';
import { Lazy } from '../engine/lazy.js';
import type { Settings } from './settings.js';
import type { GameRecord } from './game-record.js';
import type { Entries, KeyValueStore } from './key-value-store.js';
import { dealPrefix, FORMAT_1_PREFIXES, isUnder, type Keys, recentKey, SETTING_PREFIX } from './keys.js';
import { OlderRecords } from './older.js';
import { readRecent, RECENT_KEPT } from './recent.js';
import { StorageHealth } from './storage-health.js';
import { View } from './view.js';

export interface LibraryPorts {
  readonly clock: Clock;
  /** From 0 up to, but not including, 1. */
  random(): number;
  reportError(error: unknown): void;
}

interface CacheListeners {
  /** The view or the store's health has changed. */
  onChange(): void;
  onCompactionDue(): void;
}

const migration = new Lazy(() => import('./format-1/migration.js'));

/** For this many of the deals last asked for, the older records are kept up to date. */
const DEALS_FOLLOWED = 10;

/** A change made on this page, which is held until a read has seen it in the store. */
interface Change {
  readonly value: unknown;
  readonly record?: GameRecord;
  readonly settings?: Partial<Settings>;
  state: 'unsent' | 'sent' | 'written';
}

/** A write-back cache: a page's changes show at once, and it offers them to the store until they are kept. */
export class WriteCache {
  readonly health: StorageHealth;
  view: View;
  hasRead = false;
  /** All the older records, as last read or compacted. The view takes them when it reaches their edition. */
  allOlder?: OlderRecords;
  readonly #pageId: string;
  readonly #listeners: CacheListeners;
  /** The pending changes, by the key that each is written under. */
  readonly #changes = new Map<string, Change>();
  #dealKeys: string[] = [];
  #readingOlder?: Promise<OlderRecords>;

  constructor(
    readonly store: KeyValueStore,
    readonly keys: Keys,
    ports: LibraryPorts,
    listeners: CacheListeners,
  ) {
    this.#pageId = randomId(ports.random);
    this.#listeners = listeners;
    this.health = new StorageHealth(ports.clock, listeners.onChange);
    this.view = new View(readRecent(new Map(), keys), new OlderRecords(keys, ''), new Map(), {});
  }

  /** From the next read on, the view holds the older records of this deal. */
  follow(dealKey: string): void {
    this.#dealKeys = [...this.#dealKeys.filter((each) => each !== dealKey), dealKey].slice(-DEALS_FOLLOWED);
  }

  /** Reads nothing first, so that the write survives a closing page. Resolves with whether the store has it. */
  async write(records: readonly GameRecord[], settings: Partial<Settings> = {}): Promise<boolean> {
    this.view = this.view.with(records, settings);
    for (const { id } of records) {
      // This page's entry is about to be replaced, so the new one must hold all that the old one did.
      const record = this.view.find(id);
      this.#changes.set(recentKey(this.keys, id, this.#pageId), { value: record, record, state: 'unsent' });
    }
    for (const [name, value] of Object.entries(settings))
      this.#changes.set(SETTING_PREFIX + name, { value, settings: { [name]: value }, state: 'unsent' });
    // Only a read finds that compaction is due, and a long visit may make no other.
    const needsRead = this.view.outdatesSummary || this.#changes.size > RECENT_KEPT / 2;
    const sending = this.#send();
    this.#listeners.onChange();
    const isKept = await sending;
    if (isKept && needsRead) void this.read();
    return isKept;
  }

  /** Brings the view up to date, with all the older records if asked. Resolves with it, unless the store fails. */
  async read(withAllOlder = false): Promise<View | undefined> {
    let view: View | undefined;
    await this.health.ask(
      'read',
      async (expectDelay) => (view = await this.#refresh(withAllOlder, expectDelay)),
    );
    if (view && this.#changesIn('unsent').length) await this.#send();
    if (view?.stored.needsCompaction) this.#listeners.onCompactionDue();
    return view;
  }

  #send(): Promise<boolean> {
    const unsent = this.#changesIn('unsent');
    const mark = (state: Change['state']): void => unsent.forEach(([, change]) => (change.state = state));
    // Values are looked up only as they are written, so that a write that is tried again cannot undo a later one.
    const latest = (): Entries =>
      new Map(
        unsent.flatMap(([key]) => {
          const change = this.#changes.get(key);
          return change ? [[key, change.value]] : [];
        }),
      );
    mark('sent');
    return this.health.ask('write', async () => {
      try {
        await this.store.update([], latest);
        mark('written');
      } catch (error) {
        mark('unsent');
        throw error;
      }
    });
  }

  /** Reads until it has recent and older records of one edition, so that no view counts a game twice or not at all. */
  async #refresh(withAllOlder: boolean, expectDelay: () => void): Promise<View> {
    const { keys, store } = this;
    let { older } = this.view;
    for (;;) {
      const dealKeys = this.#dealKeys.filter((dealKey) => !older.has(dealKey));
      const written = this.#changesIn('written');
      const prefixes = [
        keys.recent,
        keys.summary,
        SETTING_PREFIX,
        ...dealKeys.map((each) => dealPrefix(keys, each)),
      ];
      let entries = await store.read([...prefixes, ...FORMAT_1_PREFIXES]);
      if ([...entries.keys()].some((key) => isUnder(FORMAT_1_PREFIXES, key))) {
        const { readMigrated } = await migration.load();
        entries = await readMigrated(store, prefixes, this.#pageId);
      }
      const stored = readRecent(entries, keys);
      const { edition } = stored.summary;
      if (this.allOlder?.edition !== edition) this.allOlder = undefined;
      older =
        this.allOlder ??
        [this.view.older, older].find((each) => each.edition === edition) ??
        new OlderRecords(keys, edition);
      if (!older.isComplete) older.read(entries, dealKeys);
      if (!older.isComplete && (withAllOlder || stored.needsOlder)) {
        this.#readingOlder ??= this.#readAllOlder(edition, expectDelay).finally(
          () => (this.#readingOlder = undefined),
        );
        older = await this.#readingOlder;
      } else if (this.#dealKeys.every((dealKey) => older.has(dealKey))) {
        for (const [key, change] of written) if (this.#changes.get(key) === change) this.#changes.delete(key);
        return this.#show(new View(stored, older, new Map(), stored.settings));
      }
    }
  }

  /** Puts the stored records and this page's changes into the empty view of a fresh read. */
  #show(empty: View): View {
    const changes = [...this.#changes.values()];
    const view = empty.with(
      [...empty.stored.records.values(), ...changes.flatMap(({ record }) => record ?? [])],
      Object.assign({}, ...changes.flatMap(({ settings }) => settings ?? [])),
      this.view,
    );
    this.view = view;
    this.hasRead = true;
    this.#listeners.onChange();
    return view;
  }

  /** The records are of `edition` only if the store still has that afterwards, which the caller must check. */
  async #readAllOlder(edition: string, expectDelay: () => void): Promise<OlderRecords> {
    const older = new OlderRecords(this.keys, edition, true);
    older.read(await this.store.read([this.keys.older], (page) => (expectDelay(), older.read(page))));
    return (this.allOlder = older);
  }

  #changesIn(state: Change['state']): [string, Change][] {
    return [...this.#changes].filter(([, change]) => change.state === state);
  }
}

import { randomId } from '../engine/game.js';
import type { Clock } from '../engine/clock.js';
import type { Settings } from './settings.js';
import type { Compacted } from './compaction.js';
import type { GameRecord } from './game-record.js';
import type { Entries, KeyValueStore } from './key-value-store.js';
import { type Keys, recentKey, SETTING_PREFIX, dealPrefix, startUpPrefixes } from './keys.js';
import { OlderRecords } from './older.js';
import { editionIn, readRecent, RECENT_KEPT } from './recent.js';
import { StorageHealth } from './storage-health.js';
import type { StoredGame } from './stored-game.js';
import { View } from './view.js';

export interface LibraryPorts {
  readonly clock: Clock;
  /** From 0 up to, but not including, 1. */
  random(): number;
}

/** For this many of the deals last asked for, the older records are kept up to date. */
const DEALS_FOLLOWED = 10;

let compaction: typeof import('./compaction.js') | undefined;

/** Most visits neither compact nor meet games of format 1, so that code is fetched when first wanted. */
export async function loadCompaction(): Promise<void> {
  compaction ??= await import('./compaction.js');
}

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
  readonly #store: KeyValueStore;
  readonly #keys: Keys;
  readonly #random: () => number;
  readonly #pageId: string;
  readonly #onChange: () => void;
  /** By the key that each is written under. */
  readonly #changes = new Map<string, Change>();
  readonly #unplayable = new Set<StoredGame>();
  #dealKeys: string[] = [];
  /** All the older records, as last read or compacted. The view takes them when it reaches their edition. */
  #allOlder?: OlderRecords;
  #readingOlder?: Promise<OlderRecords>;
  #compactions: Promise<unknown> = Promise.resolve();
  #isCompactionDue = false;

  constructor(store: KeyValueStore, keys: Keys, ports: LibraryPorts, onChange: () => void) {
    this.#store = store;
    this.#keys = keys;
    this.#random = ports.random;
    this.#pageId = randomId(ports.random);
    this.#onChange = onChange;
    this.health = new StorageHealth(ports.clock, onChange);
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
      // This page's entry is about to be replaced, so the new one must hold all that it did.
      const record = this.view.find(id);
      this.#changes.set(recentKey(this.#keys, id, this.#pageId), { value: record, record, state: 'unsent' });
    }
    for (const [name, value] of Object.entries(settings))
      this.#changes.set(SETTING_PREFIX + name, { value, settings: { [name]: value }, state: 'unsent' });
    // Only a read finds that compaction is due, and a long visit may make none of its own.
    const needsRead = this.view.outdatesSummary || this.#changes.size > RECENT_KEPT / 2;
    const sending = this.#send();
    this.#onChange();
    const isKept = await sending;
    if (isKept && needsRead) void this.read();
    return isKept;
  }

  /** Brings the view up to date, with all the older records if asked. Never rejects. */
  async read(withAllOlder = false): Promise<void> {
    if (!(await this.health.ask('read', (expectDelay) => this.#refresh(withAllOlder, expectDelay)))) return;
    if (this.#changesIn('unsent').length) await this.#send();
    if (this.view.stored.needsCompaction && !this.#isCompactionDue) void this.compact();
  }

  /** Compacts the store in one transaction, merging in `incoming`. Resolves with whether the store has that. */
  compact(incoming: readonly GameRecord[] = []): Promise<boolean> {
    this.#isCompactionDue = true;
    const compacting = this.#compactions.then(async () => {
      // Without its code compaction waits for a later visit, and saving goes on.
      await loadCompaction().catch(() => {});
      if (!compaction) return false;
      const isKept = await this.health.ask('write', async (expectDelay) => {
        while (!(await this.#tryToCompact(incoming, expectDelay)));
        await this.#refresh(false, expectDelay);
      });
      this.#isCompactionDue = false;
      return isKept;
    });
    return (this.#compactions = compacting);
  }

  setAside(game: StoredGame): void {
    if (this.#unplayable.has(game)) return;
    this.#unplayable.add(game);
    void this.compact();
  }

  #send(): Promise<boolean> {
    const unsent = this.#changesIn('unsent');
    const mark = (state: Change['state']): void => unsent.forEach(([, change]) => (change.state = state));
    // Looked up only as they are written, so that a write that is tried again cannot undo a later one.
    const latest = (): Entries =>
      new Map(
        unsent.flatMap(([key]) => (this.#changes.has(key) ? [[key, this.#changes.get(key)!.value]] : [])),
      );
    mark('sent');
    return this.health.ask('write', async () => {
      try {
        await this.#store.update([], latest);
        mark('written');
      } catch (error) {
        mark('unsent');
        throw error;
      }
    });
  }

  /** Reads until it has recent and older records of one edition, so that no view counts a game twice or not at all. */
  async #refresh(withAllOlder: boolean, expectDelay: () => void): Promise<void> {
    const keys = this.#keys;
    let { older } = this.view;
    for (;;) {
      const dealKeys = this.#dealKeys.filter((dealKey) => !older.has(dealKey));
      const written = this.#changesIn('written');
      const prefixes = [...startUpPrefixes(keys), ...dealKeys.map((dealKey) => dealPrefix(keys, dealKey))];
      const entries = await this.#store.read(prefixes);
      const stored = readRecent(entries, keys);
      if (stored.needsOlder && !compaction) {
        await loadCompaction();
        continue;
      }
      const { edition } = stored.summary;
      if (this.#allOlder?.edition !== edition) this.#allOlder = undefined;
      older =
        this.#allOlder ??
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
        return this.#show(new View(stored, older, new Map(), stored.settings), entries);
      }
    }
  }

  /** Puts the records and this page's changes into a view of a fresh read. */
  #show(empty: View, entries: Entries): void {
    const previous = this.view;
    let view = empty.with(empty.stored.records.values(), {}, previous);
    if (empty.stored.needsOlder) {
      // Here as well as in compaction, so that games of format 1 open on a full disk.
      const { records, settings } = compaction!.migrate(entries, view.all(), () => {});
      view = view.with(records, settings, previous);
    }
    const changes = [...this.#changes.values()];
    const records = changes.flatMap(({ record }) => record ?? []);
    this.view = view.with(
      records,
      Object.assign({}, ...changes.flatMap(({ settings }) => settings ?? [])),
      previous,
    );
    this.hasRead = true;
    this.#onChange();
  }

  /** They are of that edition only if the store still has it afterwards, which the caller must check. */
  async #readAllOlder(edition: string, expectDelay: () => void): Promise<OlderRecords> {
    const older = new OlderRecords(this.#keys, edition, true);
    older.read(await this.#store.read([this.#keys.older], (page) => (expectDelay(), older.read(page))));
    return (this.#allOlder = older);
  }

  /** The older records are read beforehand, to keep the transaction short. False if they have changed since. */
  async #tryToCompact(incoming: readonly GameRecord[], expectDelay: () => void): Promise<boolean> {
    const keys = this.#keys;
    if (!this.#allOlder) await this.#refresh(true, expectDelay);
    const older = this.#allOlder ?? this.view.older;
    const job = { id: randomId(this.#random), incoming, unplayable: [...this.#unplayable] };
    let result: Compacted | undefined;
    await this.#store.update(startUpPrefixes(keys), (entries) => {
      expectDelay();
      result =
        older.isComplete && older.edition === editionIn(entries, keys)
          ? compaction!.compact(keys, entries, older, job)
          : undefined;
      return result?.writes ?? new Map();
    });
    this.#allOlder = result && new OlderRecords(keys, result.edition, true);
    if (!result) return false;
    for (const record of result.older) this.#allOlder!.add(record);
    for (const game of job.unplayable) this.#unplayable.delete(game);
    return true;
  }

  #changesIn(state: Change['state']): [string, Change][] {
    return [...this.#changes].filter(([, change]) => change.state === state);
  }
}

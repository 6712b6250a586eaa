import { randomId } from '../game/game.js';
import type { Ports } from '../game/ports.js';
import type { Settings } from '../game/settings.js';
import {
  allRecords,
  AT_START,
  EVERYTHING,
  recordsIn,
  type Front,
  olderPrefix,
  readFront,
  recentKey,
  settingKey,
  compact,
} from './entries.js';
import { addRecord, type GameRecord, type RecordsById, gather } from './game-record.js';
import { StorageHealth } from './storage-health.js';
import type { Entries, KeyValueStore } from './key-value-store.js';
import type { StoredGame } from './stored-game.js';

/** A change made on this page, which is held until a read has seen it on the store. */
interface Change {
  readonly record?: GameRecord;
  readonly setting?: readonly [name: string, value: unknown];
  state: 'owed' | 'sent' | 'written';
}

/** The front of a store in memory, with this page's changes on top, which it goes on offering until they are kept. */
export class WriteCache {
  readonly health: StorageHealth;
  hasRead = false;
  readonly #store: KeyValueStore;
  readonly #random: () => number;
  readonly #page: string;
  readonly #onRead: () => void;
  /** By the key that each is written under. */
  readonly #changes = new Map<string, Change>();
  #front: Front = readFront(new Map());
  /** By deal, for the deals that have been asked for since the older games last changed. */
  readonly #older = new Map<string, RecordsById>();
  readonly #damaged: StoredGame[] = [];

  constructor(
    store: KeyValueStore,
    { clock, random }: Pick<Ports, 'clock' | 'random'>,
    onChange: () => void,
  ) {
    this.#store = store;
    this.#random = random;
    this.#page = randomId(random);
    this.#onRead = onChange;
    this.health = new StorageHealth(clock, onChange);
  }

  get summary(): Front['summary'] {
    return this.#front.summary;
  }

  get recent(): RecordsById {
    const records = new Map(this.#front.recent);
    for (const record of this.#changedRecords) addRecord(records, record);
    return records;
  }

  get settings(): Partial<Settings> {
    const changed = [...this.#changes.values()].flatMap(({ setting }) => (setting ? [setting] : []));
    return { ...this.#front.settings, ...Object.fromEntries(changed) };
  }

  get #changedRecords(): GameRecord[] {
    return [...this.#changes.values()].flatMap(({ record }) => record ?? []);
  }

  olderOf(slot: string): GameRecord[] {
    return [...(this.#older.get(slot)?.values() ?? [])];
  }

  /** Resolves with whether the store has them. */
  write(records: readonly GameRecord[], settings: Partial<Settings> = {}): Promise<boolean> {
    for (const record of records) {
      const key = recentKey(record.id, this.#page);
      // This page's entry is about to be replaced, so the new one must hold all that it did.
      const known = [this.#front.recent.get(record.id) ?? [], this.#changes.get(key)?.record ?? []].flat();
      this.#changes.set(key, { record: gather(known, [record]).get(record.id), state: 'owed' });
    }
    for (const setting of Object.entries(settings))
      this.#changes.set(settingKey(setting[0]), { setting, state: 'owed' });
    const owed = [...this.#changes].filter(([, { state }]) => state === 'owed');
    const mark = (state: Change['state']): void => owed.forEach(([, change]) => (change.state = state));
    mark('sent');
    return this.health.ask('write', async () => {
      try {
        await this.#store.update([], () => this.#latestOf(new Set(owed.map(([key]) => key))));
        mark('written');
      } catch (error) {
        mark('owed');
        throw error;
      }
    });
  }

  /** Reads the front again, and the older games of a deal. */
  async read(slot?: string): Promise<void> {
    let needsCompaction = false;
    const hasAnswered = await this.health.ask('read', async () => {
      const written = this.#changesIn('written');
      const entries = await this.#store.read(slot ? [...AT_START, olderPrefix(slot)] : AT_START);
      const front = readFront(entries);
      if (!(needsCompaction = front.needsCompaction)) this.#take(front, written);
      if (slot) this.#older.set(slot, recordsIn(entries, olderPrefix(slot)));
      if (!needsCompaction) this.#onRead();
    });
    if (needsCompaction) await this.rewrite([], slot);
    else if (hasAnswered && this.#changesIn('owed').length) await this.write([]);
  }

  /** All the records there are; if the device fails, all that this page has seen. */
  async readAll(): Promise<RecordsById> {
    let stored: RecordsById = new Map();
    await this.health.ask('read', async () => void (stored = allRecords(await this.#store.read(EVERYTHING))));
    return gather(stored.values(), this.recent.values());
  }

  /**
   * Compacts the whole store in one transaction, merging in `more`. Resolves with whether the store has that. If it
   * will not take writes, this page still gets the compact front, so that old games open on a full disk.
   */
  rewrite(more: readonly GameRecord[], slot?: string): Promise<boolean> {
    return this.health.ask('write', async (alive) => {
      let after: Entries | undefined;
      const included = [...this.#changes].filter(([, { record }]) => record);
      const damaged = [...this.#damaged];
      const own = included.map(([, { record }]) => record!);
      const plan = { id: randomId(this.#random), damaged, more: [...own, ...more] };
      let isKept = false;
      try {
        await this.#store.update(EVERYTHING, (entries) => {
          alive();
          const writes = compact(entries, plan);
          after = new Map([...entries, ...writes].filter(([, value]) => value !== undefined));
          return writes;
        });
        isKept = true;
        this.#damaged.splice(0, damaged.length);
      } finally {
        if (after) {
          const slots = [...this.#older.keys(), ...(slot ? [slot] : [])].slice(-10);
          this.#take(readFront(after), isKept ? included : []);
          for (const each of slots) this.#older.set(each, recordsIn(after, olderPrefix(each)));
          this.#onRead();
        }
      }
    });
  }

  setAside(game: StoredGame): void {
    this.#damaged.push(game);
    void this.rewrite([]);
  }

  /** Asked for only as they are written, so that a write that is tried again cannot undo a later one. */
  #latestOf(keys: ReadonlySet<string>): Entries {
    const changes = [...this.#changes].filter(([key]) => keys.has(key));
    return new Map(changes.map(([key, { record, setting }]) => [key, record ?? setting![1]]));
  }

  #changesIn(state: Change['state']): [string, Change][] {
    return [...this.#changes].filter(([, change]) => change.state === state);
  }

  #take(front: Front, held: [string, Change][]): void {
    if (front.summary.edition !== this.summary.edition) this.#older.clear();
    this.hasRead = true;
    this.#front = front;
    for (const [key, change] of held) if (this.#changes.get(key) === change) this.#changes.delete(key);
  }
}

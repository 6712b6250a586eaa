import { addRecord, type GameRecord, readRecord, type RecordsById } from './game-record.js';
import type { Entries } from './key-value-store.js';
import { type Keys, dealPrefix } from './keys.js';
import { dealKeyOfStored } from './stored-game.js';

const dealKeyOfRecord = ({ games }: GameRecord): string =>
  games.length ? dealKeyOfStored(games[0]) : 'erased';

/** Older records lie under their deal, so that those of one deal can be read alone. */
export const olderKey = (keys: Keys, record: GameRecord): string =>
  dealPrefix(keys, dealKeyOfRecord(record)) + record.id;

/** The older records that a page has read. Only compaction changes them, so they hold while the edition does. */
export class OlderRecords {
  readonly records: RecordsById = new Map();
  /** Entries that failed a check, as they were, and the keys of sound ones that lie in the wrong place. */
  readonly damaged: Entries = new Map();
  readonly misplaced: string[] = [];
  readonly #keys: Keys;
  readonly #dealsRead = new Set<string>();
  readonly #idsByDeal = new Map<string, string[]>();

  constructor(
    keys: Keys,
    readonly edition: string,
    /** Whether this will hold all the older records, not only those of some deals. */
    readonly isComplete = false,
  ) {
    this.#keys = keys;
  }

  has(dealKey: string): boolean {
    return this.isComplete || this.#dealsRead.has(dealKey);
  }

  idsOf(dealKey: string): readonly string[] {
    return this.#idsByDeal.get(dealKey) ?? [];
  }

  /** Takes the older records among `entries`, which hold all those of `dealKeys`. */
  read(entries: Entries, dealKeys: readonly string[] = []): void {
    for (const [key, value] of entries) {
      const record =
        key.startsWith(this.#keys.older) && readRecord(value, () => this.damaged.set(key, value));
      if (!record) continue;
      if (key !== olderKey(this.#keys, record)) this.misplaced.push(key);
      this.add(record);
    }
    for (const dealKey of dealKeys) this.#dealsRead.add(dealKey);
  }

  add(record: GameRecord): void {
    if (!this.records.has(record.id)) {
      const dealKey = dealKeyOfRecord(record);
      if (!this.#idsByDeal.get(dealKey)?.push(record.id)) this.#idsByDeal.set(dealKey, [record.id]);
    }
    addRecord(this.records, record);
  }
}

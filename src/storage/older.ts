import { addRecord, type GameRecord, readRecord, type RecordsById } from './game-record.js';
import type { Entries } from './key-value-store.js';
import { type Keys, slotPrefix } from './keys.js';
import { slotOfStored } from './stored-game.js';

const slotOfRecord = ({ games }: GameRecord): string => (games.length ? slotOfStored(games[0]) : 'erased');

/** Older records lie under their deal, so that those of one deal can be read alone. */
export const olderKey = (keys: Keys, record: GameRecord): string =>
  slotPrefix(keys, slotOfRecord(record)) + record.id;

/** The older records that a page has read. Only compaction changes them, so they hold while the edition does. */
export class OlderRecords {
  readonly records: RecordsById = new Map();
  /** Entries that failed a check, as they were, and the keys of sound ones that lie in the wrong place. */
  readonly damaged: Entries = new Map();
  readonly misplaced: string[] = [];
  readonly #keys: Keys;
  readonly #slotsRead = new Set<string>();
  readonly #idsBySlot = new Map<string, string[]>();

  constructor(
    keys: Keys,
    readonly edition: string,
    /** It is given all of them, not only those of some deals. */
    readonly isComplete = false,
  ) {
    this.#keys = keys;
  }

  has(slot: string): boolean {
    return this.isComplete || this.#slotsRead.has(slot);
  }

  idsOf(slot: string): readonly string[] {
    return this.#idsBySlot.get(slot) ?? [];
  }

  /** Takes the older records among `entries`, which hold all those of `slots`. */
  read(entries: Entries, slots: readonly string[] = []): void {
    for (const [key, value] of entries) {
      const record =
        key.startsWith(this.#keys.older) && readRecord(value, () => this.damaged.set(key, value));
      if (!record) continue;
      if (key !== olderKey(this.#keys, record)) this.misplaced.push(key);
      this.add(record);
    }
    for (const slot of slots) this.#slotsRead.add(slot);
  }

  add(record: GameRecord): void {
    if (!this.records.has(record.id)) {
      const slot = slotOfRecord(record);
      if (!this.#idsBySlot.get(slot)?.push(record.id)) this.#idsBySlot.set(slot, [record.id]);
    }
    addRecord(this.records, record);
  }
}

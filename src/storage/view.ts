import type { Settings } from './settings.js';
import { isSame } from './fields.js';
import { type GameRecord, mergeInto, type RecordsById, stampOf } from './game-record.js';
import type { OlderRecords } from './older.js';
import { outdatesSummary, type Recent } from './recent.js';
import { type Tally, tallyOf } from './tally.js';

/** An immutable picture of storage: the page's last read, with its own changes since. */
export class View {
  #tally?: Tally;

  constructor(
    readonly stored: Recent,
    readonly older: OlderRecords,
    /** The recent records, each merged with its older copy if that has been read. */
    readonly recent: RecordsById,
    readonly settings: Partial<Settings>,
  ) {}

  /** A view with more records merged in. Records that come out the same stay the same objects as in `previous`. */
  with(records: Iterable<GameRecord>, settings: Partial<Settings> = {}, previous: View = this): View {
    const recent = new Map(this.recent);
    for (const record of records) {
      const merged = mergeInto(recent.get(record.id) ?? this.older.records.get(record.id), record);
      const known = previous.recent.get(record.id);
      recent.set(record.id, known && isSame(known, merged) ? known : merged);
    }
    return new View(this.stored, this.older, recent, { ...this.settings, ...settings });
  }

  find(id: string): GameRecord | undefined {
    return this.recent.get(id) ?? this.older.records.get(id);
  }

  /** Every record that has been read. */
  all(): RecordsById {
    const all = new Map(this.older.records);
    for (const [id, record] of this.recent) all.set(id, record);
    return all;
  }

  get latestStamp(): number {
    const isSummarised = !this.stored.needsOlder;
    let latest = this.stored.summary.horizon;
    for (const record of (isSummarised ? this.recent : this.all()).values())
      latest = Math.max(latest, stampOf(record));
    return latest;
  }

  get outdatesSummary(): boolean {
    return (
      this.stored.needsOlder || [...this.recent.values()].some((each) => outdatesSummary(each, this.stored))
    );
  }

  get tally(): Tally {
    return (this.#tally ??= this.#count());
  }

  #count(): Tally {
    if (this.older.isComplete && this.outdatesSummary) return tallyOf(this.all().values());
    const replaced = [...this.recent.keys()].flatMap((id) => this.older.records.get(id) ?? []);
    return tallyOf(this.recent.values(), this.stored.summary.tally, replaced);
  }
}

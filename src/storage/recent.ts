// What every start-up reads: the recent records, the settings, and a summary that stands in for the older records.
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { isObject, isSame } from './fields.js';
import { addRecord, type GameRecord, readRecord, type RecordsById } from './game-record.js';
import type { Entries } from './key-value-store.js';
import { type Keys, recentKey, SETTING_PREFIX } from './keys.js';
import { isBelievable, isStamp } from './stamps.js';
import { EMPTY_TALLY, isTally, type Tally } from './tally.js';

/** Compaction leaves this many records among the recent, and is due again at twice as many entries. */
export const RECENT_KEPT = 60;

/** Cached totals of the older records. Compaction makes it anew, so nothing is lost with it. */
export interface Summary {
  readonly tally: Tally;
  /** No older record has a later stamp. -1 if there is none. */
  readonly horizon: number;
  /** New whenever an older record changes, or another joins them. */
  readonly edition: string;
}

export interface Recent {
  /** All that was read, as it was stored. */
  readonly entries: Entries;
  /** The recent records, with the entries that different pages wrote under one id merged. */
  readonly records: RecordsById;
  /** The recent records as the last compaction left them. */
  readonly compacted: RecordsById;
  readonly summary: Summary;
  readonly settings: Partial<Settings>;
  /** The keys of the entries that failed a check. */
  readonly damaged: readonly string[];
  /** The summary is unsound, or does not fit the recent records. Only all the records give true figures. */
  readonly needsOlder: boolean;
  readonly needsCompaction: boolean;
}

/** The settings whose values have the right type. */
export function readSettings(given: (name: string) => unknown): Partial<Settings> {
  const good = Object.entries(DEFAULT_SETTINGS).filter(
    ([name, usual]) => typeof given(name) === typeof usual,
  );
  return Object.fromEntries(good.map(([name]) => [name, given(name)]));
}

/** Whether a record may change what the summary says: it may be an older game played again, or end an old streak. */
export function outdatesSummary(record: GameRecord, recent: Pick<Recent, 'compacted' | 'summary'>): boolean {
  const isOld = ({ games, erased }: GameRecord): boolean =>
    Math.min(...games.map(({ dealtStamp }) => dealtStamp), erased?.stamp ?? Infinity) <=
    recent.summary.horizon;
  const compacted = recent.compacted.get(record.id);
  return compacted ? isOld(compacted) && !isSame(record.erased, compacted.erased) : isOld(record);
}

export function readRecent(entries: Entries, keys: Keys): Recent {
  const records: RecordsById = new Map();
  const compacted: RecordsById = new Map();
  const damaged: string[] = [];
  const recentEntries = [...entries].filter(([key]) => key.startsWith(keys.recent));
  for (const [key, value] of recentEntries) {
    const record = readRecord(value, () => damaged.push(key));
    if (record) addRecord(records, record);
    if (record && key === recentKey(keys, record.id)) compacted.set(record.id, record);
  }

  const stored = entries.get(keys.summary) as Summary | undefined;
  const isSound =
    isObject(stored) && isTally(stored.tally) && isStamp(stored.horizon) && isBelievable(stored.horizon);
  const summary = {
    ...(isSound ? stored : { tally: EMPTY_TALLY, horizon: -1 }),
    edition: typeof stored?.edition === 'string' ? stored.edition : '',
  };
  const needsOlder =
    (stored !== undefined && !isSound) ||
    [...records.values()].some((record) => outdatesSummary(record, { compacted, summary }));
  const isFull = recentEntries.length > Math.max(2 * RECENT_KEPT, compacted.size);
  return {
    entries,
    records,
    compacted,
    summary,
    settings: readSettings((name) => entries.get(SETTING_PREFIX + name)),
    damaged,
    needsOlder,
    needsCompaction: needsOlder || isFull || damaged.length > 0,
  };
}

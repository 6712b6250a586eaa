// Where records lie on the store. The latest are read at every start; the rest only for their own deal.
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import { isObject } from './fields.js';
import {
  addRecord,
  type GameRecord,
  type RecordsById,
  gather,
  isSameRecord,
  readRecord,
  stampOf,
} from './game-record.js';
import { FORMAT_1_PREFIXES, migrate } from './format-1.js';
import type { Entries } from './key-value-store.js';
import { isStamp, slotOfStored, type StoredGame } from './stored-game.js';
import { EMPTY_TALLY, isTally, type Tally, tallyOf } from './tally.js';

const RECENT = '2/recent/';
const OLDER = '2/older/';
const SUMMARY = '2/summary';
const SETTING = '2/setting/';

/** Compaction leaves this many games among the recent, and is due again at twice as many entries. */
const RECENT_KEPT = 60;
/** A game that was only dealt is dropped once this many are newer, so that a row of News buries nothing. */
const UNTOUCHED_KEPT = 20;

export const AT_START = [RECENT, SUMMARY, SETTING, ...FORMAT_1_PREFIXES];
export const EVERYTHING = ['2/', ...FORMAT_1_PREFIXES];
export const olderPrefix = (slot: string): string => `${OLDER}${slot}/`;

/** Each page writes under keys of its own, so that no write, however stale, can replace another page's. */
export const recentKey = (id: string, page = ''): string => `${RECENT}${id}/${page}`;
export const settingKey = (name: string): string => SETTING + name;

/** What stands in for the older games. */
export interface Summary {
  readonly tally: Tally;
  /** No older game has a later stamp. -1 if there is none. */
  readonly horizon: number;
  /** New whenever an older game changes, or another joins them. */
  readonly edition: string;
}

export const NO_SUMMARY: Summary = { tally: EMPTY_TALLY, horizon: -1, edition: '' };

const isFormat1 = (key: string): boolean => FORMAT_1_PREFIXES.some((prefix) => key.startsWith(prefix));

export function recordsIn(entries: Entries, prefix: string, onFault?: (key: string) => unknown): RecordsById {
  const records: RecordsById = new Map();
  for (const [key, value] of entries) {
    const record = key.startsWith(prefix) && readRecord(value, () => onFault?.(key));
    if (record) addRecord(records, record);
  }
  return records;
}

export function allRecords(entries: Entries, onFault?: (key: string) => unknown): RecordsById {
  return gather(recordsIn(entries, RECENT, onFault).values(), recordsIn(entries, OLDER, onFault).values());
}

function readSettings(given: (name: string) => unknown): Partial<Settings> {
  const good = Object.entries(DEFAULT_SETTINGS).filter(
    ([name, usual]) => typeof given(name) === typeof usual,
  );
  return Object.fromEntries(good.map(([name]) => [name, given(name)]));
}

/** What a page holds in memory of the store. */
export interface Front {
  readonly recent: RecordsById;
  readonly summary: Summary;
  readonly settings: Partial<Settings>;
  /** Nothing here can be relied on until `compact` has run. */
  readonly needsCompaction: boolean;
}

export function readFront(entries: Entries): Front {
  let isDamaged = false;
  const recent = recordsIn(entries, RECENT, () => (isDamaged = true));
  const stored = entries.get(SUMMARY);
  const isSound = isObject(stored) && isTally(stored.tally) && isStamp(stored.horizon);
  const summary = isSound ? (stored as unknown as Summary) : NO_SUMMARY;
  const keys = [...entries.keys()];
  // An old game that is played again would be counted twice: here, and in the summary.
  const mayBeOlder = ({ id, games, erased }: GameRecord): boolean =>
    !entries.has(recentKey(id)) &&
    [...games.map((game) => game.dealtStamp), erased?.stamp ?? Infinity].some(
      (stamp) => stamp <= summary.horizon,
    );
  return {
    recent,
    summary,
    settings: readSettings((name) => entries.get(settingKey(name))),
    needsCompaction:
      isDamaged ||
      (stored !== undefined && !isSound) ||
      keys.some(isFormat1) ||
      keys.filter((key) => key.startsWith(RECENT)).length > 2 * RECENT_KEPT ||
      [...recent.values()].some(mayBeOlder),
  };
}

export interface Compaction {
  /** New to this run. It names the edition, and whatever is set aside. */
  readonly id: string;
  /** Lines whose moves were found not to replay. */
  readonly damaged: readonly StoredGame[];
  /** RecordsById to merge in. */
  readonly more: readonly GameRecord[];
}

/** A game that was only dealt is worth keeping for long only if help was taken with it. */
const isWorthKeeping = ({ games, totals, erased }: GameRecord): boolean =>
  !!erased || !!totals || games.some(({ startedAt, hints }) => startedAt !== null || hints);

/**
 * Given everything on the store, returns the writes that migrate, merge and file it: one entry for each id, and
 * a fresh summary. Whatever fails to read is set aside, never deleted.
 */
export function compact(entries: Entries, { id, damaged, more }: Compaction): Entries {
  const writes: Entries = new Map();
  const setAside = (key: string, value = entries.get(key)): unknown =>
    writes.set(`damaged/${key}/${id}`, value);
  const records = allRecords(entries, setAside);
  for (const record of migrate(entries, records, id, setAside)) addRecord(records, record);
  for (const record of more) addRecord(records, record);
  for (const game of damaged) {
    const record = records.get(game.id);
    if (record)
      records.set(game.id, {
        ...record,
        games: record.games.filter(({ moves, status }) => moves !== game.moves || status !== game.status),
      });
    setAside(recentKey(game.id), game);
  }

  const oldSettings = entries.get('settings');
  const migrated = readSettings((name) =>
    isObject(oldSettings) && name in oldSettings ? oldSettings[name] : undefined,
  );
  if (oldSettings !== undefined && !isObject(oldSettings)) setAside('settings');
  for (const [name, value] of Object.entries(migrated)) writes.set(settingKey(name), value);

  const filed: Entries = new Map();
  const older: GameRecord[] = [];
  const byAge = [...records.values()]
    .map((record) => ({ record, stamp: stampOf(record) }))
    .sort((a, b) => b.stamp - a.stamp)
    .filter(({ record }, place) => place < UNTOUCHED_KEPT || isWorthKeeping(record));
  for (const [place, { record }] of byAge.entries()) {
    if (place < RECENT_KEPT || record.totals) filed.set(recentKey(record.id), record);
    else older.push(record);
  }
  for (const record of older)
    filed.set(olderPrefix(record.games.map(slotOfStored)[0] ?? 'erased') + record.id, record);

  for (const key of entries.keys())
    if (!key.startsWith(SETTING) && !filed.has(key)) writes.set(key, undefined);
  for (const [key, record] of filed)
    if (!isSameRecord(record as GameRecord, entries.get(key) as GameRecord)) writes.set(key, record);
  const hasChanged = [...writes.keys()].some((key) => key.startsWith(OLDER));
  const edition = hasChanged ? id : readFront(new Map([[SUMMARY, entries.get(SUMMARY)]])).summary.edition;
  if (older.length) writes.set(SUMMARY, { tally: tallyOf(older), horizon: stampOf(older[0]), edition });
  return writes;
}

// Saves only add entries, one for each game and page. Compaction merges them, and moves all but the latest records
// to where start-up does not read them.
import { isStarted } from '../engine/game.js';
import { isSame } from './fields.js';
import { migrate } from './format-1.js';
import { addRecord, type GameRecord, stampOf } from './game-record.js';
import type { Entries } from './key-value-store.js';
import { type Keys, recentKey, SETTING_PREFIX } from './keys.js';
import { olderKey, type OlderRecords } from './older.js';
import { readRecent, RECENT_KEPT } from './recent.js';
import type { StoredGame } from './stored-game.js';
import { Counter, EMPTY_TALLY, type Tally } from './tally.js';

export { migrate };

/** A game that was only dealt is dropped once this many are newer, so that a row of News buries nothing. */
const UNTOUCHED_KEPT = 20;

export interface Compaction {
  /** New to this run. It names the edition, and whatever is set aside. */
  readonly id: string;
  /** Records to merge in. */
  readonly incoming: readonly GameRecord[];
  /** Games whose moves were found not to replay. */
  readonly unplayable: readonly StoredGame[];
}

export interface Compacted {
  readonly writes: Entries;
  /** The older records once those are written, and their edition. */
  readonly older: readonly GameRecord[];
  readonly edition: string;
}

/** A game that was only dealt is worth keeping for long only if help was taken with it. */
const isWorthKeeping = ({ games, totals, erased }: GameRecord): boolean =>
  !!erased || !!totals || games.some((game) => isStarted(game) || game.hints);

function splitByAge(records: Iterable<GameRecord>): Record<'recent' | 'older', GameRecord[]> {
  const split = { recent: [] as GameRecord[], older: [] as GameRecord[] };
  Array.from(records, (record) => ({ record, stamp: stampOf(record) }))
    .sort((a, b) => b.stamp - a.stamp)
    .filter(({ record }, place) => place < UNTOUCHED_KEPT || isWorthKeeping(record))
    .forEach(({ record }, place) =>
      split[place < RECENT_KEPT || record.totals ? 'recent' : 'older'].push(record),
    );
  return split;
}

/** The writes that turn the older records as they were read into `after`. */
function olderWrites(keys: Keys, before: OlderRecords, after: readonly GameRecord[]): Entries {
  const faulty = [...before.damaged.keys(), ...before.misplaced];
  const writes: Entries = new Map(faulty.map((key) => [key, undefined]));
  const unchanged = new Set(
    faulty.length ? [] : after.filter((each) => each === before.records.get(each.id)),
  );
  for (const record of before.records.values())
    if (!unchanged.has(record)) writes.set(olderKey(keys, record), undefined);
  for (const record of after) if (!unchanged.has(record)) writes.set(olderKey(keys, record), record);
  return writes;
}

/** The tally of the older records. A recent game may have been left long ago, so old win streaks need those too. */
function olderTally(older: readonly GameRecord[], recent: readonly GameRecord[]): Tally {
  const counter = new Counter(EMPTY_TALLY);
  for (const record of older) counter.add(record);
  const tally = counter.finish();
  for (const record of recent) counter.add(record);
  const byRules = Object.entries(tally.byRules).map(([key, figures]) => [
    key,
    { ...figures, bestWinStreak: counter.sumOf(key).longestUntil(figures.leftStamp) },
  ]);
  return { ...tally, byRules: Object.fromEntries(byRules) };
}

/**
 * Given the start-up entries and all the older records, works out one entry for each id and a fresh summary.
 * Whatever fails to read is set aside, never deleted.
 */
export function compact(keys: Keys, entries: Entries, stored: OlderRecords, job: Compaction): Compacted {
  const setAside: Entries = new Map(stored.damaged);
  const { records: recentRecords, summary, damaged } = readRecent(entries, keys);
  for (const key of damaged) setAside.set(key, entries.get(key));
  const records = new Map(stored.records);
  for (const record of recentRecords.values()) addRecord(records, record);
  const migrated = migrate(entries, records, (key) => setAside.set(key, entries.get(key)));
  for (const record of [...migrated.records, ...job.incoming]) addRecord(records, record);
  for (const game of job.unplayable) {
    const record = records.get(game.id);
    const games = record?.games.filter(({ moves, status }) => moves !== game.moves || status !== game.status);
    if (games) records.set(game.id, { ...record!, games });
    setAside.set(recentKey(keys, game.id), game);
  }

  const { recent, older } = splitByAge(records.values());
  const writes = olderWrites(keys, stored, older);
  const edition = older.length ? (!writes.size && summary.edition) || job.id : '';
  for (const key of entries.keys()) if (!key.startsWith(SETTING_PREFIX)) writes.set(key, undefined);
  for (const record of recent) {
    const key = recentKey(keys, record.id);
    if (isSame(record, entries.get(key))) writes.delete(key);
    else writes.set(key, record);
  }
  if (older.length)
    writes.set(keys.summary, { tally: olderTally(older, recent), horizon: stampOf(older[0]), edition });
  for (const [name, value] of Object.entries(migrated.settings)) writes.set(SETTING_PREFIX + name, value);
  for (const [key, value] of setAside) writes.set(`damaged/${key}/${job.id}`, value);
  return { writes, older, edition };
}

// Saves only add entries, one for each game and page. Compaction merges them, and moves all but the latest records
// to where start-up does not read them. It is planned in slices, outside the transaction that writes it.
import { isStarted } from '../../engine/game.js';
import { isSame } from '../fields.js';
import { addRecord, type GameRecord, type RecordsById, stampOf } from '../game-record.js';
import type { Entries } from '../key-value-store.js';
import { isUnder, type Keys, recentKey } from '../keys.js';
import { olderKey, OlderRecords } from '../older.js';
import { RECENT_KEPT } from '../recent.js';
import type { StoredGame } from '../stored-game.js';
import { Counter, EMPTY_TALLY, type Tally } from '../tally.js';
import type { Each } from '../time-slices.js';
import type { View } from '../view.js';

/** A game that was only dealt is dropped once this many are newer, so that a row of News buries nothing. */
const UNTOUCHED_KEPT = 20;

export interface Compaction {
  /** Unique to this run. It names the new edition, and the keys of whatever is set aside. */
  readonly id: string;
  /** Records to merge in. */
  readonly incoming: readonly GameRecord[];
  /** Games whose moves were found not to replay. */
  readonly unplayable: readonly StoredGame[];
}

export interface Plan {
  /** The recent entries and the summary that the plan was made from. */
  readonly basis: Entries;
  readonly writes: Entries;
  /** The older records once the plan is written. */
  readonly older: OlderRecords;
}

/** A game that was only dealt is worth keeping for long only if help was taken with it. */
const isWorthKeeping = ({ games, totals, erased }: GameRecord): boolean =>
  !!erased || !!totals || games.some((game) => isStarted(game) || game.hints);

/**
 * A game marked as left stays recent however old it is: the player may go back to it, or it may end the win streak.
 */
const staysRecent = ({ games, totals }: GameRecord): boolean =>
  !!totals || games.some(({ leftFor }) => leftFor);

/** Both lists are newest first. */
async function splitByAge(
  records: RecordsById,
  each: Each,
): Promise<Record<'recent' | 'older', GameRecord[]>> {
  const split = { recent: [] as GameRecord[], older: [] as GameRecord[] };
  const stamped: { record: GameRecord; stamp: number }[] = [];
  await each(records.values(), (record) => stamped.push({ record, stamp: stampOf(record) }));
  await each(stamped.sort((a, b) => b.stamp - a.stamp).entries(), ([place, { record }]) => {
    if (place >= UNTOUCHED_KEPT && !isWorthKeeping(record)) return;
    split[split.recent.length < RECENT_KEPT || staysRecent(record) ? 'recent' : 'older'].push(record);
  });
  return split;
}

/** The writes that turn the older records as they were read into `after`. */
async function olderWrites(
  keys: Keys,
  before: OlderRecords,
  after: readonly GameRecord[],
  each: Each,
): Promise<Entries> {
  const faulty = [...before.damaged.keys(), ...before.misplaced];
  const writes: Entries = new Map(faulty.map((key) => [key, undefined]));
  const unchanged = new Set<GameRecord>();
  await each(after, (record) => {
    if (!faulty.length && record === before.records.get(record.id)) unchanged.add(record);
    else writes.set(olderKey(keys, record), record);
  });
  await each(before.records.values(), (record) => {
    if (unchanged.has(record)) return;
    const key = olderKey(keys, record);
    if (!writes.has(key)) writes.set(key, undefined);
  });
  return writes;
}

/** The tally of the older records. A recent game may have been left long ago, so old win streaks need those too. */
async function olderTally(
  older: readonly GameRecord[],
  recent: readonly GameRecord[],
  each: Each,
): Promise<Tally> {
  const counter = new Counter(EMPTY_TALLY);
  await each(older, (record) => counter.add(record));
  const tally = counter.finish();
  await each(recent, (record) => counter.add(record));
  const byRules = Object.entries(tally.byRules).map(([key, figures]) => [
    key,
    { ...figures, bestWinStreak: counter.sumOf(key).longestUntil(figures.leftStamp) },
  ]);
  return { ...tally, byRules: Object.fromEntries(byRules) };
}

/**
 * From a view that has all the older records, works out one entry for each id and a fresh summary. Whatever fails
 * to read is set aside, never deleted.
 */
export async function planCompaction(keys: Keys, view: View, job: Compaction, each: Each): Promise<Plan> {
  const { entries, damaged, summary } = view.stored;
  const basis = new Map([...entries].filter(([key]) => isUnder([keys.recent, keys.summary], key)));
  const setAside: Entries = new Map(view.older.damaged);
  for (const key of damaged) setAside.set(key, entries.get(key));
  const records = new Map(view.older.records);
  await each([...view.stored.records.values(), ...job.incoming], (record) => addRecord(records, record));
  for (const game of job.unplayable) {
    const record = records.get(game.id);
    const isOther = ({ moves, status }: StoredGame): boolean =>
      moves !== game.moves || status !== game.status;
    if (record) records.set(game.id, { ...record, games: record.games.filter(isOther) });
    setAside.set(recentKey(keys, game.id), game);
  }

  const { recent, older } = await splitByAge(records, each);
  const writes = await olderWrites(keys, view.older, older, each);
  const edition = older.length ? (!writes.size && summary.edition) || job.id : '';
  for (const key of basis.keys()) writes.set(key, undefined);
  for (const record of recent) {
    const key = recentKey(keys, record.id);
    if (isSame(record, basis.get(key))) writes.delete(key);
    else writes.set(key, record);
  }
  if (older.length)
    writes.set(keys.summary, {
      tally: await olderTally(older, recent, each),
      horizon: stampOf(older[0]),
      edition,
    });
  for (const [key, value] of setAside) writes.set(`damaged/${key}/${job.id}`, value);
  const plan = { basis, writes, older: new OlderRecords(keys, edition, true) };
  await each(older, (record) => plan.older.add(record));
  return plan;
}

/**
 * Fits a plan to the recent entries and summary that its transaction `found`. What a page has saved since the plan
 * was made stays, as if it were saved just afterwards. False if another page has compacted, which voids the plan.
 */
export function fitPlan({ basis, writes }: Plan, found: Entries, keys: Keys): boolean {
  for (const key of [...basis.keys(), ...found.keys()]) {
    if (isSame(basis.get(key), found.get(key))) continue;
    if (key === keys.summary || key.endsWith('/')) return false;
    writes.delete(key);
  }
  return true;
}

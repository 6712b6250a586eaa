import type { Day } from '../engine/deals/day.js';
import type { Records } from './library.js';
import type { Run } from './game-record.js';

/** The same days as few runs as possible, in order. */
export function joinRuns(runs: Run[]): Run[] {
  const joined: [number, number][] = [];
  for (const [first, last] of runs.sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** The days that make the daily streak. */
export interface Days {
  /** Those whose daily was begun on the day and won in time. */
  readonly runs: readonly Run[];
  /** Those whose daily was begun on the day. */
  readonly begun: readonly Run[];
  /** The best streak of format 1, which may have kept no run for it. */
  readonly bestStreak: number;
}

const lengthOf = (run?: Run): number => (run ? run[1] - run[0] + 1 : 0);
const runOver = (runs: readonly Run[], day: Day): Run | undefined =>
  runs.find(([first, last]) => first <= day && day <= last);

/**
 * A day is not missed until it is over, nor, if its daily was begun in time, until the next day is. Until that daily
 * is won, the streak before it stands, and today's win does not add to it.
 */
export function dailyStreaks(
  { runs, begun, bestStreak }: Days,
  today: Day,
): Pick<Records, 'dailyStreak' | 'bestDailyStreak' | 'streakAtStake'> {
  const yesterday = runOver(runs, today - 1);
  const atStake = !yesterday && runOver(begun, today - 1) ? runOver(runs, today - 2) : undefined;
  return {
    dailyStreak: lengthOf(atStake ?? runOver(runs, today) ?? yesterday),
    bestDailyStreak: runs.reduce((best, run) => Math.max(best, lengthOf(run)), bestStreak),
    streakAtStake: !!atStake,
  };
}

/** The most wins that no leaving of a game comes between. */
export function longestWinStreak(winStamps: readonly number[], leftStamps: readonly number[]): number {
  const ends = Float64Array.from(leftStamps).sort();
  let [longest, length, next] = [0, 0, 0];
  for (const stamp of Float64Array.from(winStamps).sort()) {
    for (; ends[next] < stamp; next++) length = 0;
    longest = Math.max(longest, ++length);
  }
  return longest;
}

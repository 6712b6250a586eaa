import type { Day } from '../engine/deals/day.js';
import type { Stats } from './library.js';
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
  /** The days whose daily was begun on the day and won in time. */
  readonly runs: readonly Run[];
  /** The days whose daily was begun on the day. */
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
): Pick<Stats, 'dailyStreak' | 'bestDailyStreak' | 'streakAtStake'> {
  const yesterday = runOver(runs, today - 1);
  const atStake = !yesterday && runOver(begun, today - 1) ? runOver(runs, today - 2) : undefined;
  return {
    dailyStreak: lengthOf(atStake ?? runOver(runs, today) ?? yesterday),
    bestDailyStreak: runs.reduce((best, run) => Math.max(best, lengthOf(run)), bestStreak),
    streakAtStake: !!atStake,
  };
}

/** A daily that was left for the next day's. `stamp` is when the player then began another deal. */
export interface LeftDaily {
  readonly dealKey: string;
  readonly day: Day;
  readonly stamp: number;
}

/** What the win streak is worked out from, under one set of rules. */
export interface Wins {
  /** The last time that a win streak ended for certain, and the longest streak up to then. */
  readonly leftStamp: number;
  readonly bestWinStreak: number;
  /** Since `leftStamp`: the stamps of the wins, and the dailies that were left and not won in time. */
  readonly winStamps: readonly number[];
  readonly leftDailies: readonly LeftDaily[];
}

/** The length of each row of wins that no end comes between, in order. The last is the row since the last end. */
export function rowsOfWins(winStamps: readonly number[], endStamps: readonly number[]): number[] {
  const wins = Float64Array.from(winStamps).sort();
  let next = 0;
  return [...Float64Array.from(endStamps).sort(), Infinity].map((end) => {
    const first = next;
    while (wins[next] <= end) next++;
    return next - first;
  });
}

export const greatest = (numbers: readonly number[], least: number): number =>
  numbers.reduce((a, b) => Math.max(a, b), least);

/** A daily that was left for the next day's ends no streak until that next day is over. */
export function winStreaks(wins: Wins, today: Day): Pick<Stats, 'winStreak' | 'bestWinStreak'> {
  const ends = wins.leftDailies.filter(({ day }) => today > day + 1).map(({ stamp }) => stamp);
  const rows = rowsOfWins(wins.winStamps, ends);
  return { winStreak: rows[ends.length], bestWinStreak: greatest(rows, wins.bestWinStreak) };
}

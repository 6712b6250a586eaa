// Frozen: any change here gives past days other puzzles.
import { type Day, weekdayOf } from '../deals/day.js';
import { parseDealNumber } from '../rules/deal.js';

export const LAST_PUZZLE = 1_000_000;

/** How many puzzles there are for each day of the week. */
const PER_WEEKDAY = 142_857;
/** Shares no factor with PER_WEEKDAY, so the days of 391 years all get different numbers. */
const STRIDE = 88_289;

/** The moves that a puzzle takes: 3 for puzzle 1, 9 for puzzle 7, and so on in weeks. */
export const winInOf = (number: number): number => 3 + ((number - 1) % 7);

/** The number of a day's puzzle. A Monday's is won in 3 moves, and a Sunday's in 9. */
export const puzzleOfDay = (day: Day): number => 7 * ((day * STRIDE) % PER_WEEKDAY) + weekdayOf(day) + 1;

/** A puzzle of this length, or of any. `chance` is from 0 up to 1. */
export const randomPuzzle = (chance: number, winIn?: number): number =>
  winIn ? 7 * Math.floor(chance * PER_WEEKDAY) + winIn - 2 : 1 + Math.floor(chance * LAST_PUZZLE);

/** Reads a puzzle's number in every form that a deal's is read in. */
export function parsePuzzleNumber(value: unknown): number | undefined {
  const number = parseDealNumber(value);
  return number && number <= LAST_PUZZLE ? number : undefined;
}

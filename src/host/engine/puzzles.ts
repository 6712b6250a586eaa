import { choosePuzzle } from '../../engine/puzzles/choose.js';
import { LAST_PUZZLE, parsePuzzleNumber, puzzleOfDay } from '../../engine/puzzles/numbers.js';
import { asText, words } from './checks.js';
import { dayFrom } from './options.js';
import { type Position, wrap } from './position.js';
import { answer } from './solving.js';

/**
 * A puzzle from 1 to 1,000,000. No win takes fewer than `winIn` moves, and exactly one first move wins in so many.
 * Throws RangeError.
 */
export function puzzle(number: number | string): { position: Position; winIn: number } {
  const parsed = parsePuzzleNumber(number);
  if (!parsed) throw new RangeError(words.say('badPuzzle', { text: asText(number), last: LAST_PUZZLE }));
  const { position, winIn } = answer(choosePuzzle(parsed));
  return { position: wrap(position), winIn };
}

/** The puzzle number of a UTC day, written `YYYY-MM-DD`, from 2000-01-01 on. Throws RangeError. */
export function dailyPuzzle(date: string): number {
  return puzzleOfDay(dayFrom(date));
}

import type { Day } from './day.js';

// Frozen: any change here gives past days other deals.
const KEY = 0x46436c6c;
const CYCLE_DAYS = 100_000;

function scramble(half: number, round: number): number {
  let bits = Math.imul((half + round * 1000) ^ KEY, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >>> 0;
}

/** A Feistel network over 1000 x 1000, so no two indexes below a million share a result. */
function shuffle(index: number): number {
  let left = Math.floor(index / 1000);
  let right = index % 1000;
  for (let round = 0; round < 6; round++) [left, right] = [right, (left + scramble(right, round)) % 1000];
  return left * 1000 + right;
}

/**
 * The day's deal is the first of these that is not proved unwinnable. Ten always hold one, since the
 * first million deals have only eight such. No candidate comes up twice in 273 years.
 */
export const dailyCandidates = (day: Day): number[] =>
  Array.from({ length: 10 }, (_, attempt) => shuffle((day % CYCLE_DAYS) + attempt * CYCLE_DAYS) + 1);

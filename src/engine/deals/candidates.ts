// Frozen: any change here gives past days other deals.
import { rulesKey } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';
import type { Day } from './day.js';

/** The deal number to try at each attempt, counted from 0. */
export type Candidates = (attempt: number) => number;

const MILLION = 1_000_000;
const PLAIN_KEY = 0x46436c6c;
const PLAIN_CYCLE_DAYS = 100_000;
/** A century and a year. */
const CYCLE_DAYS = 37_000;
/** Each day has this many deals to itself in every million. */
const SHARE = 27;
/** Every day's share of each of the 8,589 whole millions of deals. */
export const DAILY_ATTEMPTS = 8589 * SHARE;

function scramble(half: number, round: number, key: number): number {
  let bits = Math.imul((half + round * 1000) ^ key, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  return (bits ^ (bits >>> 13)) >>> 0;
}

/** A Feistel network over 1000 x 1000, so no two indexes below a million share a result. */
function shuffle(index: number, key: number): number {
  let left = Math.floor(index / 1000);
  let right = index % 1000;
  for (let round = 0; round < 6; round++) {
    [left, right] = [right, (left + scramble(right, round, key)) % 1000];
  }
  return left * 1000 + right;
}

/**
 * The plain daily is the first of these ten deals that is not proved unwinnable. The first million deals have only
 * eight unwinnable ones, so ten are enough. No candidate comes up twice in 273 years.
 */
export const dailyCandidates = (day: Day): number[] =>
  Array.from(
    { length: 10 },
    (_, attempt) => shuffle((day % PLAIN_CYCLE_DAYS) + attempt * PLAIN_CYCLE_DAYS, PLAIN_KEY) + 1,
  );

/**
 * A day's candidates for other rules or a level, none shared with another day of the century. They begin in the
 * first million deals and go on past it, which has too few expert deals, for one, to fill a century.
 */
export function candidatesFor(day: Day, { rules, level }: Choice): Candidates {
  const name = level ?? rulesKey(rules);
  const key = [...name].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193),
    PLAIN_KEY,
  );
  return (attempt) => {
    const index = (day % CYCLE_DAYS) + (attempt % SHARE) * CYCLE_DAYS;
    return Math.floor(attempt / SHARE) * MILLION + shuffle(index, key) + 1;
  };
}

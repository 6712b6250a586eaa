// What we know of a move without playing it. Changing a feature means making the weights again.
import {
  CELL,
  countOf,
  FIRST_CELL,
  fitsOn,
  FOUNDATION,
  isDue,
  isSafe,
  level,
  type PackedMove,
  sourceOf,
  TABLE,
  targetOf,
  tops,
  under,
} from './board.js';
import { parentReach } from './position-features.js';
import { coverOf, digOf, IN_CELL, lowestAt, totals } from './survey.js';
import { atLeastZero, min } from './branchless.js';

let featureCount = 0;
const group = (size: number): number => (featureCount += size) - size;

/** A move goes home, to a cell, to an empty cascade or onto a card. */
const KINDS = 4;
/** The card leaves a cell, the table, its parent or another card. */
const ORIGINS = 4;

const SPACE = group(KINDS * 2 * 5 * 3);
const RANK = group(KINDS * 13);
const GAP = group(KINDS * ORIGINS * 5);
const PARENT = group(KINDS * 6);
const SEQUEL = group(KINDS * 8);
const DIGGING = group(7 * 5);
const UNCOVERED = group(4 * 6);
const CHILD = group(3 * 4);
const BURIED = group(6 * 6);
const LENGTH = group(2 * 5);

export const MOVE_FEATURES = featureCount;

export const moveFeatures = new Uint16Array(16);

/** Fills `moveFeatures` for a move on the surveyed board and returns how many there are. */
export function describeMove(move: PackedMove, previous: PackedMove): number {
  const list = moveFeatures;
  const { freeCells, emptyCascades, front } = totals;
  const from = sourceOf(move);
  const to = targetOf(move);
  let head = tops[from];
  for (let count = countOf(move); count > 1; count--) head = under[head];
  const below = under[head];
  const lowest = lowestAt[below];
  const kind = to === FOUNDATION ? 0 : to >= FIRST_CELL ? 1 : tops[to] === TABLE ? 2 : 3;
  const origin = below === CELL ? 0 : below === TABLE ? 1 : 3 - fitsOn(head, below);
  const gap =
    below >= TABLE ? min(countOf(move) - 1, 4) : min(atLeastZero(level(head) - level(lowest) + 1), 4);

  let length = 0;
  list[length++] = SPACE + ((kind * 2 + +(below === CELL)) * 5 + freeCells) * 3 + min(emptyCascades, 2);
  list[length++] = RANK + kind * 13 + level(head) - front;
  list[length++] = GAP + (kind * ORIGINS + origin) * 5 + gap;
  list[length++] = PARENT + kind * 6 + parentReach(head);
  list[length++] =
    SEQUEL +
    kind * 8 +
    +(from === sourceOf(previous)) +
    2 * +(from === targetOf(previous)) +
    4 * +(to === sourceOf(previous) || (kind === 3 && to === targetOf(previous)));
  if (below < TABLE) {
    list[length++] =
      DIGGING +
      (isSafe(lowest) ? 0 : min(level(lowest) - front + 1, 6)) * 5 +
      min(coverOf[lowest] - coverOf[below], 4);
    list[length++] =
      UNCOVERED + (isSafe(below) ? 0 : isDue(below) ? 1 : below === lowest ? 2 : 3) * 6 + parentReach(below);
    if (below > 3) {
      const a = digOf[(below - 4) ^ 1];
      const b = digOf[(below - 4) ^ 2];
      list[length++] = CHILD + 4 * (+(a === IN_CELL) | +(b === IN_CELL)) + min(min(a, b), 3);
    }
  }
  if (kind === 3) {
    const buried = level(lowestAt[tops[to]]);
    list[length++] = BURIED + min(buried - front, 5) * 6 + min(atLeastZero(level(head) - buried + 1), 5);
  }
  if (kind >= 2) list[length++] = LENGTH + (kind - 2) * 5 + min(countOf(move) - 1, 4);
  return length;
}

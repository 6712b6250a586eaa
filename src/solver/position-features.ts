// What the network sees of a position. Changing a feature means making the weights again.
import type { Card } from '../rules/card.js';
import { CELL, due, FIRST_CELL, FOUNDATION, level, tops, under } from './board.js';
import { coverOf, digOf, firstHead, heads, IN_CELL, lowestAt, parentDig, totals } from './survey.js';
import { min } from './branchless.js';

let featureCount = 0;
/** Sets aside a range of feature numbers and returns the first. */
const group = (size: number): number => (featureCount += size) - size;

const SPACE = group(5 * 4);
const CELL_RANK = group(13);
const CELL_PARENT = group(6);
const DUE_COVER = group(3 * 8);
const NEXT_COVER = group(2 * 6);
const BLOCKER = group(7 * 12);
const RESTING = group(13);
const BLOCKER_PARENT = group(3 * 6);
const BLOCKER_LENGTH = group(4 * 3);
const BASE_RANK = group(13);
const CASCADE_RUNS = group(6 * 3);
const TOP_RANK = group(2 * 7);
const FRONT = group(13);

export const POSITION_FEATURES = featureCount;

export const positionFeatures = new Uint16Array(192);

const REACH = Uint8Array.from(digOf, (_, dig) => (dig >= IN_CELL ? dig - IN_CELL + 4 : min(dig, 3)));

/** 0 to 3 for a parent under that many runs or more, 4 for one in a cell, 5 for none. */
export function parentReach(card: Card): number {
  return REACH[parentDig(card)];
}

/** Fills `positionFeatures` for the surveyed board and returns how many there are. */
export function describePosition(): number {
  const list = positionFeatures;
  const { freeCells, emptyCascades, front } = totals;
  let length = 0;
  list[length++] = SPACE + freeCells * 4 + min(emptyCascades, 3);
  list[length++] = FRONT + front;

  for (let cell = FIRST_CELL; cell < FOUNDATION; cell++) {
    const card = tops[cell];
    if (card === CELL) continue;
    list[length++] = CELL_RANK + level(card) - front;
    list[length++] = CELL_PARENT + parentReach(card);
  }

  for (let suit = 0; suit < 4; suit++) {
    const card = due[suit];
    const lead = level(card) - front;
    if (digOf[card] < IN_CELL) list[length++] = DUE_COVER + min(lead, 2) * 8 + min(coverOf[card], 7);
    if (card < 48 && digOf[card + 4] < IN_CELL)
      list[length++] = NEXT_COVER + min(lead, 1) * 6 + min(digOf[card + 4], 5);
  }

  for (let cascade = 0; cascade < FIRST_CELL; cascade++) {
    const first = firstHead[cascade];
    const last = firstHead[cascade + 1] - 1;
    if (last < first) continue;
    let top = tops[cascade];
    let blockers = 0;
    for (let run = first; run < last; run++) {
      const head = heads[run];
      const lowest = lowestAt[under[head]];
      const gap = level(head) - level(lowest);
      if (gap > 1 || (gap === 1 && (head ^ lowest) % 4 !== 3)) {
        const urgency = min(level(lowest) - front, 6);
        blockers++;
        list[length++] = BLOCKER + urgency * 12 + gap - 1;
        list[length++] = BLOCKER_PARENT + min(run - first, 2) * 6 + parentReach(head);
        if (head !== top)
          list[length++] = BLOCKER_LENGTH + min(level(head) - level(top) - 1, 3) * 3 + min(urgency >> 1, 2);
      } else list[length++] = RESTING + level(head) - front;
      top = under[head];
    }
    const base = level(heads[last]) - front;
    list[length++] = BASE_RANK + base;
    list[length++] = CASCADE_RUNS + min(last - first, 5) * 3 + min(base >> 2, 2);
    list[length++] = TOP_RANK + (blockers ? 7 : 0) + ((level(tops[cascade]) - front) >> 1);
  }
  return length;
}

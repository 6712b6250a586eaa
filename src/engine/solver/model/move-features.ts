// What we know of a move without playing it. Changing a feature means making the weights again.
import {
  board,
  CELL,
  countOf,
  firstChild,
  fitsOn,
  FOUNDATION,
  isDue,
  isSafe,
  rankIndex,
  type PackedMove,
  secondChild,
  shape,
  sourceOf,
  TABLE,
  targetOf,
} from '../board.js';
import { atLeastZero, min } from '../branchless.js';
import { facts, parentReach, IN_CELL } from '../analysis.js';

let featureCount = 0;
const group = (size: number): number => (featureCount += size) - size;

/** A move goes home, to a cell, to an empty cascade or onto a card. */
const KINDS = 4;
const TO_TABLE = 2;
const TO_CARD = 3;
/** The card leaves a cell, the table, its parent or another card. */
const ORIGINS = 4;

/** Each kind of move: by whether it frees a cell, and the free cells and empty cascades. */
const SPACE = group(KINDS * 2 * 5 * 3);
/** By the moving card's rank. */
const RANK = group(KINDS * 13);
/** By its origin, and how far it outranks the lowest card under it. */
const GAP = group(KINDS * ORIGINS * 5);
/** By how near a parent of it is. */
const PARENT = group(KINDS * 6);
/** By the piles that it shares with the move before. Finishing one job at a time keeps transpositions out of a beam. */
const FOLLOW_UP = group(KINDS * 8);
/** The lowest card left in the cascade: how soon it is needed, by how deep it still lies. */
const DIGGING = group(7 * 5);
/** The uncovered card: whether it can go home, by how near a parent is. */
const UNCOVERED = group(4 * 6);
/** How near a card is that could go on the uncovered one. */
const CHILD = group(3 * 4);
/** The lowest card where the move lands: how soon it is needed, by how far the mover outranks it. */
const BURIED = group(6 * 6);
/** The length of a run that goes to an empty cascade, or onto a card. */
const LENGTH = group(2 * 5);

export const MOVE_FEATURES = featureCount;

/** Over 64 bytes, so that V8 keeps the array off its heap, where it would be slower to reach. */
export const moveFeatures = new Uint16Array(40);

/** Fills `moveFeatures` for a move on the analysed board and returns how many there are. */
export function describeMove(move: PackedMove, previous: PackedMove): number {
  const list = moveFeatures;
  const { tops, under } = board;
  const { coverOf, digOf, lowestAt, freeCells, emptyCascades, lowestRank } = facts;
  const from = sourceOf(move);
  const to = targetOf(move);
  let head = tops[from];
  for (let count = countOf(move); count > 1; count--) head = under[head];
  const below = under[head];
  const lowest = lowestAt[below];
  const kind = to === FOUNDATION ? 0 : to >= shape.cascades ? 1 : tops[to] === TABLE ? TO_TABLE : TO_CARD;
  const origin = below === CELL ? 0 : below === TABLE ? 1 : 3 - fitsOn(head, below);
  const gap =
    below >= TABLE ? min(countOf(move) - 1, 4) : min(atLeastZero(rankIndex(head) - rankIndex(lowest) + 1), 4);

  let length = 0;
  list[length++] =
    SPACE + ((kind * 2 + +(below === CELL)) * 5 + min(freeCells, 4)) * 3 + min(emptyCascades, 2);
  list[length++] = RANK + kind * 13 + rankIndex(head) - lowestRank;
  list[length++] = GAP + (kind * ORIGINS + origin) * 5 + gap;
  list[length++] = PARENT + kind * 6 + parentReach(head);
  list[length++] =
    FOLLOW_UP +
    kind * 8 +
    +(from === sourceOf(previous)) +
    2 * +(from === targetOf(previous)) +
    4 * +(to === sourceOf(previous) || (kind === TO_CARD && to === targetOf(previous)));
  if (below < TABLE) {
    list[length++] =
      DIGGING +
      (isSafe(lowest) ? 0 : min(rankIndex(lowest) - lowestRank + 1, 6)) * 5 +
      min(coverOf[lowest] - coverOf[below], 4);
    list[length++] =
      UNCOVERED + (isSafe(below) ? 0 : isDue(below) ? 1 : below === lowest ? 2 : 3) * 6 + parentReach(below);
    if (below > 3) {
      const firstDig = digOf[firstChild(below)];
      const secondDig = digOf[secondChild(below)];
      const inCell = +(firstDig === IN_CELL) | +(secondDig === IN_CELL);
      list[length++] = CHILD + 4 * inCell + min(min(firstDig, secondDig), 3);
    }
  }
  if (kind === TO_CARD) {
    const buried = rankIndex(lowestAt[tops[to]]);
    list[length++] =
      BURIED + min(buried - lowestRank, 5) * 6 + min(atLeastZero(rankIndex(head) - buried + 1), 5);
  }
  if (kind >= TO_TABLE) list[length++] = LENGTH + (kind - TO_TABLE) * 5 + min(countOf(move) - 1, 4);
  return length;
}

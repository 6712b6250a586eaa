// What a model sees of a position. Each group of features is a small table, and each card or pile that it
// describes names one entry. Changing a feature means making the weights again.
import { suitOf } from '../../rules/card.js';
import { board, CELL, rankIndex, shape, TABLE } from '../board.js';
import { facts, parentReach, IN_CELL } from '../analysis.js';
import { min } from '../branchless.js';

let featureCount = 0;
/** Sets aside a range of feature numbers and returns the first. */
const group = (size: number): number => (featureCount += size) - size;

/** Free cells by empty cascades. */
const SPACE = group(5 * 4);
/** A card in a cell: its rank, and how near a parent is. */
const CELL_RANK = group(13);
const CELL_PARENT = group(6);
/** The card that a suit needs next, and the one after: the suit's lead by how deep the card lies. */
const DUE_COVER = group(3 * 8);
const NEXT_COVER = group(2 * 6);
/** A run over a lower card, which must move before that can go home: how soon, by the gap in rank. */
const BLOCKER = group(7 * 12);
/** The rank of a run that blocks nothing. */
const RESTING = group(13);
/** A blocker's depth by how near a parent is, and its length by how soon it must move. */
const BLOCKER_PARENT = group(3 * 6);
const BLOCKER_LENGTH = group(4 * 3);
/** A cascade: its base card's rank, its runs by that rank, and its top card's rank by whether anything blocks. */
const BASE_RANK = group(13);
const CASCADE_RUNS = group(6 * 3);
const TOP_RANK = group(2 * 7);
/** How far the game has come. */
const PROGRESS = group(13);
/** Where cards build by suit, a run over a lower card of its own: how soon that card is needed. */
const SUIT_BLOCKER = group(4);

export const POSITION_FEATURES = featureCount;

export const positionFeatures = new Uint16Array(256);

/** Fills `positionFeatures` for the analysed board and returns how many there are. */
export function describePosition(): number {
  const list = positionFeatures;
  const { due, tops, under } = board;
  const { coverOf, digOf, lowestAt, heads, firstHead, freeCells, emptyCascades, lowestRank } = facts;
  const { cascades, piles } = shape;
  let length = 0;
  list[length++] = SPACE + min(freeCells, 4) * 4 + min(emptyCascades, 3);
  list[length++] = PROGRESS + lowestRank;

  for (let cell = cascades; cell < piles; cell++) {
    const card = tops[cell];
    if (card === CELL) continue;
    list[length++] = CELL_RANK + rankIndex(card) - lowestRank;
    list[length++] = CELL_PARENT + parentReach(card);
  }

  for (let suit = 0; suit < 4; suit++) {
    const card = due[suit];
    const lead = rankIndex(card) - lowestRank;
    if (digOf[card] < IN_CELL) list[length++] = DUE_COVER + min(lead, 2) * 8 + min(coverOf[card], 7);
    if (card < 48 && digOf[card + 4] < IN_CELL)
      list[length++] = NEXT_COVER + min(lead, 1) * 6 + min(digOf[card + 4], 5);
  }

  for (let cascade = 0; cascade < cascades; cascade++) {
    const first = firstHead[cascade];
    const last = firstHead[cascade + 1] - 1;
    if (last < first) continue;
    let top = tops[cascade];
    let blockers = 0;
    for (let run = first; run < last; run++) {
      const head = heads[run];
      const lowest = lowestAt[under[head]];
      const gap = rankIndex(head) - rankIndex(lowest);
      // A card does not wait for the one just below it in the other suit of its colour.
      const isSameColourSuit = ((head ^ lowest) & 3) === 3;
      if (gap > 1 || (gap === 1 && !isSameColourSuit)) {
        const urgency = min(rankIndex(lowest) - lowestRank, 6);
        blockers++;
        list[length++] = BLOCKER + urgency * 12 + gap - 1;
        list[length++] = BLOCKER_PARENT + min(run - first, 2) * 6 + parentReach(head);
        if (head !== top)
          list[length++] =
            BLOCKER_LENGTH + min(rankIndex(head) - rankIndex(top) - 1, 3) * 3 + min(urgency >> 1, 2);
      } else list[length++] = RESTING + rankIndex(head) - lowestRank;
      top = under[head];
    }
    const base = rankIndex(heads[last]) - lowestRank;
    list[length++] = BASE_RANK + base;
    list[length++] = CASCADE_RUNS + min(last - first, 5) * 3 + min(base >> 2, 2);
    list[length++] = TOP_RANK + (blockers ? 7 : 0) + ((rankIndex(tops[cascade]) - lowestRank) >> 1);
  }
  return shape.firstFlip ? length : describeSuitBlockers(length);
}

function describeSuitBlockers(length: number): number {
  const { due, under } = board;
  const { heads, firstHead } = facts;
  for (let run = firstHead[shape.cascades]; run--;) {
    const head = heads[run];
    let lowest = head;
    for (let card = under[head]; card !== TABLE; card = under[card]) {
      if (suitOf(card) === suitOf(head)) lowest = min(lowest, card);
    }
    if (lowest < head)
      positionFeatures[length++] = SUIT_BLOCKER + min(rankIndex(lowest - due[suitOf(head)]) >> 1, 3);
  }
  return length;
}

import type { Card } from '../rules/card.js';
import {
  CELL,
  FIRST_CELL,
  firstParent,
  fitsOn,
  FOUNDATION,
  isDue,
  packMove,
  secondParent,
  TABLE,
  tops,
  under,
} from './board.js';
import { cascadeOf, digOf, totals } from './survey.js';

/** At most 52 cards can be lifted, each with two parents and an empty cascade, and 12 can go home or to a cell. */
export const moves = new Uint16Array(52 * 3 + 12 * 2);

const isExposed = (card: Card): boolean => digOf[card] === 0 && tops[cascadeOf[card]] === card;

/**
 * Fills `moves` for the surveyed board and returns how many there are. Proofs rest on this list, so it leaves
 * out only moves that reorder the cells or cascades: it uses the first empty one of each, and never moves
 * a card between cells or a whole cascade to an empty one.
 */
export function listMoves(): number {
  const { freeCells, emptyCascades } = totals;
  const room = (freeCells + 1) << emptyCascades;
  let freeCell = FIRST_CELL;
  let emptyCascade = 0;
  if (freeCells) while (tops[freeCell] !== CELL) freeCell++;
  if (emptyCascades) while (tops[emptyCascade] !== TABLE) emptyCascade++;

  let length = 0;
  for (let from = 0; from < FOUNDATION; from++) {
    let card = tops[from];
    if (card >= TABLE) continue;
    if (isDue(card)) moves[length++] = packMove(from, FOUNDATION, 1);
    if (freeCells && from < FIRST_CELL) moves[length++] = packMove(from, freeCell, 1);
    for (let count = 1; count <= room; count++) {
      const first = firstParent(card);
      const second = secondParent(card);
      if (isExposed(first)) moves[length++] = packMove(from, cascadeOf[first], count);
      if (isExposed(second)) moves[length++] = packMove(from, cascadeOf[second], count);
      const below = under[card];
      if (emptyCascades && 2 * count <= room && below !== TABLE)
        moves[length++] = packMove(from, emptyCascade, count);
      if (!fitsOn(card, below)) break;
      card = below;
    }
  }
  return length;
}

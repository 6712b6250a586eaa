import type { Card } from '../rules/card.js';
import {
  board,
  CELL,
  firstParent,
  fitsOn,
  FOUNDATION,
  isDue,
  MOST_PILES,
  packMove,
  secondParent,
  shape,
  TABLE,
} from './board.js';
import { min } from './branchless.js';
import { facts } from './analysis.js';

/** At most 52 cards can be lifted, each with two parents and an empty cascade, and each top card can go home or to a cell. */
export const moves = new Uint16Array(52 * 3 + MOST_PILES * 2);

const isExposed = (card: Card): boolean =>
  facts.digOf[card] === 0 && board.tops[facts.cascadeOf[card]] === card;

/**
 * Fills `moves` for the analysed board and returns how many there are. Proofs rest on this list, so it leaves
 * out only moves that reorder the cells or cascades: it uses the first empty one of each, and never moves
 * a card between cells or a whole cascade to an empty one.
 */
export function listMoves(): number {
  const list = moves;
  const { tops, under } = board;
  const { cascadeOf, freeCells, emptyCascades } = facts;
  const { cascades, piles, firstFiller } = shape;
  // A space that only a king may fill is no help in moving a run.
  const helpers = firstFiller ? 0 : emptyCascades;
  const room = (freeCells + 1) << helpers;
  const roomInSpace = emptyCascades ? room >> min(helpers, 1) : 0;
  let freeCell = cascades;
  let emptyCascade = 0;
  if (freeCells) while (tops[freeCell] !== CELL) freeCell++;
  if (emptyCascades) while (tops[emptyCascade] !== TABLE) emptyCascade++;

  let length = 0;
  for (let from = 0; from < piles; from++) {
    let card = tops[from];
    if (card >= TABLE) continue;
    if (isDue(card)) list[length++] = packMove(from, FOUNDATION, 1);
    if (freeCells && from < cascades) list[length++] = packMove(from, freeCell, 1);
    for (let count = 1; count <= room; count++) {
      const first = firstParent(card);
      const second = secondParent(card);
      if (isExposed(first)) list[length++] = packMove(from, cascadeOf[first], count);
      if (isExposed(second) && second !== first) list[length++] = packMove(from, cascadeOf[second], count);
      const below = under[card];
      if (count <= roomInSpace && below !== TABLE && card >= firstFiller)
        list[length++] = packMove(from, emptyCascade, count);
      if (!fitsOn(card, below)) break;
      card = below;
    }
  }
  return length;
}

// Facts about the board that the moves and the features all need, gathered in one pass.
import type { Card } from '../rules/card.js';
import {
  CELL,
  lowestDue,
  FIRST_CELL,
  firstParent,
  fitsOn,
  FOUNDATION,
  level,
  secondParent,
  TABLE,
  tops,
  under,
} from './board.js';
import { min } from './branchless.js';

/** The `dig` of a card that is home or does not exist, and of one in a cell. */
export const GONE = 63;
export const IN_CELL = 62;

/** By card: its cascade. */
export const cascadeOf = new Uint8Array(64);
/** By card: how many cards lie on it. */
export const coverOf = new Uint8Array(64);
/** By card: how many runs lie on its own run. A lone card is a run of one. */
export const digOf = new Uint8Array(64);
const digWords = new Int32Array(digOf.buffer);
/** By card: the lowest among it and the cards under it. */
export const lowestAt = new Uint8Array(64).fill(TABLE);

/** The highest card of every run, cascade after cascade, each from the top down. */
export const heads = new Uint8Array(53);
/** By cascade, and one more: where its runs start in `heads`. */
export const firstHead = new Uint8Array(9);

export const totals = {
  freeCells: 0,
  emptyCascades: 0,
  /** The level of the lowest card that is not home. Features measure ranks from here. */
  front: 0,
};

/** How deep the nearer of the card's two parents lies. */
export const parentDig = (card: Card): number => min(digOf[firstParent(card)], digOf[secondParent(card)]);

const stack = new Uint8Array(52);

export function survey(): void {
  for (let word = 0; word < 14; word++) digWords[word] = GONE * 0x01010101;
  let runs = 0;
  let emptyCascades = 0;
  for (let cascade = 0; cascade < FIRST_CELL; cascade++) {
    const first = runs;
    let height = 0;
    for (let card = tops[cascade]; card !== TABLE; card = under[card]) {
      cascadeOf[card] = cascade;
      coverOf[card] = height;
      digOf[card] = runs - first;
      stack[height++] = heads[runs] = card;
      runs += 1 - fitsOn(card, under[card]);
    }
    firstHead[cascade + 1] = runs;
    if (!height) emptyCascades++;
    for (let lowest = TABLE; height--;) lowestAt[stack[height]] = lowest = min(lowest, stack[height]);
  }
  let freeCells = 0;
  for (let cell = FIRST_CELL; cell < FOUNDATION; cell++) {
    freeCells += +(tops[cell] === CELL);
    digOf[tops[cell]] = IN_CELL;
  }
  totals.freeCells = freeCells;
  totals.emptyCascades = emptyCascades;
  totals.front = level(lowestDue());
}

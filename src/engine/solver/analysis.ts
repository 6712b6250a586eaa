// Facts about the board that the moves and the features all need, gathered in one pass.
import type { Card } from '../rules/card.js';
import {
  board,
  CELL,
  firstParent,
  fitsOn,
  rankIndex,
  lowestDue,
  secondParent,
  shape,
  TABLE,
} from './board.js';
import { min } from './branchless.js';

/** The `digOf` a card that is home or does not exist, and of one in a cell. */
const GONE = 63;
export const IN_CELL = 62;

/** V8 keeps arrays of up to 64 bytes on its heap, where they can move, and so are slower to reach. */
const byteTable = (): Uint8Array => new Uint8Array(80);

export const facts = {
  /** By card: its cascade. */
  cascadeOf: byteTable(),
  /** By card: how many cards lie on it. */
  coverOf: byteTable(),
  /** By card: how many runs lie on its own run. A lone card is a run of one. */
  digOf: byteTable(),
  /** By card: the lowest among it and the cards under it. */
  lowestAt: byteTable().fill(TABLE),
  /** The highest card of every run, cascade after cascade, each from the top down. */
  heads: byteTable(),
  /** By cascade, and one more: where its runs start in `heads`. */
  firstHead: byteTable(),
  freeCells: 0,
  emptyCascades: 0,
  /** The rank index of the lowest card that is not home. Features measure ranks from here. */
  lowestRank: 0,
};

/** Clearing `digOf` by words is faster than `fill` at this size. */
const scratch = { digWords: new Int32Array(facts.digOf.buffer), stack: byteTable() };

const REACH = byteTable().map((_, dig) => (dig >= IN_CELL ? dig - IN_CELL + 4 : min(dig, 3)));

/** How near the card's nearer parent is: 0 to 3 under that many runs or more, 4 in a cell, 5 gone. */
export const parentReach = (card: Card): number =>
  REACH[min(facts.digOf[firstParent(card)], facts.digOf[secondParent(card)])];

/** Only the facts that `listMoves` needs: which cards are exposed, and how much room there is. */
export function analyseTops(): void {
  const { tops } = board;
  const { cascadeOf, digOf } = facts;
  const { digWords } = scratch;
  const { cascades, piles } = shape;
  for (let word = 0; word < 14; word++) digWords[word] = GONE * 0x01010101;
  let emptyCascades = 0;
  for (let cascade = 0; cascade < cascades; cascade++) {
    emptyCascades += +(tops[cascade] === TABLE);
    cascadeOf[tops[cascade]] = cascade;
    digOf[tops[cascade]] = 0;
  }
  let freeCells = 0;
  for (let cell = cascades; cell < piles; cell++) {
    freeCells += +(tops[cell] === CELL);
    digOf[tops[cell]] = IN_CELL;
  }
  facts.freeCells = freeCells;
  facts.emptyCascades = emptyCascades;
}

export function analyseBoard(): void {
  analyseTops();
  const { tops, under } = board;
  const { cascadeOf, coverOf, digOf, lowestAt, heads, firstHead } = facts;
  const { stack } = scratch;
  const { cascades } = shape;
  let runs = 0;
  for (let cascade = 0; cascade < cascades; cascade++) {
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
    for (let lowest = TABLE; height--;) lowestAt[stack[height]] = lowest = min(lowest, stack[height]);
  }
  facts.lowestRank = rankIndex(lowestDue());
}

// The one board that every search works on. A search loads it afresh for each node, so searches can take turns.
import type { Card } from '../rules/card.js';
import { FOUNDATIONS, type Pile, sourcesOf } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { min } from './branchless.js';

/** What a card can rest on besides a card. All three are past the last card, and no card stacks on them. */
export const TABLE = 60;
export const CELL = 61;
export const HOME = 62;

export const FIRST_CELL = 8;
/** As a move's destination, the card's own foundation. */
export const FOUNDATION = 12;

export const BOARD_WORDS = 17;
/** The first words hold `under`, which is the same however the cascades and cells are ordered. */
export const IDENTITY_WORDS = 13;

const words = new Int32Array(BOARD_WORDS);
/** What each card rests on. */
const under = new Uint8Array(words.buffer, 0, 52);
/** The exposed card of each cascade and cell, or TABLE or CELL if it is empty. */
const tops = new Uint8Array(words.buffer, 52, 12);
/** The card that each suit's foundation needs next, or 52 and up once it is full. */
const due = new Uint8Array(words.buffer, 64, 4);

/** Unpack this before a loop: V8 then fixes the arrays' addresses, and the loop runs about twice as fast. */
export const board = { words, under, tops, due };

/** A source, a destination and a number of cards, four bits each. */
export type PackedMove = number;

export const packMove = (from: Pile, to: Pile, count: number): PackedMove => from | (to << 4) | (count << 8);
export const sourceOf = (move: PackedMove): Pile => move & 15;
export const targetOf = (move: PackedMove): Pile => (move >> 4) & 15;
export const countOf = (move: PackedMove): number => move >> 8;

/** 0 for an ace. */
export const level = (card: Card): number => card >> 2;

/** The two cards that a card stacks on. Flipping either suit bit changes the colour. */
export const firstParent = (card: Card): Card => (card + 4) ^ 1;
export const secondParent = (card: Card): Card => (card + 4) ^ 2;
/** 1 or 0. Without a branch, because the processor cannot guess which. */
export const fitsOn = (card: Card, below: Card): number => +((((card + 4) ^ below) - 1) >>> 1 === 0);

export const isDue = (card: Card): boolean => due[card & 3] === card;

/** Whether the card would go home by itself if it were exposed. */
export const isSafe = (card: Card): boolean =>
  isDue(card) && (card < 8 || min(due[(card & 3) ^ 1], due[(card & 3) ^ 2]) >= (card & ~3));

export const lowestDue = (): Card => min(min(due[0], due[1]), min(due[2], due[3]));

export const isCleared = (): boolean => lowestDue() >= 52;

export function setUp(position: Position): void {
  under.fill(HOME);
  for (let pile = 0; pile < FOUNDATION; pile++) {
    tops[pile] = pile < FIRST_CELL ? TABLE : CELL;
    for (const card of position.piles[sourcesOf(position.rules)[pile]]) {
      under[card] = tops[pile];
      tops[pile] = card;
    }
  }
  for (let suit = 0; suit < 4; suit++) due[suit] = 4 * position.piles[FOUNDATIONS[suit]].length + suit;
}

function sendHome(pile: Pile): void {
  const card = tops[pile];
  tops[pile] = under[card];
  under[card] = HOME;
  due[card & 3] += 4;
}

function sendSafeCardsHome(): void {
  const { tops } = board;
  for (let pile = 0; pile < FOUNDATION; pile++) {
    if (isSafe(tops[pile])) {
      sendHome(pile);
      pile = -1;
    }
  }
}

export function applyMove(move: PackedMove): void {
  const from = sourceOf(move);
  const to = targetOf(move);
  if (to === FOUNDATION) sendHome(from);
  else {
    const top = tops[from];
    let head = top;
    for (let count = countOf(move); count > 1; count--) head = under[head];
    tops[from] = under[head];
    under[head] = tops[to];
    tops[to] = top;
  }
  sendSafeCardsHome();
}

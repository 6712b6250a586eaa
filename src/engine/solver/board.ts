// The one board that every search works on. A search loads it afresh for each node, so searches can take turns.
import type { Card } from '../rules/card.js';
import { dealCards } from '../rules/deal.js';
import { FIRST_CELL, FIRST_FOUNDATION, FOUNDATIONS, type Pile } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import { min } from './branchless.js';

/** What a card can rest on besides a card. All three are past the last card, and no card stacks on them. */
export const TABLE = 60;
export const CELL = 61;
export const HOME = 62;

/** No game of the family has more cascades and cells together. */
export const MOST_PILES = 16;
/** As a move's destination, the card's own foundation. */
export const FOUNDATION = MOST_PILES;

/** The rules in force, as small numbers. The board's piles count the cascades and then the cells, with no gap. */
export const shape = {
  cascades: 0,
  piles: 0,
  /** The suit bits in which a card differs from each of its parents: 1 and 2, or none if it builds by suit. */
  firstFlip: 0,
  secondFlip: 0,
  /** A card below this is safe whenever it can go home. */
  firstUnsafe: 0,
  /** The lowest card that may fill an empty cascade. */
  firstFiller: 0,
};

export function useRules({ cascades, cells, builds, spaceTakes }: Rules): void {
  const bySuit = builds === 'sameSuit';
  shape.cascades = cascades;
  shape.piles = cascades + cells;
  shape.firstFlip = bySuit ? 0 : 1;
  shape.secondFlip = bySuit ? 0 : 2;
  shape.firstUnsafe = bySuit ? 52 : 8;
  shape.firstFiller = spaceTakes === 'king' ? 48 : 0;
}

export const BOARD_WORDS = 18;
/** The first words hold `under`, which is the same however the cascades and cells are ordered. */
export const IDENTITY_WORDS = 13;

const words = new Int32Array(BOARD_WORDS);
/** What each card rests on. */
const under = new Uint8Array(words.buffer, 0, 52);
/** The exposed card of each cascade and cell, or TABLE or CELL if it is empty. */
const tops = new Uint8Array(words.buffer, 52, MOST_PILES);
/** The card that each suit's foundation needs next, or 52 and up once it is full. */
const due = new Uint8Array(words.buffer, 52 + MOST_PILES, 4);

/** Unpack this before a loop: V8 then fixes the arrays' addresses, and the loop runs about twice as fast. */
export const board = { words, under, tops, due };

/** Saves or restores `board.words`. At this size a loop is faster than `set`. */
export function copyBoard(from: Int32Array, to: Int32Array): void {
  for (let word = 0; word < BOARD_WORDS; word++) to[word] = from[word];
}

/** A source, a destination and a number of cards, five bits each. */
export type PackedMove = number;

export const packMove = (from: Pile, to: Pile, count: number): PackedMove => from | (to << 5) | (count << 10);
export const sourceOf = (move: PackedMove): Pile => move & 31;
export const targetOf = (move: PackedMove): Pile => (move >> 5) & 31;
export const countOf = (move: PackedMove): number => move >> 10;

/** 0 for an ace. */
export const rankIndex = (card: Card): number => card >> 2;

/** The cards that a card stacks on. Where cards build by suit, they are one and the same. */
export const firstParent = (card: Card): Card => (card + 4) ^ shape.firstFlip;
export const secondParent = (card: Card): Card => (card + 4) ^ shape.secondFlip;
export const firstChild = (card: Card): Card => (card - 4) ^ shape.firstFlip;
export const secondChild = (card: Card): Card => (card - 4) ^ shape.secondFlip;
/** 1 if `card` stacks on `below`, else 0. It has no branch, because the processor would often mispredict one. */
export const fitsOn = (card: Card, below: Card): number =>
  +(firstParent(card) === below) | +(secondParent(card) === below);

export const isDue = (card: Card): boolean => due[card & 3] === card;

/** Whether the card would go home by itself if it were exposed. */
export const isSafe = (card: Card): boolean =>
  isDue(card) && (card < shape.firstUnsafe || min(due[(card & 3) ^ 1], due[(card & 3) ^ 2]) >= (card & ~3));

export const lowestDue = (): Card => min(min(due[0], due[1]), min(due[2], due[3]));

export const isCleared = (): boolean => lowestDue() >= 52;

/** The game's number for one of the board's piles. */
export const gamePile = (pile: Pile): Pile =>
  pile < shape.cascades ? pile : pile < FOUNDATION ? FIRST_CELL + pile - shape.cascades : FIRST_FOUNDATION;

function clear(rules: Rules): void {
  useRules(rules);
  under.fill(HOME);
  tops.fill(CELL).fill(TABLE, 0, shape.cascades);
  for (let suit = 0; suit < 4; suit++) due[suit] = suit;
}

function place(pile: Pile, card: Card): void {
  under[card] = tops[pile];
  tops[pile] = card;
}

export function setUp(position: Position): void {
  clear(position.rules);
  for (let pile = 0; pile < shape.piles; pile++) {
    for (const card of position.piles[gamePile(pile)]) place(pile, card);
  }
  for (let suit = 0; suit < 4; suit++) due[suit] += 4 * position.piles[FOUNDATIONS[suit]].length;
}

const placeDealt = (pile: Pile, card: Card): void =>
  place(pile < FIRST_CELL ? pile : pile - FIRST_CELL + shape.cascades, card);

/** As `setUp(deal(number, rules))`, without building the position, which takes longer than a short proof. */
export function dealOnBoard(number: number, rules: Rules): void {
  clear(rules);
  dealCards(number, rules, placeDealt);
}

function sendHome(pile: Pile): void {
  const card = tops[pile];
  tops[pile] = under[card];
  under[card] = HOME;
  due[card & 3] += 4;
}

function sendSafeCardsHome(): void {
  const { tops } = board;
  const { piles } = shape;
  for (let pile = 0; pile < piles; pile++) {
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

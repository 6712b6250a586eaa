// Frozen: any change here changes the puzzles. docs/solver.md describes the candidates.
import { type Card, DECK, rankOf, suitOf } from '../rules/card.js';
import { FIRST_CELL, homeOf } from '../rules/pile.js';
import { emptyPiles, type Position } from '../rules/position.js';
import { rulesOf, stacksOn, STANDARD } from '../rules/rules.js';
import { playSafeCards } from '../rules/safe-cards.js';
import { winInOf } from './numbers.js';

/** A whole number from 0 up to, but not including, the limit. */
type Random = (limit: number) => number;

const { cascades: CASCADES } = STANDARD;
/**
 * Each puzzle draws its number of cells from these; the last is only for short puzzles. With more cells, many first
 * moves would win alike.
 */
const CELL_COUNTS = [1, 0, 1, 2];
/** From this many moves on, candidates are tighter, or proving them would keep a phone busy for seconds. */
const LONG = 7;

/** The generator sfc32. Its 128 bits of state keep the sequences of a million seeds from running into each other. */
function seededRandom(seed: number): Random {
  let [a, b, c, counter] = [0, seed, 0x46436c6c, 1];
  const random: Random = (limit) => {
    const sum = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) % limit;
  };
  // The first results of neighbouring seeds are alike.
  for (let i = 0; i < 16; i++) random(1);
  return random;
}

const takeAny = <Item>(items: Item[], random: Random): Item => items.splice(random(items.length), 1)[0];

/** Leaves `cardCount` cards in play, and deals them from the highest down, so that none lies above a lower one. */
function dealInOrder(cardCount: number, filledCells: number, random: Random): Card[][] {
  const homeBySuit = [9, 9, 9, 9];
  for (let left = 16; left < cardCount; left++) homeBySuit[random(4)]--;
  const piles = emptyPiles();
  const cards: Card[] = [];
  for (const card of DECK) {
    if (rankOf(card) <= homeBySuit[suitOf(card)]) piles[homeOf(card)].push(card);
    else cards.unshift(card);
  }
  for (let cell = 0; cell < filledCells; cell++) piles[FIRST_CELL + cell].push(takeAny(cards, random));
  // Every cascade gets two cards at least.
  const targets = cards.map((_, index) => (index < 2 * CASCADES ? index % CASCADES : random(CASCADES)));
  for (const card of cards) piles[takeAny(targets, random)].push(card);
  return piles;
}

/** A blocker lies above a lower rank, and not on a card that it stacks on. Each takes about one move to clear. */
function countBlockers(piles: Card[][]): number {
  let count = 0;
  for (const cards of piles.slice(0, CASCADES)) {
    let lowest = rankOf(cards[0]);
    for (let i = 1; i < cards.length; i++) {
      if (rankOf(cards[i]) > lowest && !stacksOn(STANDARD, cards[i], cards[i - 1])) count++;
      lowest = Math.min(lowest, rankOf(cards[i]));
    }
  }
  return count;
}

function swapTwoCards(piles: Card[][], random: Random): void {
  const [first, second] = [piles[random(CASCADES)], piles[random(CASCADES)]];
  const [i, j] = [random(first.length), random(second.length)];
  [first[i], second[j]] = [second[j], first[i]];
}

/** The endless sequence of positions that a puzzle is chosen from. In none of them is a card safe to go home. */
export function* candidatesOf(number: number): Generator<Position, never> {
  const random = seededRandom(number);
  const winIn = winInOf(number);
  const cells = CELL_COUNTS[random(winIn >= LONG ? 3 : 4)];
  const rules = rulesOf('freecell', cells);
  for (;;) {
    // No more than one cell is free.
    const piles = dealInOrder(17 + winIn, Math.max(cells - 1, 0), random);
    // With one blocker fewer than there are moves, a move may have to be spent on making room.
    const blockers = winIn - (cells && winIn >= LONG ? 0 : random(2));
    for (let swaps = 0; swaps < 40 && countBlockers(piles) < blockers; swaps++) swapTwoCards(piles, random);
    const position = { rules, piles };
    if (countBlockers(piles) === blockers && !playSafeCards(position).autoPlayed.length) yield position;
  }
}

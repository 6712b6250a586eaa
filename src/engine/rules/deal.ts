import { type Card, DECK } from './card.js';
import { FIRST_CELL, type Pile } from './pile.js';
import { emptyPiles, type Position } from './position.js';
import { type Rules, STANDARD } from './rules.js';

export const LAST_DEAL = 2 ** 33 - 1;
/** Random and daily games come from the deals that Windows offered. */
export const LAST_COMMON_DEAL = 1_000_000;

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= LAST_DEAL;

const isDigit = (code: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps each script's digits together, from zero to nine. */
function latinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (isDigit(code - before - 1)) before++;
  return String(before % 10);
}

/** A deal as apps and our own sentences name it: `FreeCell Game #617`, `This is deal 617.` */
const NAMED_DEAL =
  /^\s*(?:this is )?(?:(?:freecell|deal|game|number|no\.?)[: ]*)+(.{1,20}?)(?: is on the table)?\.?\s*$/i;

/** Reads a deal number as people type it: `#617`, `Deal 617`, `0617`, `11,982`, `11 982`, in the digits of any script. */
export function parseDealNumber(value: unknown): number | undefined {
  if (typeof value === 'string') {
    // Text copied from a right-to-left page has invisible marks of direction.
    const text = value
      .normalize('NFKC')
      .replace(/\p{Bidi_C}/gu, '')
      .replace(/\p{Nd}/gu, latinDigit)
      .replace(NAMED_DEAL, '$1');
    // Separators must cut the number into thousands, or "1.5" would be deal 15.
    const match = /^#? ?(\d+|[1-9]\d{0,2}([,. '\u2019\u060c\u066c])\d{3}(?:\2\d{3})*)$/.exec(text.trim());
    value = match && Number(match[1].replace(/\D/g, ''));
  }
  return isDealNumber(value) ? value : undefined;
}

export const nextSeed = (seed: number): number => (Math.imul(seed, 214013) + 2531011) >>> 0;

/** Windows' random number below 2^31, and FreeCell Pro's extension of it above. */
export function drawOf(number: number, seed: number): number {
  const high = seed >>> 16;
  return number < 2 ** 31 ? high & 0x7fff : number < 2 ** 32 ? high | 0x8000 : high + 1;
}

/** Takes a card out of the deck, and fills the gap with the last one. */
export function takeCard(deck: Card[], index: number): Card {
  const card = deck[index];
  deck[index] = deck[deck.length - 1];
  deck.pop();
  return card;
}

/** The pile that a card is dealt to, after `dealt` others. */
export function dealtTo({ cascades, dealtToCells }: Rules, dealt: number): Pile {
  const toCascades = DECK.length - dealtToCells.length;
  return dealt < toCascades ? dealt % cascades : FIRST_CELL + dealtToCells[dealt - toCascades];
}

/** Calls `put` with each card of a deal in turn. */
export function dealCards(number: number, rules: Rules, put: (pile: Pile, card: Card) => void): void {
  const deck = [...DECK];
  let seed = number >>> 0;
  for (let dealt = 0; deck.length; dealt++) {
    seed = nextSeed(seed);
    put(dealtTo(rules, dealt), takeCard(deck, drawOf(number, seed) % deck.length));
  }
}

export function deal(number: number, rules = STANDARD): Position {
  const piles = emptyPiles();
  dealCards(number, rules, (pile, card) => piles[pile].push(card));
  return { rules, piles };
}

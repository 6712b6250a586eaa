import { DECK } from './card.js';
import { FIRST_CELL } from './pile.js';
import { emptyPiles, type Position } from './position.js';
import { STANDARD } from './rules.js';

export const LAST_DEAL = 2 ** 33 - 1;
/** Random and daily games come from the deals that Windows offered. */
export const LAST_COMMON_DEAL = 1_000_000;

export const isDealNumber = (value: unknown): value is number =>
  Number.isInteger(value) && (value as number) >= 1 && (value as number) <= LAST_DEAL;

/** Reads a deal number as people type it: `#617`, `0617`, `11,982`, `11 982`, full-width digits. */
export function parseDealNumber(value: unknown): number | undefined {
  if (typeof value === 'string') {
    // Separators must cut the number into thousands, or "1.5" would be deal 15.
    const match = /^#? ?(\d+|[1-9]\d{0,2}([,. '\u2019])\d{3}(?:\2\d{3})*)$/.exec(
      value.normalize('NFKC').trim(),
    );
    value = match && Number(match[1].replace(/\D/g, ''));
  }
  return isDealNumber(value) ? value : undefined;
}

/** Windows' shuffle below 2^31, and FreeCell Pro's extension of it above. */
export function deal(number: number, rules = STANDARD): Position {
  const deck = [...DECK];
  const piles = emptyPiles();
  const toCascades = DECK.length - rules.dealtToCells.length;
  let seed = number >>> 0;
  for (let dealt = 0; deck.length; dealt++) {
    seed = (Math.imul(seed, 214013) + 2531011) >>> 0;
    const high = seed >>> 16;
    const draw = number < 2 ** 31 ? high & 0x7fff : number < 2 ** 32 ? high | 0x8000 : high + 1;
    const index = draw % deck.length;
    const pile =
      dealt < toCascades ? dealt % rules.cascades : FIRST_CELL + rules.dealtToCells[dealt - toCascades];
    piles[pile].push(deck[index]);
    deck[index] = deck[deck.length - 1];
    deck.pop();
  }
  return { rules, piles };
}

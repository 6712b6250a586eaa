import { type Card, DECK } from './card.js';
import { dealtTo, drawOf, nextSeed, takeCard } from './deal.js';
import type { Position } from './position.js';

/** 3115528533 * 214013 is 1, mod 2^32. */
const previousSeed = (seed: number): number => Math.imul(seed - 2531011, 3115528533) >>> 0;

/**
 * Whether a first seed could give these picks, judged by its low 18 bits, which never depend on the higher ones.
 * They hold a draw's last two bits, and a pick shows one of those if the deck is even, both if it divides by 4.
 */
function lowBitsFit(seed: number, added: number, picks: readonly number[]): boolean {
  for (let dealt = 2; dealt < picks.length; dealt += 2) {
    seed = nextSeed(nextSeed(seed));
    if (((seed >>> 16) + added - picks[dealt]) & (dealt % 4 ? 1 : 3)) return false;
  }
  return true;
}

function drawsFit(number: number, seed: number, picks: readonly number[]): boolean {
  for (let dealt = 1; dealt < picks.length; dealt++) {
    seed = nextSeed(seed);
    if (drawOf(number, seed) % (DECK.length - dealt) !== picks[dealt]) return false;
  }
  return true;
}

/** A deal that begins with these cards, in the order dealt. Eight are enough to leave one, as a rule. */
export function dealBeginning(cards: readonly Card[]): number | null {
  const deck = [...DECK];
  const picks = cards.map((card) => {
    const index = deck.indexOf(card);
    takeCard(deck, index);
    return index;
  });
  // From deal 2^32 on, 1 is added to each draw.
  for (const added of [0, 1]) {
    for (let low = 0; low < 2 ** 16; low++) {
      if (!lowBitsFit(((picks[0] - added) << 16) | low, added, picks)) continue;
      for (let draw = picks[0] || added * DECK.length; draw < 2 ** 16 + added; draw += DECK.length) {
        const seed = ((draw - added) << 16) | low;
        const start = previousSeed(seed);
        // Below 2^32, the top bit of a deal's number shows only as the top bit of its draws.
        const number = added ? 2 ** 32 + start : (start & 0x7fffffff) + (draw & 0x8000) * 2 ** 16;
        if (drawsFit(number, seed, picks) && number) return number;
      }
    }
  }
  return null;
}

/** The number of an opening position, found by running the shuffle backwards. */
export function findDeal({ rules, piles }: Position): number | null {
  const left = piles.map((cards) => [...cards]);
  const cards = DECK.flatMap((dealt) => left[dealtTo(rules, dealt)].shift() ?? []);
  return cards.length === DECK.length ? dealBeginning(cards) : null;
}

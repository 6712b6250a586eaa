import { type Card, isRed, rankOf } from './card.js';
import { FOUNDATIONS, homeOf, sourcesOf } from './pile.js';
import { type Position, topCard, transfer } from './position.js';

export const canGoHome = (position: Position, card: Card): boolean =>
  position.piles[homeOf(card)].length === rankOf(card) - 1;

/**
 * Windows' rule for a safe card. Published solutions leave these moves out, so they depend on it exactly. Where
 * cards build by suit, any card that can go home is safe.
 */
function isSafe(position: Position, card: Card): boolean {
  const rank = rankOf(card);
  const otherColour = isRed(card) ? [0, 3] : [1, 2];
  return (
    canGoHome(position, card) &&
    (position.rules.builds === 'sameSuit' ||
      rank <= 2 ||
      otherColour.every((suit) => position.piles[FOUNDATIONS[suit]].length >= rank - 1))
  );
}

/** Sends safe cards home, lowest first, until none is left. */
export function playSafeCards(position: Position): { position: Position; autoPlayed: Card[] } {
  const autoPlayed: Card[] = [];
  const sources = sourcesOf(position.rules);
  for (;;) {
    const tops = sources.map((pile) => topCard(position, pile));
    const safe = tops.filter((card): card is Card => card !== undefined && isSafe(position, card));
    if (!safe.length) return { position, autoPlayed };
    const card = Math.min(...safe);
    position = transfer(position, sources[tops.indexOf(card)], homeOf(card), 1);
    autoPlayed.push(card);
  }
}

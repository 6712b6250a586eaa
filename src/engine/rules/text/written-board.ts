import { cardOf, DECK, formatCard, RANKS, SUITS } from '../card.js';
import { cascadesOf, cellsOf, homeOf } from '../pile.js';
import { emptyPiles, type Position } from '../position.js';
import type { Rules } from '../rules.js';
import { formatBoard } from './board-writer.js';

const cardsNamed = (words: readonly string[]) =>
  words.flatMap((word) => DECK.filter((card) => formatCard(card) === word));

/**
 * The exact inverse of `formatBoard`, for saved games and links: any text that it would not have written for a
 * whole deck under these rules gives nothing. Text from people goes to src/engine/readers.
 */
export function parseWrittenBoard(text: string, rules: Rules): Position | undefined {
  const [homes, cells = [], ...cascades] = text.split('\n').map((line) => line.split(' ').slice(1));
  const piles = emptyPiles();
  for (const [suit, , top] of homes) {
    for (let rank = 1; rank <= RANKS.indexOf(top) + 1 && SUITS.includes(suit); rank++) {
      const card = cardOf(rank, SUITS.indexOf(suit));
      piles[homeOf(card)].push(card);
    }
  }
  cellsOf(rules).forEach((pile, index) => (piles[pile] = cardsNamed([cells[index]])));
  cascadesOf(rules).forEach((pile) => (piles[pile] = cardsNamed(cascades[pile] ?? [])));

  const position = { rules, piles };
  const cards = piles.flat();
  const isOneDeck = cards.length === DECK.length && new Set(cards).size === DECK.length;
  return isOneDeck && formatBoard(position) === text ? position : undefined;
}

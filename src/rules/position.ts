import { type Card, stacksOn } from './card.js';
import { CASCADES, CELLS, isFoundation, type Pile, SOURCES } from './pile.js';

/** The cards of each of the 16 piles, buried card first. Plain data, so it can be sent to a worker. */
export type Position = readonly (readonly Card[])[];

export const topCard = (position: Position, pile: Pile): Card | undefined => position[pile].at(-1);
export const isEmpty = (position: Position, pile: Pile): boolean => position[pile].length === 0;
export const isWon = (position: Position): boolean => SOURCES.every((pile) => isEmpty(position, pile));

/** How many cards at the top of the pile are in order, and so can be picked up together. */
export function runLength(position: Position, pile: Pile): number {
  const cards = position[pile];
  if (isFoundation(pile) || !cards.length) return 0;
  let start = cards.length - 1;
  while (start > 0 && stacksOn(cards[start], cards[start - 1])) start--;
  return cards.length - start;
}

/** The longest run that can move to a cascade. An empty destination cannot help to move it. */
export function runLimit(position: Position, to: Pile): number {
  const cells = CELLS.filter((pile) => isEmpty(position, pile)).length;
  const cascades = CASCADES.filter((pile) => pile !== to && isEmpty(position, pile)).length;
  return (cells + 1) * 2 ** cascades;
}

/** Moves cards without asking whether the rules allow it. */
export function transfer(position: Position, from: Pile, to: Pile, count: number): Position {
  const piles = [...position];
  piles[to] = [...position[to], ...position[from].slice(-count)];
  piles[from] = position[from].slice(0, -count);
  return piles;
}

import { type Card, suitOf } from './card.js';

/** 0-7 are the cascades, 8-11 the cells, 12-15 the foundations in suit order. */
export type Pile = number;

export const CASCADES: readonly Pile[] = [0, 1, 2, 3, 4, 5, 6, 7];
export const CELLS: readonly Pile[] = [8, 9, 10, 11];
export const FOUNDATIONS: readonly Pile[] = [12, 13, 14, 15];
/** The piles that a card can leave. */
export const SOURCES: readonly Pile[] = [...CASCADES, ...CELLS];
export const PILES: readonly Pile[] = [...SOURCES, ...FOUNDATIONS];
/** As they lie on the table: the top row, then the cascades. */
export const READING_ORDER: readonly Pile[] = [...CELLS, ...FOUNDATIONS, ...CASCADES];

export const isCascade = (pile: Pile): boolean => pile < 8;
export const isCell = (pile: Pile): boolean => pile >= 8 && pile < 12;
export const isFoundation = (pile: Pile): boolean => pile >= 12;
export const homeOf = (card: Card): Pile => FOUNDATIONS[suitOf(card)];

export function formatPile(pile: Pile): string {
  if (isCascade(pile)) return `cascade-${pile + 1}`;
  if (isCell(pile)) return `cell-${pile - 7}`;
  return `foundation-${['clubs', 'diamonds', 'hearts', 'spades'][pile - 12]}`;
}

import { type Card, suitOf } from './card.js';
import { MOST_CASCADES, MOST_CELLS, type Rules } from './rules.js';

/** Cascades, then cells, then foundations in suit order. A pile has the same number under all rules. */
export type Pile = number;

export const FIRST_CELL: Pile = MOST_CASCADES;
export const FIRST_FOUNDATION: Pile = FIRST_CELL + MOST_CELLS;

const row = (first: Pile, length: number): Pile[] => Array.from({ length }, (_, index) => first + index);

export const FOUNDATIONS: readonly Pile[] = row(FIRST_FOUNDATION, 4);
export const PILE_COUNT = FIRST_FOUNDATION + FOUNDATIONS.length;

export const cascadesOf = (rules: Rules): Pile[] => row(0, rules.cascades);
export const cellsOf = (rules: Rules): Pile[] => row(FIRST_CELL, rules.cells);
/** The piles that a card can leave. */
export const sourcesOf = (rules: Rules): Pile[] => [...cascadesOf(rules), ...cellsOf(rules)];
export const pilesOf = (rules: Rules): Pile[] => [...sourcesOf(rules), ...FOUNDATIONS];

export const isCascade = (pile: Pile): boolean => pile < FIRST_CELL;
export const isFoundation = (pile: Pile): boolean => pile >= FIRST_FOUNDATION;
export const isCell = (pile: Pile): boolean => !isCascade(pile) && !isFoundation(pile);
export const homeOf = (card: Card): Pile => FIRST_FOUNDATION + suitOf(card);

export function formatPile(pile: Pile): string {
  if (isCascade(pile)) return `cascade-${pile + 1}`;
  if (isCell(pile)) return `cell-${pile - FIRST_CELL + 1}`;
  return `foundation-${['clubs', 'diamonds', 'hearts', 'spades'][pile - FIRST_FOUNDATION]}`;
}

import type { Card } from './card.js';
import { cascadesOf, cellsOf, FOUNDATIONS, isFoundation, type Pile, PILE_COUNT } from './pile.js';
import { type Rules, stacksOn } from './rules.js';

/** Plain data, so it can be sent to a worker. */
export interface Position {
  readonly rules: Rules;
  /** The cards of each pile, buried card first. A pile that the rules do not have stays empty. */
  readonly piles: readonly (readonly Card[])[];
}

export const emptyPiles = (): Card[][] => Array.from({ length: PILE_COUNT }, () => []);

export const topCard = ({ piles }: Position, pile: Pile): Card | undefined => piles[pile].at(-1);
export const isEmpty = ({ piles }: Position, pile: Pile): boolean => piles[pile].length === 0;
export const isWon = ({ piles }: Position): boolean => FOUNDATIONS.every((pile) => piles[pile].length === 13);

export const emptyCells = (position: Position): Pile[] =>
  cellsOf(position.rules).filter((pile) => isEmpty(position, pile));
export const emptyCascades = (position: Position): Pile[] =>
  cascadesOf(position.rules).filter((pile) => isEmpty(position, pile));

/** How many cards at the top of the pile are in order, and so can be picked up together. */
export function runLength({ rules, piles }: Position, pile: Pile): number {
  const cards = piles[pile];
  if (isFoundation(pile) || !cards.length) return 0;
  let start = cards.length - 1;
  while (start > 0 && stacksOn(rules, cards[start], cards[start - 1])) start--;
  return cards.length - start;
}

/** The longest run that can move to a cascade. A space helps unless it is the destination, or only for kings. */
export function runLimit(position: Position, to?: Pile): number {
  const spaces =
    position.rules.spaceTakes === 'king' ? [] : emptyCascades(position).filter((pile) => pile !== to);
  return (emptyCells(position).length + 1) * 2 ** spaces.length;
}

/** Moves cards without asking whether the rules allow it. */
export function transfer({ rules, piles: before }: Position, from: Pile, to: Pile, count: number): Position {
  const piles = [...before];
  piles[to] = [...before[to], ...before[from].slice(-count)];
  piles[from] = before[from].slice(0, -count);
  return { rules, piles };
}

/** The deepest of a pile's top `count` cards, which leads them when they move. */
export const leadCard = ({ piles }: Position, pile: Pile, count: number): Card =>
  piles[pile][piles[pile].length - count];

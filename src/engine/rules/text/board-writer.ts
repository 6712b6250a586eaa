import { formatCard, RANKS, SUITS } from '../card.js';
import { cascadesOf, cellsOf, FOUNDATIONS } from '../pile.js';
import type { Position } from '../position.js';

/** Freecell Solver's board format. */
export function formatBoard(position: Position): string {
  const homes = [...'HCDS'].map((suit) => {
    const height = position.piles[FOUNDATIONS[SUITS.indexOf(suit)]].length;
    return `${suit}-${height ? RANKS[height - 1] : 0}`;
  });
  return [
    ['Foundations:', ...homes],
    ['Freecells:', ...cellsOf(position.rules).map((cell) => position.piles[cell].map(formatCard)[0] ?? '-')],
    ...cascadesOf(position.rules).map((cascade) => [':', ...position.piles[cascade].map(formatCard)]),
  ]
    .map((words) => words.join(' '))
    .join('\n');
}

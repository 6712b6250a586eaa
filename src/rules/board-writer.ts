import { formatCard, RANKS, SUITS } from './card.js';
import { CASCADES, CELLS, FOUNDATIONS } from './pile.js';
import type { Position } from './position.js';

/** Freecell Solver's board format. */
export function formatBoard(position: Position): string {
  const homes = [...'HCDS'].map((suit) => {
    const height = position[FOUNDATIONS[SUITS.indexOf(suit)]].length;
    return `${suit}-${height ? RANKS[height - 1] : 0}`;
  });
  return [
    ['Foundations:', ...homes],
    ['Freecells:', ...CELLS.map((cell) => position[cell].map(formatCard)[0] ?? '-')],
    ...CASCADES.map((cascade) => [':', ...position[cascade].map(formatCard)]),
  ]
    .map((words) => words.join(' '))
    .join('\n');
}

// Board text does not name its rules, but what `formatBoard` writes has one place for each cell of its game.
import { FOUNDATIONS } from '../../rules/pile.js';
import type { Position } from '../../rules/position.js';
import { hasFixedCells, MOST_CELLS } from '../../rules/rules.js';
import { isLikePuzzle } from './layouts/shapes.js';
import { isFilled } from './lines.js';
import type { Split } from './splits/split.js';

/**
 * The number of cells that a text in our own format shows, if it shows one. People and other programs leave empty
 * cells out, but not so that the line ends in a mark.
 */
export function countCellsShown(
  { cellsLine, tableau }: Split,
  { rules, piles }: Position,
): number | undefined {
  const isOurs = tableau.lines.filter(isFilled).every(({ label }) => label?.text === ':');
  if (!isOurs || cellsLine?.label?.text.toLowerCase() !== 'freecells:' || hasFixedCells(rules.variant))
    return;
  const { tokens } = cellsLine;
  if (!tokens.length) return isLikePuzzle(piles.slice(0, rules.cascades)) ? 0 : undefined;
  // Before any card is home, a lone mark is more likely how someone says "none".
  const saysNone = tokens.length === 1 && FOUNDATIONS.every((pile) => !piles[pile].length);
  return tokens.at(-1)?.text === '-' && !saysNone && tokens.length <= MOST_CELLS ? tokens.length : undefined;
}

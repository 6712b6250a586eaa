import { cascadesOf } from '../../engine/rules/pile.js';
import { deal } from '../../engine/rules/deal.js';
import { isStandard, rulesOf, STANDARD } from '../../engine/rules/rules.js';
import { type Level, LEVELS } from '../../engine/rules/verdict.js';
import { solve } from '../../engine/solver/search.js';
import { type Position, unwrap } from './position.js';

/**
 * Grades an opening position of standard FreeCell by the fewest cells with which a win was found. Both are null if
 * there is none. Throws RangeError for any other position.
 */
export function difficulty(position: Position): { level: Level | null; cells: number | null } {
  const { rules, piles } = unwrap(position);
  if (!isStandard(rules)) {
    throw new RangeError(
      `Only standard FreeCell has levels, not ${rules.variant} with ${rules.cells} cells.`,
    );
  }
  const opening = deal(1).piles;
  if (cascadesOf(STANDARD).some((pile) => piles[pile].length !== opening[pile].length)) {
    throw new RangeError(
      'Only an opening position has a level: cascades of 7, 7, 7, 7, 6, 6, 6 and 6 cards.',
    );
  }
  // A win with fewer cells is a win with more, so going down takes one proof of loss at most.
  let cells = null;
  for (let fewer = rules.cells; fewer >= 0; cells = fewer--) {
    const { status } = solve({ rules: rulesOf('freecell', fewer), piles }, { effort: 'quick' });
    if (status !== 'solved') break;
  }
  return { level: cells === null ? null : LEVELS[Math.max(cells - 1, 0)], cells };
}

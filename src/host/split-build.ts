// What only a split build needs: it keeps the first board from waiting for one part after another.
import { Lazy } from '../engine/lazy.js';
import { isStandard } from '../engine/rules/rules.js';
import { isGiven } from '../engine/rules/text/choice.js';
import { boardText, dealSearches, links } from '../game/dealing-jobs.js';
import { features } from '../game/features.js';
import { carriedBy, isDateLink } from '../game/links/carried.js';
import { puzzleMaker } from '../game/puzzle-maker.js';
import { puzzle } from '../table/puzzle/index.js';
import type { Given } from './elements/declared-element.js';
import { shortcuts, solver } from './ports.js';
import { solverPage } from './solver-page/lazy.js';

const quickWin = new Lazy(() => import('../engine/solver/quick-win.js'));

function partsForLink(address: string, given: Given): (Lazy<unknown> | undefined)[] {
  const value = carriedBy(address);
  if (value === undefined) return [];
  if (isDateLink(value)) return given.daily ? [links] : [];
  return given.links ? [links, features.find(({ opensLinks }) => opensLinks)?.module] : [];
}

/**
 * The parts that the first board will need. One that is missed here still loads when needed, a round trip later.
 */
function partsForCards(given: Given): Lazy<unknown>[] {
  if (given.puzzle) return [puzzle.module, dealSearches, puzzleMaker, solver];
  if (isGiven(given.board)) return [boardText];
  const isDaily = given.daily || isGiven(given.date);
  if (!isDaily && isGiven(given.dealNumber)) return [];
  if ([given.variant, given.cells, given.level].some(isGiven)) return [dealSearches, solver];
  return isDaily ? [dealSearches, quickWin] : [];
}

shortcuts.fetchAhead = ({ localName, ownerDocument }, given) => {
  const parts =
    localName === 'freecell-solver'
      ? [solverPage]
      : [...partsForCards(given), ...partsForLink(ownerDocument.URL, given)];
  for (const part of parts) part?.prefetch();
};

// Tries a quick win first, since the whole solver is three times the download and has a worker to start.
shortcuts.solve = async (position, effort, { signal, ...terms } = {}) => {
  if (solver.value || effort !== 'quick' || Object.keys(terms).length || !isStandard(position.rules)) return;
  const moves = (await quickWin.load()).findQuickWin(position);
  return moves && !signal?.aborted ? { status: 'solved', moves } : undefined;
};

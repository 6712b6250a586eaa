// A text can be a flawless spelling of one position and mean another. Only its cards can show that.
import type { Rules } from '../../rules/rules.js';
import { findDealBehind, isFromDeal } from './deal-behind.js';
import { reversed, saysBuriedFirst } from './layouts/backwards.js';
import { arrange, asRows } from './layouts/index.js';
import { type Arrangement, couldBeRows, isLikePuzzle } from './layouts/shapes.js';
import { withIndentsRestored } from './layouts/trimmed-rows.js';
import { oddsOfPlay } from './likelihood.js';
import type { Tableau } from './splits/split.js';

/** How many times likelier a reading must be to fit "clearly better". test/bench/readers.js shows what that costs. */
const MARGIN = 100;
/** More rival readings than this would not be looked through. */
const MOST_RIVALS = 3;
/** Bounds the searches for a rival's deal. */
const MOST_SEARCHES = 8;

function inOtherLayout({ layout }: Arrangement, tableau: Tableau, rules: Rules): Arrangement[] {
  if (layout === 'cascades' && !couldBeRows(tableau.lines, rules)) return [];
  return (layout === 'cascades' ? asRows(tableau, rules) : arrange(tableau, rules, true))
    .filter((way) => way.layout !== layout && !way.fault)
    .map((way) => ({ ...way, doubt: { key: 'boardLikeOtherLayout' } }));
}

/**
 * The readings that fit the cards clearly better than `way` does, the likeliest first, each with its doubt.
 * With `isAsWritten`, the caller vouches for which way the cascades run.
 */
export function findLikelier(
  way: Arrangement,
  tableau: Tableau,
  rules: Rules,
  isAsWritten: boolean,
): Arrangement[] {
  // A deck on one line has more piles than the cascades, and a puzzle was never played.
  if (way.cascades.length !== rules.cascades || isLikePuzzle(way.cascades)) return [];
  const turned =
    isAsWritten || saysBuriedFirst(tableau)
      ? []
      : [reversed(way, { key: 'boardUpwards' }), ...inOtherLayout(way, tableau, rules)];
  const own = oddsOfPlay(way.cascades, rules);
  const rivals = [...withIndentsRestored(way, tableau.lines), ...turned]
    .map((rival) => ({ rival, odds: oddsOfPlay(rival.cascades, rules) / own }))
    .filter(({ odds }) => odds > 1 / MARGIN ** 2)
    .sort((one, other) => other.odds - one.odds)
    .slice(0, MOST_SEARCHES);
  // A numbered deal outweighs any runs, for a rival or against it.
  const dealt = rivals.filter(
    ({ rival: { cascades }, odds }) =>
      // The search that does not need the first rows whole is slower, so it only settles close calls.
      isFromDeal(cascades, rules) || (odds > 1 / MARGIN && odds <= MARGIN && findDealBehind(cascades, rules)),
  );
  const likelier = dealt.length ? dealt : rivals.filter(({ odds }) => odds > MARGIN);
  if (!likelier.length || isFromDeal(way.cascades, rules)) return [];
  return likelier.slice(0, MOST_RIVALS).map(({ rival }) => rival);
}

import { deal, LAST_COMMON_DEAL, LAST_DEAL } from '../rules/deal.js';
import type { Rules } from '../rules/rules.js';
import type { Choice } from '../rules/text/choice.js';
import type { SolverTask } from '../solver-task.js';
import { candidatesFor, DAILY_ATTEMPTS, dailyCandidates } from './candidates.js';
import type { Day } from './day.js';
import { needsSearch, randomDeal } from './random.js';
import { findSuitable } from './suitable.js';
import { choiceOn } from './weekly.js';

/** Only a proof turns a deal down, so that a better or a slower solver agrees. */
export function* isPlayable(number: number, rules?: Rules): SolverTask<boolean> {
  return (yield { position: deal(number, rules), effort: 'quick' }).status !== 'unsolvable';
}

function* choosePlainDaily(day: Day): SolverTask<number> {
  for (const candidate of dailyCandidates(day)) if (yield* isPlayable(candidate)) return candidate;
  throw new Error('Every candidate for the daily deal is unwinnable.');
}

/** The deal number of a day. */
export function* chooseDaily(day: Day, asked: Choice): SolverTask<number> {
  const choice = choiceOn(day, asked);
  if (!needsSearch(choice)) return yield* choosePlainDaily(day);
  // Baker's Game with no cells is so seldom winnable that a day can run out of candidates. It then borrows
  // the next day's second suitable deal or, failing that, a later day's third, which those days never need.
  for (let later = 0; ; later++) {
    const candidates = candidatesFor(day + later, choice);
    const number = yield* findSuitable(choice, candidates, DAILY_ATTEMPTS, Math.min(later, 2));
    if (number) return number;
  }
}

/** Where suitable deals are rarer than one in this many, the first million has too few not to repeat. */
const COMMON_ATTEMPTS = 2000;

/** The number of a random deal that the solver has won, and that is of the level if one is chosen. */
export function* chooseWinnable(random: () => number, choice: Choice): SolverTask<number> {
  const candidates = (attempt: number): number =>
    randomDeal(random(), attempt < COMMON_ATTEMPTS ? LAST_COMMON_DEAL : LAST_DEAL);
  let number: number | undefined;
  while (!number) number = yield* findSuitable(choice, candidates, Infinity);
  return number;
}

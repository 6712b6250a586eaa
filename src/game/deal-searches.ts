// What the solver is asked before cards can be dealt. The first board of a numbered deal does without this file.
import { chooseDaily, chooseWinnable } from '../engine/deals/choose.js';
import { Lazy } from '../engine/lazy.js';
import { deal } from '../engine/rules/deal.js';
import type { SolverTask } from '../engine/solver-task.js';
import type { DealSearch, Found } from './request.js';

/** Only a page of puzzles fetches the code that makes them. */
export const puzzleMaker = new Lazy(() => import('../engine/puzzles/choose.js'));

export function* findDeal(
  search: Exclude<DealSearch, { kind: 'puzzle' }>,
  random: () => number,
): SolverTask<Found> {
  if (search.kind === 'daily') return { daily: yield* chooseDaily(search.day, search.choice) };
  if (search.kind === 'winnable') return { winnable: yield* chooseWinnable(random, search.choice) };
  const { status } = yield { position: deal(search.dealNumber, search.choice.rules), effort: 'quick' };
  return { scheduled: status === 'unsolvable' ? null : search.dealNumber };
}

export async function taskFor(search: DealSearch, random: () => number): Promise<SolverTask<Found>> {
  if (search.kind !== 'puzzle') return findDeal(search, random);
  const { choosePuzzle } = await puzzleMaker.load();
  function* makePuzzle(dealNumber: number): SolverTask<Found> {
    const { position: start, winIn } = yield* choosePuzzle(dealNumber);
    return { puzzle: { dealNumber, start, winIn } };
  }
  return makePuzzle(search.dealNumber);
}

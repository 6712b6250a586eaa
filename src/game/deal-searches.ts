// What the solver is asked before cards can be dealt. The first board of a numbered deal does without this file.
import { chooseDaily, chooseWinnable, isPlayable } from '../engine/deals/choose.js';
import { answerLater, type Solver, type SolverTask } from '../engine/solver-task.js';
import { takeFound } from './dealing.js';
import { puzzleMaker } from './puzzle-maker.js';
import { recall, remember } from './remembered-deals.js';
import type { DealSearch, Found, Pending } from './request.js';
import type { Tools } from './transition.js';

/** How often a long search tells how far it has got. */
const PROGRESS_MS = 700;

export function* findDeal(
  search: Exclude<DealSearch, { kind: 'puzzle' }>,
  random: () => number,
): SolverTask<Found> {
  if (search.kind === 'daily') return { daily: yield* chooseDaily(search.day, search.choice) };
  if (search.kind === 'winnable') return { winnable: yield* chooseWinnable(random, search.choice) };
  return {
    scheduled: (yield* isPlayable(search.dealNumber, search.choice.rules)) ? search.dealNumber : null,
  };
}

async function taskFor(search: DealSearch, random: () => number): Promise<SolverTask<Found>> {
  if (search.kind !== 'puzzle') return findDeal(search, random);
  const { choosePuzzle } = await puzzleMaker.load();
  function* makePuzzle(dealNumber: number): SolverTask<Found> {
    const { position: start, winIn } = yield* choosePuzzle(dealNumber);
    return { puzzle: { dealNumber, start, winIn } };
  }
  return makePuzzle(search.dealNumber);
}

/** The job of the stage `searching`. */
export async function find(
  search: DealSearch,
  pending: Pending,
  tools: Tools,
  signal: AbortSignal,
): Promise<void> {
  const { ports, apply } = tools;
  const { library } = tools.storage;
  const deals = new Set<string>();
  let toldAt = ports.clock.steady();
  const solve: Solver = (position, ...terms) => {
    if (ports.clock.steady() - toldAt > PROGRESS_MS) {
      toldAt = ports.clock.steady();
      apply((state) => ({ ...state, dealing: { stage: 'searching', pending, search, tried: deals.size } }));
    }
    deals.add(position.piles.join());
    return ports.solve(position, ...terms);
  };
  const recalled = recall(library, search);
  const found = recalled ?? (await answerLater(await taskFor(search, ports.random), solve, { signal }));
  if (!found) return;
  apply((state, world) => takeFound(state, world, pending, search, found));
  // Only a day's cards will be asked for again. The library is looked up now, since the storage key may have
  // changed to `none`.
  if (!recalled && pending.request.day !== undefined) remember(tools.storage.library, search, found);
}

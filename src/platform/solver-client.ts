import type { Solver } from '../game/ports.js';

/** On two cores a busy worker slows the first board, so the page's first search for par waits this long. */
const FIRST_BOARD_MS = 500;

let firstBoardDrawn: Promise<void> | undefined;
let loading: Promise<{ enqueue: Solver }> | undefined;

/** Fetches the solver, if the build has left it out. Rejects if that fails. */
export const loadSolver = (): Promise<{ enqueue: Solver }> => (loading ??= import('./solver-thread.js'));

/** Rejects if the solver cannot be fetched: any verdict in its place could change a daily. */
export const solve: Solver = async (position, effort, options) => {
  if (options?.priority === 'idle')
    await (firstBoardDrawn ??= new Promise((resolve) => setTimeout(resolve, FIRST_BOARD_MS)));
  if (options?.signal?.aborted) return;
  const { enqueue } = await loadSolver();
  return enqueue(position, effort, options);
};

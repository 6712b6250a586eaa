// Importing this file brings in the whole solver. The first board reaches it through ports.ts, which fetches it late.
import type { Solver } from '../../engine/solver-task.js';
import { queueFor } from './solver-queue.js';
import { runSearch } from './solver-thread.js';

/** On two cores a busy worker slows the first board, so the page's first search for par waits this long. */
const FIRST_BOARD_MS = 500;

/** One queue for all the page's elements, since they share one thread. */
const enqueue = queueFor(runSearch);
let firstBoardDrawn: Promise<void> | undefined;

export const solve: Solver = async (position, effort, options) => {
  if (options?.priority === 'idle')
    await (firstBoardDrawn ??= new Promise((resolve) => setTimeout(resolve, FIRST_BOARD_MS)));
  return enqueue(position, effort, options);
};

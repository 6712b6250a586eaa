import { queueFor } from './solver-queue.js';
import { runSearch } from './solver-thread.js';

/** One queue for all the page's elements, since they share one thread. */
export const solve = queueFor(runSearch);

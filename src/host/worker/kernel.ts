// The solver as a service. The build makes this file and its imports into one function: a worker runs its
// code, and a page that forbids workers calls it.
import { expose } from 'comlink';
import type { Position } from '../../engine/rules/position.js';
import type { Verdict } from '../../engine/rules/verdict.js';
import { search, type SearchOptions } from '../../engine/solver/search.js';
import { hasMadeLargeTables } from '../../engine/solver/shortest/prove.js';

// Re-exported so that the page and the worker share one copy of Comlink.
export { wrap } from 'comlink';

const SLICE_MS = 6;

let currentJob = 0;
let nodes = 0;

/** A resolved promise would never let a cancel in, and a timer idles for longer than a slice takes. */
const nextTask = (channel: MessageChannel): Promise<unknown> =>
  new Promise((resolve) => {
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(0);
  });

/** Runs one search at a time, so that the memory cap holds for the whole page. */
export const service = {
  /** Resolves with nothing if the job is cancelled or replaced. */
  async solve(job: number, position: Position, options: SearchOptions): Promise<Verdict | undefined> {
    currentJob = job;
    nodes = 0;
    const searching = search(position, options);
    const channel = new MessageChannel();
    try {
      // The wait comes first, or a row of short searches would hold the page like one long one.
      for (await nextTask(channel); currentJob === job; await nextTask(channel)) {
        for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
          const next = searching.next();
          if (next.done) return next.value;
          nodes = next.value;
        }
      }
    } finally {
      channel.port1.close();
    }
  },

  cancel(job: number): void {
    if (currentJob === job) currentJob = 0;
  },

  hasMadeLargeTables,

  /** The nodes searched so far. An answer also proves that the worker is alive. */
  progress: (): number => nodes,
};

export function serve(): void {
  expose(service);
}

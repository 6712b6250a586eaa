import type { Solver, SolveOptions } from '../../engine/solver-task.js';
import type { Position } from '../../engine/rules/position.js';
import type { Effort, Verdict } from '../../engine/rules/verdict.js';
import type { runSearch } from './solver-thread.js';

interface Job extends SolveOptions {
  readonly position: Position;
  readonly effort: Effort;
  finish(verdict?: Verdict): void;
}

const placeOf = ({ priority }: Job): number => [undefined, 'study', 'idle'].indexOf(priority);

/** Gives a thread one search at a time, the most urgent first. */
export function queueFor(run: typeof runSearch): Solver {
  /** The searches that wait, oldest first. */
  const jobs = new Set<Job>();
  let running: { job: Job; stopper: AbortController } | undefined;

  async function work(): Promise<void> {
    while (jobs.size) {
      const job = [...jobs].sort((a, b) => placeOf(a) - placeOf(b))[0];
      running = { job, stopper: new AbortController() };
      const { position, effort, maxNodes, within, mostMoves, sieve, onProgress } = job;
      const options = { effort, maxNodes, within, mostMoves, sieve };
      const verdict = await run(position, options, running.stopper.signal, onProgress);
      // A job that gave way to a more urgent one stays in the queue, and starts again.
      if (verdict) job.finish(verdict);
    }
    running = undefined;
  }

  return (position, effort, options = {}) =>
    new Promise((resolve) => {
      const { signal } = options;
      if (signal?.aborted) return resolve(undefined);
      const abandon = (): void => {
        job.finish();
        if (running?.job === job) running.stopper.abort();
      };
      const job: Job = {
        ...options,
        position,
        effort,
        finish(verdict) {
          jobs.delete(job);
          signal?.removeEventListener('abort', abandon);
          resolve(verdict);
        },
      };
      signal?.addEventListener('abort', abandon);
      jobs.add(job);
      if (!running) void work();
      else if (placeOf(job) < placeOf(running.job)) running.stopper.abort();
    });
}

import type { Position } from './rules/position.js';
import type { Effort, SearchTerms, Verdict } from './rules/verdict.js';

export interface SolveOptions extends SearchTerms {
  signal?: AbortSignal;
  /** A search gives way to those ahead of it: deals and hints (the default), then studies, then idle work. */
  priority?: 'study' | 'idle';
  onProgress?: (nodes: number) => void;
}

/** Resolves with nothing once the signal aborts. Rejects only if the solver's code cannot be fetched. */
export type Solver = (
  position: Position,
  effort: Effort,
  options?: SolveOptions,
) => Promise<Verdict | undefined>;

export interface Question extends SearchTerms {
  readonly position: Position;
  readonly effort: Effort;
}

/**
 * Reasoning that needs the solver: it yields questions and is handed the verdicts. As a generator, the same code
 * serves the engine, which answers at once, and the page, which asks its worker.
 */
export type SolverTask<Result> = Generator<Question, Result, Verdict>;

export function answerNow<Result>(task: SolverTask<Result>, solve: (question: Question) => Verdict): Result {
  let step = task.next();
  while (!step.done) step = task.next(solve(step.value));
  return step.value;
}

/** Resolves with nothing once the signal aborts. */
export async function answerLater<Result>(
  task: SolverTask<Result>,
  solve: Solver,
  options?: SolveOptions,
): Promise<Result | undefined> {
  let step = task.next();
  while (!step.done) {
    const { position, effort, ...terms } = step.value;
    const verdict = await solve(position, effort, { ...options, ...terms });
    if (!verdict) return;
    step = task.next(verdict);
  }
  return step.value;
}

import { answerNow, type SolverTask } from '../../engine/solver-task.js';
import type { Effort, SolveStatus } from '../../engine/rules/verdict.js';
import { solve as solvePiles } from '../../engine/solver/search.js';
import { checkOneOf, checkOptions, show } from './checks.js';
import { type Position, unwrap } from './position.js';

/** Runs a task to its end, with the solver on this thread. */
export const answer = <Result>(task: SolverTask<Result>): Result =>
  answerNow(task, ({ position, ...options }) => solvePiles(position, options));

/**
 * Looks for a win: any (`quick`), a short one (`short`, the default) or the shortest it can find (`best`).
 * `shortest` goes on to prove that no win has fewer moves than `atLeast`.
 * `unsolvable` is a proof, and `unknown` means that the search spent its budget of `maxNodes`.
 */
export function solve(
  position: Position,
  options: { effort?: Effort; maxNodes?: number } = {},
): { status: SolveStatus; moves: string[]; atLeast?: number } {
  const piles = unwrap(position);
  checkOptions(options, ['effort', 'maxNodes']);
  const { effort = 'short', maxNodes } = options;
  checkOneOf('effort', effort, ['quick', 'short', 'best', 'shortest']);
  if (maxNodes !== undefined && !(Number.isInteger(maxNodes) && maxNodes > 0)) {
    throw new RangeError(`maxNodes must be a whole number from 1 up, not ${show(maxNodes)}.`);
  }
  const { status, moves, atLeast } = solvePiles(piles, { effort, maxNodes });
  return atLeast === undefined ? { status, moves } : { status, moves, atLeast };
}

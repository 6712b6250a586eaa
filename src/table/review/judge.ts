import { areAlike } from '../../engine/coach/known-wins.js';
import type { Review } from '../../engine/coach/review.js';
import type { SolverTask } from '../../engine/solver-task.js';
import { isWon } from '../../engine/rules/position.js';
import { playLine, positionAfter, type Step } from '../../engine/rules/step.js';

/** What a move is worth, tried in place of one that the player made. `lost` is a proof. */
export type Judgement =
  | { readonly kind: 'same' | 'lost' | 'undecided' }
  | { readonly kind: 'costly'; readonly cost: number }
  /** `win` begins with the move, and is no longer than the review's shortest from there. */
  | { readonly kind: 'right'; readonly win: readonly Step[] };

/**
 * Judges `step`, played after the first `index` moves of a reviewed game. A move that the review knows no short win
 * for gets the solver's best effort before it is called costly. The review's figures stay as they are.
 */
export function* judgeMove(review: Review, index: number, step: Step): SolverTask<Judgement> {
  const { position } = step;
  if (areAlike(position, review.steps[index].position)) return { kind: 'same' };
  // A luckier search must not give credit to a move that changes nothing.
  if (areAlike(position, positionAfter(review.start, review.steps, index)))
    return { kind: 'costly', cost: 1 };

  let win = [step, ...review.wins.bestLine(position)];
  const cost = (): number =>
    isWon(positionAfter(position, win)) ? win.length - review.needed[index] : Infinity;
  for (const effort of ['short', 'best'] as const) {
    if (cost() <= 0) break;
    const { status, moves } = yield { position, effort };
    if (status === 'unsolvable') return { kind: 'lost' };
    if (status === 'unknown') break;
    if (cost() === Infinity || 1 + moves.length < win.length)
      win = [step, ...playLine(position, moves).steps];
  }
  if (cost() === Infinity) return { kind: 'undecided' };
  return cost() > 0 ? { kind: 'costly', cost: cost() } : { kind: 'right', win };
}

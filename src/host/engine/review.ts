import { Review } from '../../engine/coach/review.js';
import { positionAfter } from '../../engine/rules/step.js';
import { playMoves } from './moves.js';
import { type Position, unwrap } from './position.js';
import { answer } from './solving.js';

interface ReviewedMove {
  notation: string;
  /** Whether the game can be won after this move. False is a proof, and null means undecided. */
  winnable: boolean | null;
  /** How many moves this one added to the shortest win found. Null unless `winnable`. */
  cost: number | null;
  /** A move that would have cost nothing, if this one did worse. */
  better: string | null;
}

const finiteOrNull = (count: number): number | null => (Number.isFinite(count) ? count : null);

/**
 * What each move cost, measured against the shortest wins that the solver finds. In a won game the costs add
 * up to `moves.length - shortest`. Throws MoveError, as `replay` does.
 */
export function review(
  position: Position,
  moves: string | readonly string[],
): { shortest: number | null; steps: ReviewedMove[] } {
  const start = unwrap(position);
  const steps = playMoves(start, moves);
  const game = new Review(start, steps);
  answer(game.examine());
  const { needed, costs, lostAt, wins } = game;
  return {
    shortest: finiteOrNull(needed[0]),
    steps: steps.map(({ notation }, index) => ({
      notation,
      winnable: needed[index + 1] < Infinity || (index + 1 >= lostAt ? false : null),
      cost: finiteOrNull(costs[index]),
      better: (costs[index] > 0 && wins.bestLine(positionAfter(start, steps, index), 1)[0].notation) || null,
    })),
  };
}

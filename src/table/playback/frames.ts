import type { Position } from '../../engine/rules/position.js';
import { positionAfter, type Step } from '../../engine/rules/step.js';
import { singleCardSteps } from './single-cards.js';

/** One stop of a playback: a position, and the move that is played from it. The last has none. */
export interface Frame {
  readonly position: Position;
  readonly move?: Step;
  /** How many of the list's own moves are complete. The frames within a run share it. */
  readonly step: number;
}

/** The move at index `begun` is spelled out in any case, since some of its cards have moved. */
export function framesOf(
  start: Position,
  steps: readonly Step[],
  oneCardAtATime: boolean,
  begun?: number,
): Frame[] {
  const frames = steps.flatMap((whole, step): Frame[] => {
    const before = positionAfter(start, steps, step);
    const moves = oneCardAtATime || step === begun ? singleCardSteps(before, whole) : [whole];
    return moves.map((move, index) => ({ position: positionAfter(before, moves, index), move, step }));
  });
  return [...frames, { position: positionAfter(start, steps), step: steps.length }];
}

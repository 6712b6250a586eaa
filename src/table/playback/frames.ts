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

/** How a playback spells out runs, and how far it has come within one. */
export interface Spelling {
  readonly oneCardAtATime: boolean;
  /** The moves of one card that have been made of the run that follows `step`. */
  readonly cardsMoved: number;
  readonly step: number;
}

export const WHOLE_RUNS: Spelling = { oneCardAtATime: false, cardsMoved: 0, step: 0 };

/** The move that follows `step`, as moves of one card. */
export const singlesAfter = (start: Position, steps: readonly Step[], step: number): Step[] =>
  step < steps.length ? singleCardSteps(positionAfter(start, steps, step), steps[step]) : [];

export function framesOf(start: Position, steps: readonly Step[], oneCardAtATime: boolean): Frame[] {
  const frames = steps.flatMap((whole, step): Frame[] => {
    const before = positionAfter(start, steps, step);
    const moves = oneCardAtATime ? singlesAfter(start, steps, step) : [whole];
    return moves.map((move, index) => ({ position: positionAfter(before, moves, index), move, step }));
  });
  return [...frames, { position: positionAfter(start, steps), step: steps.length }];
}

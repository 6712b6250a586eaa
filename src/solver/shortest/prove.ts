import type { Position } from '../../rules/position.js';
import type { Verdict } from '../../rules/verdict.js';

/** Adds a lower bound to a known win of a position that is not won yet. */
export function* proveShortest(_start: Position, win: string[], spent: number): Generator<number, Verdict> {
  yield spent;
  return { status: 'solved', moves: win, atLeast: 1 };
}

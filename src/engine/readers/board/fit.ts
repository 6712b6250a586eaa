// How the ways to read a text compete. A wrong position is far worse than a question, so few are ruled out.
import type { BoardProblem } from './problem.js';

/** How well a way of reading accounts for the text. */
export const Fit = {
  /** Far-fetched, unless the other readings leave something over. Never taken without asking. */
  Remote: 0,
  /** The reading skips a gap or a mark, which another reading may explain. */
  Strained: 1,
  /** The reading skips a blank line, or a label with nothing after it. */
  Loose: 2,
  /** The reading accounts for everything. */
  Whole: 3,
  /** As `Whole`, and labels, the shape of a fresh deal or a documented spelling say that the reading is meant. */
  Stated: 4,
};

export interface Contender {
  readonly fit: number;
  /** Why the reading must be confirmed, even if there is no other. */
  readonly doubt?: BoardProblem;
}

/** The readings that a careful person could not rule out. */
export function narrow<Each extends Contender>(
  all: readonly Each[],
  isReachable: (each: Each) => boolean,
): Each[] {
  const atLeast = (fit: number): Each[] => all.filter((each) => each.fit >= fit);
  const stated = atLeast(Fit.Stated);
  if (stated.length) {
    // A text can match a documented spelling by chance. If that reading is unreachable, keep the reachable ones
    // too.
    return stated.some(isReachable) ? stated : [...stated, ...all.filter(isReachable)];
  }
  const whole = atLeast(Fit.Whole);
  if (!whole.length) return [...all];
  const kept = atLeast(whole.some(({ doubt }) => !doubt) ? Fit.Loose : Fit.Strained);
  return kept.some(isReachable) ? kept : [...kept, ...all.filter(isReachable)];
}

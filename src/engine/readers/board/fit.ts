// How the ways to read a text compete. A wrong position is far worse than a question, so few are ruled out.
import type { BoardProblem } from './problem.js';

/** How well a way of reading accounts for the text. */
export const Fit = {
  /** Nobody would read it so, unless the other ways leave something over. It is never taken without asking. */
  Remote: 0,
  /** It passes over a gap or a mark, which another way may explain. */
  Strained: 1,
  /** It passes over a blank line, or a label with nothing after it. */
  Loose: 2,
  /** It accounts for everything. */
  Whole: 3,
  /** And labels, the shape of a fresh deal or a documented spelling say that it is meant. */
  Stated: 4,
};

export interface Contender {
  readonly fit: number;
  /** Why it must be confirmed, even if there is no other. */
  readonly doubt?: BoardProblem;
}

/** Those that a careful person could not rule out. */
export function narrow<Each extends Contender>(
  all: readonly Each[],
  isReachable: (each: Each) => boolean,
): Each[] {
  const atLeast = (fit: number): Each[] => all.filter((each) => each.fit >= fit);
  const stated = atLeast(Fit.Stated);
  if (stated.length) {
    // A spelling may be met by chance. A position that no game can reach, beside one that can, shows that.
    return stated.some(isReachable) ? stated : [...stated, ...all.filter(isReachable)];
  }
  const whole = atLeast(Fit.Whole);
  if (!whole.length) return [...all];
  const kept = atLeast(whole.some(({ doubt }) => !doubt) ? Fit.Loose : Fit.Strained);
  return kept.some(isReachable) ? kept : [...kept, ...all.filter(isReachable)];
}

/** How hard the solver works: any win, a short one, the shortest it can find, or that with a proof. */
export type Effort = 'quick' | 'short' | 'best' | 'shortest';

/** `unsolvable` is a proof; `unknown` means that the budget ran out. */
export type SolveStatus = 'solved' | 'unsolvable' | 'unknown';

export interface Verdict {
  readonly status: SolveStatus;
  /** The solution in notation. Empty unless `solved`. */
  readonly moves: string[];
  /** With a win from `shortest`: no win has fewer moves than this. */
  readonly atLeast?: number;
  /** With `unknown`: the legal move that looks best. */
  readonly promising?: string;
}

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** A grade for a deal of standard FreeCell, by the fewest cells that win it: up to one, two, three or four. */
export type Level = (typeof LEVELS)[number];

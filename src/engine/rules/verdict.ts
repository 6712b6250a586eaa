/** How hard the solver works: any win, a short one, the shortest it can find, or that with a proof. */
export type Effort = 'quick' | 'short' | 'best' | 'shortest';

/** `unsolvable` is a proof; `unknown` means that the budget ran out. */
export type SolveStatus = 'solved' | 'unsolvable' | 'unknown';

/** What a search is asked, besides its position and effort. Plain data, so it can be sent to a worker. */
export interface SearchTerms {
  /** The budget for all the scans together. Without it, each scan may use as many nodes as fit the memory cap. */
  readonly maxNodes?: number;
  /**
   * Asks whether the reference search wins or loses within this many positions. No release may change the answer.
   */
  readonly within?: number;
  /** Asks for an exactly shortest win of at most this many moves. `unsolvable` then means that none is so short. */
  readonly mostMoves?: number;
  /** While the status is `unwanted`, goes on to the next of these deals. It spares a worker many questions. */
  readonly sieve?: { readonly unwanted: SolveStatus; readonly deals: readonly number[] };
}

export interface Verdict {
  readonly status: SolveStatus;
  /** The solution in notation. Empty unless `solved`. */
  readonly moves: string[];
  /** With a win from `shortest`: no win has fewer moves than this. */
  readonly atLeast?: number;
  /** With a win for `mostMoves`: whether every other first move takes longer. */
  readonly isOnlyMove?: boolean;
  /** With `unknown`: the legal move that looks best. */
  readonly promising?: string;
  /** With a sieve: how many positions came before the one that this verdict is on. */
  readonly skipped?: number;
}

export const LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

/** A grade for a deal of standard FreeCell, by the fewest cells that win it: up to one, two, three or four. */
export type Level = (typeof LEVELS)[number];

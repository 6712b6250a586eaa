// What the solver's page offers to a feature that is another way to enter a position.
import type { Card } from '../engine/rules/card.js';
import type { Position } from '../engine/rules/position.js';
import type { LocatedReading, Pixels, Refusal } from '../engine/screenshots/reading.js';

/** Cards that get no verdict until the visitor says that they match their game. */
export interface Proposal {
  /** The proposed position. Without one, the visitor taps the cards in. */
  readonly position?: Position;
  /** The cards to check first. */
  readonly doubtful?: readonly Card[];
}

export interface SolverEntry {
  /** The very object that was proposed, for as long as the board in the editor comes from it. */
  readonly proposal?: Proposal;
  /** The proposal's doubtful cards that the visitor has not moved. */
  readonly doubtful: readonly Card[];
  /** Opens the editor on a proposal. With none, the last is withdrawn. */
  propose(proposal?: Proposal): void;
  /** Gives nothing if the page has no screenshot reader. Rejects if it cannot be fetched. */
  findReader(): Promise<((pixels: Pixels) => Promise<LocatedReading | Refusal>) | undefined>;
}

declare module '../game/features.js' {
  interface Feature {
    /** The solver's page loads this feature, and draws its `solverWay`. */
    readonly isOnSolverPage?: true;
  }
  interface Part {
    /** Drawn first in the form of the solver's page. A button of class `way` is one of the ways in. */
    readonly solverWay?: (entry: SolverEntry) => unknown;
  }
}

import type { Position as Piles } from '../../engine/rules/position.js';
import { show } from './checks.js';

/** Wraps the engine's internal position in the public, opaque `Position`. */
export let wrap: (piles: Piles) => Position;
/** The internal position in a caller's `Position`. Throws TypeError for any other value. */
export let unwrap: (position: unknown) => Piles;

/** Where the 52 cards are, and under which rules. Immutable and opaque: `formatBoard` is the way to read one. */
export class Position {
  readonly #piles: Piles;

  private constructor(piles: Piles) {
    this.#piles = piles;
    Object.freeze(this);
  }

  static {
    wrap = (piles) => new Position(piles);
    unwrap = (position) => {
      if (typeof position === 'object' && position && #piles in position) return position.#piles;
      throw new TypeError(`Expected a position from deal, parseBoard or replay, not ${show(position)}.`);
    };
  }
}

import { listDigs } from './digs.js';
import { AT_LEAST, AT_MOST, NEVER, type Stage, type Stages, UNLIMITED } from './stages.js';
import { MOST_PILES } from '../board.js';

/**
 * An admissible heuristic: the cost of the easier game of digs.ts, solved on demand and memoised. The real game
 * never costs less.
 */
export class Estimate {
  readonly #stages: Stages;
  readonly #countNode: () => boolean;

  /** `countNode` returns whether it is time to yield. */
  constructor(stages: Stages, countNode: () => boolean) {
    this.#stages = stages;
    this.#countNode = countNode;
  }

  /** What `search` would return, if that is known already. */
  recall(stage: Stage, parked: number, budget: number): number | undefined {
    const { bytes } = this.#stages;
    if (bytes[stage + AT_LEAST + parked] > budget) return NEVER;
    const known = bytes[stage + AT_MOST + parked];
    return known <= budget ? known : undefined;
  }

  /** The cost of some win of the easier game within the budget, or NEVER. */
  *search(stage: Stage, parked: number, budget: number): Generator<void, number> {
    // With unlimited room nearly every move is forced, so cards that wait for each other in a cycle are soon found out.
    if (parked !== UNLIMITED) {
      const cost = this.recall(stage, UNLIMITED, budget) ?? (yield* this.search(stage, UNLIMITED, budget));
      if (cost === NEVER) return NEVER;
    }
    if (this.#countNode()) yield;
    const { bytes } = this.#stages;
    for (const dig of listDigs(this.#stages, stage, parked, budget)) {
      const left = budget - dig.cost;
      const rest =
        this.recall(dig.stage, dig.parked, left) ?? (yield* this.search(dig.stage, dig.parked, left));
      if (rest === NEVER) continue;
      // Fewer parked cards never make a win harder, so the bound holds for those counts too.
      for (let at = stage + AT_MOST + parked; at >= stage + AT_MOST + UNLIMITED; at--) {
        bytes[at] = Math.min(bytes[at], dig.cost + rest);
      }
      return dig.cost + rest;
    }
    for (let at = stage + AT_LEAST + parked; at <= stage + AT_LEAST + MOST_PILES; at++) {
      bytes[at] = Math.max(bytes[at], budget + 1);
    }
    return NEVER;
  }
}

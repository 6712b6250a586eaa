import { legalMoves } from '../rules/move.js';
import { cascadesOf, cellsOf, type Pile } from '../rules/pile.js';
import { isWon, type Position } from '../rules/position.js';
import { play, type Step } from '../rules/step.js';

/** A position, whatever the order of its cells and cascades. */
export interface Place {
  /** The length of the shortest way known from here to the win, or Infinity. */
  needed: number;
  /** The places from which a known move leads here. */
  readonly sources: Place[];
}

function keyOf({ rules, piles }: Position): string {
  const unordered = (row: Pile[]): string[] => row.map((pile) => piles[pile].join()).sort();
  return [...unordered(cascadesOf(rules)), ...unordered(cellsOf(rules))].join(';');
}

/** Whether two positions differ only in the order of their cells and cascades. */
export const areAlike = (one: Position, other: Position): boolean => keyOf(one) === keyOf(other);

/**
 * Every line seen so far, the player's and the solver's, joined wherever they meet. A short way found from one
 * position so counts for all that lead to it, which is why no move can have a negative cost.
 */
export class KnownWins {
  readonly #places = new Map<string, Place>();

  /** Returns the places along the line, its start included. */
  add(start: Position, steps: readonly Step[]): Place[] {
    const places = [start, ...steps.map(({ position }) => position)].map((position) =>
      this.#placeOf(position),
    );
    for (let index = steps.length; index > 0; index--) link(places[index - 1], places[index]);
    return places;
  }

  /** The shortest win known, or its first `most` moves. Empty if none is known. */
  bestLine(position: Position, most = Infinity): Step[] {
    const { needed } = this.#placeOf(position);
    if (!most || !needed || needed === Infinity) return [];
    const step = legalMoves(position)
      .map((move) => play(position, move))
      .find((step) => this.#places.get(keyOf(step.position))?.needed === needed - 1);
    return step ? [step, ...this.bestLine(step.position, most - 1)] : [];
  }

  #placeOf(position: Position): Place {
    const key = keyOf(position);
    const place = this.#places.get(key) ?? { needed: isWon(position) ? 0 : Infinity, sources: [] };
    this.#places.set(key, place);
    return place;
  }
}

function link(from: Place, to: Place): void {
  if (!to.sources.includes(from)) to.sources.push(from);
  // The list grows as it is walked, until no way gets shorter.
  const shortened = [to];
  for (const { needed, sources } of shortened) {
    for (const source of sources) {
      if (source.needed <= needed + 1) continue;
      source.needed = needed + 1;
      shortened.push(source);
    }
  }
}

import type { Position } from '../rules/position.js';
import { playLine, positionAfter, type Step } from '../rules/step.js';
import type { Effort, SolveStatus } from '../rules/verdict.js';
import type { SolverTask } from '../solver-task.js';
import { costliestStretches } from './stretches.js';
import { KnownWins, type Place } from './known-wins.js';

/**
 * A smaller search budget after an undecided position, so that a row of them does not each spend the whole budget.
 */
const NODES_AFTER_UNDECIDED = 100_000;

/** What the moves of a game cost, measured against the shortest wins that the solver finds. */
export class Review {
  readonly wins = new KnownWins();
  /** How many positions have been looked at, from the start on. */
  examined = 0;
  /** The first position that is proved lost, by the number of moves before it. */
  lostAt = Infinity;
  readonly #places: Place[];
  /** The positions of the win that gives par. Hints follow it, so a second opinion there would blame a hinted move. */
  #parLine = new Set<Place>();

  constructor(
    readonly start: Position,
    readonly steps: readonly Step[],
  ) {
    this.#places = this.wins.add(start, steps);
  }

  /** For each position examined, the length of the shortest win found from it, or Infinity. */
  get needed(): number[] {
    return this.#places.slice(0, this.examined).map(({ needed }) => needed);
  }

  /** For each move examined, what it added to the shortest win found. Not finite unless a win follows it. */
  get costs(): number[] {
    const { needed } = this;
    return needed.slice(1).map((after, index) => 1 + after - needed[index]);
  }

  /** Searches each distinct position once, then the costliest again. The results so far can be read meanwhile. */
  *examine(): SolverTask<void> {
    const places = this.#places;
    const statuses = new Map<Place, SolveStatus>();
    let status: SolveStatus | undefined;
    for (const [index, place] of places.entries()) {
      if (index < this.lostAt) {
        const maxNodes = status === 'unknown' ? NODES_AFTER_UNDECIDED : undefined;
        // The start is searched as par is, so that the two agree.
        status = statuses.get(place) ?? (yield* this.#search(index, index ? 'short' : 'best', maxNodes));
        statuses.set(place, status);
        if (status === 'unsolvable') this.lostAt = index;
      }
      this.examined++;
    }
    // A cost may only be a search that missed the short way on, so look harder before blaming a move.
    for (const { to } of costliestStretches(this.costs)) yield* this.#search(to, 'best');
  }

  *#search(index: number, effort: Effort, maxNodes?: number): SolverTask<SolveStatus> {
    if (this.#parLine.has(this.#places[index])) return 'solved';
    const position = positionAfter(this.start, this.steps, index);
    const { status, moves } = yield { position, effort, maxNodes };
    const line = this.wins.add(position, playLine(position, moves).steps);
    if (index === 0 && status === 'solved') this.#parLine = new Set(line);
    return status;
  }
}

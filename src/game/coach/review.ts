import type { Position } from '../../rules/position.js';
import { positionAfter, type Step } from '../../rules/step.js';
import type { Solver } from '../ports.js';

/** A move worth a second look. */
export interface Mistake {
  /** How many moves came before it. */
  readonly index: number;
  /** The moves that it added to the game; Infinity if it lost the game. */
  readonly cost: number;
  /** A win from the position before it, starting with another move. */
  readonly better: readonly string[];
}

export interface Review {
  /** For each position so far examined, the moves still needed: Infinity once lost, NaN if undecided. */
  readonly needed: readonly number[];
  readonly mistakes: readonly Mistake[];
  readonly done: boolean;
}

type Line = readonly string[] | undefined;

/** Well above the gap between two searches of one position; docs/solver.md has that scatter. */
export const LEAST_COST = 3;
const MOST_MARKED = 3;
const MOST_DEEP_SEARCHES = 4;

/** The shortest win known from each position, given that lines can be joined to the player's own moves. */
function tighten(lines: readonly Line[], steps: readonly Step[]): Line[] {
  const best = [...lines];
  const offer = (index: number, line: Line): void => {
    if (line && line.length <= (best[index]?.length ?? Infinity)) best[index] = line;
  };
  steps.forEach(({ notation }, index) => {
    if (best[index]?.[0] === notation) offer(index + 1, best[index].slice(1));
  });
  for (let index = steps.length - 1; index >= 0; index--) {
    const next = best[index + 1];
    offer(index, next && [steps[index].notation, ...next]);
  }
  return best;
}

/** Examines a game, yielding a fuller review after each search. Ends early when the signal aborts. */
export async function* reviewGame(
  start: Position,
  steps: readonly Step[],
  solve: Solver,
  signal: AbortSignal,
): AsyncGenerator<Review> {
  const lines: Line[] = [];
  const doubleChecked = new Set<number>();
  let examined = 0;
  let lostAt = Infinity;

  const assess = (): { review: Review; suspect?: Mistake } => {
    const best = tighten(lines, steps);
    const needed = Array.from({ length: examined }, (_, index) =>
      index >= lostAt ? Infinity : (best[index]?.length ?? NaN),
    );
    const costly = steps
      .map((_, index) => ({ index, cost: 1 + needed[index + 1] - needed[index], better: best[index]! }))
      .filter(({ cost }) => cost >= LEAST_COST)
      .sort((a, b) => b.cost - a.cost);
    const isCertain = ({ index, cost }: Mistake): boolean => cost === Infinity || doubleChecked.has(index);
    const most = MOST_MARKED + Number(costly[0]?.cost === Infinity);
    const mistakes = costly
      .filter(isCertain)
      .slice(0, most)
      .sort((a, b) => a.index - b.index);
    const suspect = costly.slice(0, most).find((mistake) => !isCertain(mistake));
    const done = examined > steps.length && (!suspect || doubleChecked.size >= MOST_DEEP_SEARCHES);
    return { review: { needed, mistakes, done }, suspect };
  };

  for (let suspect: Mistake | undefined; ;) {
    // The cost of a move may only be a search that missed the short way on from it, so look harder there.
    const isFirstPass = examined <= steps.length;
    const index = isFirstPass ? examined : suspect!.index + 1;
    const verdict = await solve(positionAfter(start, steps, index), isFirstPass ? 'short' : 'best', {
      signal,
      priority: 'study',
    });
    if (!verdict || signal.aborted) return;
    if (verdict.status === 'solved' && verdict.moves.length < (lines[index]?.length ?? Infinity)) {
      lines[index] = verdict.moves;
    }
    if (verdict.status === 'unsolvable') lostAt = index;
    if (isFirstPass) examined = lostAt === index ? steps.length + 1 : examined + 1;
    else doubleChecked.add(index - 1);

    const assessment = assess();
    yield assessment.review;
    if (assessment.review.done) return;
    suspect = assessment.suspect;
  }
}

import { seededRandom } from '../../scripts/random-play.js';
import { KnownWins } from '../../src/engine/coach/known-wins.js';
import { legalMoves } from '../../src/engine/rules/move.js';
import { isFoundation } from '../../src/engine/rules/pile.js';
import { hasFixedCells, rulesOf, VARIANTS } from '../../src/engine/rules/rules.js';
import { play } from '../../src/engine/rules/step.js';
import { solve } from '../../src/engine/solver/search.js';

/** The rules of each variant, with each number of cells that it takes. */
export const EVERY_GAME = VARIANTS.flatMap((variant) =>
  hasFixedCells(variant) ? [rulesOf(variant)] : [...Array(9).keys()].map((cells) => rulesOf(variant, cells)),
);

/** Deal 34 in 68 moves, where 31 do, with no single move that costs more than two. */
export const SLOPPY_WIN =
  `8a 6b 3c 3d c6 1c 54 41 c3 b6 78 2b 4c 28 4d 27 c6 7c 16 c7 38 5c 21 24 a4 6a 54 a6 3a 63v1 16
  31 43v1 28 52v1 34 d3 13 31 c3 17 45v2 1c 54 13 31v1 65v1 13 56 72 41v4 41 b5 5b a1 64 c6 15v3 7a 51 72 15v4 56 81
  86 45v1 47v4 64v2`.split(/\s+/);

/** Seeded random moves that keep a win in reach, and then that win. They favour new positions and keep cards out. */
export function wanderingWin(position, wanders) {
  const random = seededRandom(1);
  const known = new KnownWins();
  const visits = new Map();
  const moves = [];
  const isWinnable = (step) =>
    solve(step.position, { effort: 'quick', maxNodes: 20_000 }).status === 'solved';
  while (moves.length < wanders) {
    const choices = legalMoves(position).map((move) => {
      const step = play(position, move);
      const [place] = known.add(step.position, []);
      const goesHome = isFoundation(step.to) || step.autoPlayed.length > 0;
      return { step, place, dislike: (visits.get(place) ?? 0) + (goesHome ? 3 : 0) + random() };
    });
    const { step, place } = choices
      .sort((a, b) => a.dislike - b.dislike)
      .find(({ step }) => isWinnable(step));
    visits.set(place, (visits.get(place) ?? 0) + 1);
    moves.push(step.notation);
    position = step.position;
  }
  return [...moves, ...solve(position, { effort: 'quick' }).moves];
}

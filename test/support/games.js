import { seededRandom } from '../../scripts/random-play.js';
import { legalMoves } from '../../src/rules/move.js';
import { isWon } from '../../src/rules/position.js';
import { play } from '../../src/rules/step.js';
import { solve } from '../../src/solver/search.js';

/** Deal 34 in 68 moves, where 31 do, with no single move that costs more than two. */
export const SLOPPY_WIN =
  `8a 6b 3c 3d c6 1c 54 41 c3 b6 78 2b 4c 28 4d 27 c6 7c 16 c7 38 5c 21 24 a4 6a 54 a6 3a 63v1 16
  31 43v1 28 52v1 34 d3 13 31 c3 17 45v2 1c 54 13 31v1 65v1 13 56 72 41v4 41 b5 5b a1 64 c6 15v3 7a 51 72 15v4 56 81
  86 45v1 47v4 64v2`.split(/\s+/);

/** Seeded random moves that keep a win in reach, and then that win. */
export function wanderingWin(position, wanders, seed = 1) {
  const random = seededRandom(seed);
  const moves = [];
  const winFrom = (from) => solve(from, { effort: 'quick', maxNodes: 2000 });
  for (let tries = 20 * wanders; moves.length < wanders && tries; tries--) {
    const legal = legalMoves(position);
    const step = play(position, legal[Math.floor(random() * legal.length)]);
    if (isWon(step.position) || winFrom(step.position).status !== 'solved') continue;
    moves.push(step.notation);
    position = step.position;
  }
  return [...moves, ...solve(position, { effort: 'quick' }).moves];
}

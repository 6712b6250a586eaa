// Seeded positions for tuning, tests and benchmarks.
import { legalMoves } from '../src/engine/rules/move.js';
import { play } from '../src/engine/rules/step.js';

/**
 * Numbers from 0 up to 1, the same for the same seed. Tests send this function to a page, so it uses nothing
 * outside itself.
 */
export function seededRandom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** The position after up to `count` legal moves, picked at random. */
export function playAtRandom(position, count, random) {
  for (let moves; count-- && (moves = legalMoves(position)).length;) {
    position = play(position, moves[Math.floor(random() * moves.length)]).position;
  }
  return position;
}

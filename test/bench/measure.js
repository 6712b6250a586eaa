import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';

/** Times come from the engine as it ships, which is one file and faster than the source. */
export const engine = await import(pathToFileURL(join(dist, 'engine.js')));

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Of all the process's threads, so compiling and collecting garbage count too. */
export function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Solves a position, and throws unless a solution replays to a win through the game's rules. */
export function checkedSolve(position, effort) {
  const began = performance.now();
  const verdict = engine.solve(position, { effort });
  const ms = performance.now() - began;
  if (verdict.status === 'solved' && !engine.replay(position, verdict.moves).won) {
    throw new Error(`This solution does not win:\n${engine.formatBoard(position)}${verdict.moves.join(' ')}`);
  }
  return { ...verdict, ms };
}

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';

/** Times come from the engine as it ships, which is one file and faster than the source. */
export const engine = await import(pathToFileURL(join(dist, 'engine.js')));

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

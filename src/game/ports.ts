import type { Clock } from '../engine/clock.js';
import type { Solver } from '../engine/solver-task.js';
import type { Kind, Library } from '../storage/library.js';

/** All that the game needs from the world outside. */
export interface Ports {
  clock: Clock;
  solve: Solver;
  /** Starts to fetch the solver's code, where that comes late. */
  prepareSolver?(): void;
  /** With `none`, one that touches no storage. Of games, unless `kind` says otherwise. */
  openLibrary(storageKey: string, kind?: Kind): Library;
  /** From 0 up to, but not including, 1. */
  random(): number;
}

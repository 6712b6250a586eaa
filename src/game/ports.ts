import type { Position } from '../rules/position.js';
import type { Effort, SearchTerms, Verdict } from '../rules/verdict.js';
import type { Kind, Library } from './library.js';

export interface Clock {
  /** Milliseconds since 1970. It can jump, so it tells the date and measures nothing. */
  now(): number;
  /** Milliseconds on a clock that never jumps. */
  steady(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export interface SolveOptions extends SearchTerms {
  signal?: AbortSignal;
  /** A search gives way to those ahead of it: deals and hints (the default), then studies, then idle work. */
  priority?: 'study' | 'idle';
  onProgress?: (nodes: number) => void;
}

/** Resolves with nothing once the signal aborts. Rejects only if the solver's code cannot be fetched. */
export type Solver = (
  position: Position,
  effort: Effort,
  options?: SolveOptions,
) => Promise<Verdict | undefined>;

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

import type { Position } from '../rules/position.js';
import type { Effort, Verdict } from '../rules/verdict.js';

export interface Clock {
  /** Milliseconds since 1970. It can jump, so it tells the date and measures nothing. */
  now(): number;
  /** Milliseconds on a clock that never jumps. */
  steady(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

export type Entries = Map<string, unknown>;

/** Key-value storage. */
export interface Shelf {
  /**
   * In one transaction, reads the entries whose keys start with one of `prefixes`, then writes those that
   * `change` returns; `undefined` deletes. With nothing to read, the write survives the page closing.
   */
  update(prefixes: readonly string[], change: (found: Entries) => Entries): Promise<void>;
  /** Tells which keys other elements and tabs write, until the returned function is called. */
  watch(listener: (keys: string[]) => void): () => void;
}

export interface SolveOptions {
  signal?: AbortSignal;
  /** A search gives way to those ahead of it: deals and hints (the default), then studies, then idle work. */
  priority?: 'study' | 'idle';
  maxNodes?: number;
  onProgress?: (nodes: number) => void;
}

/** Resolves with nothing once the signal aborts. Never rejects. */
export type Solver = (
  position: Position,
  effort: Effort,
  options?: SolveOptions,
) => Promise<Verdict | undefined>;

/** All that the game needs from the world outside. */
export interface Ports {
  clock: Clock;
  solve: Solver;
  openShelf(storageKey: string): Shelf;
  /** From 0 up to, but not including, 1. */
  random(): number;
  /** Whether a player is waiting for a frame, after which the owner of the store flushes its archive. */
  isAnswering(): boolean;
}

// How the state changes, and how a change reaches the world outside.
import type { Library } from '../storage/library.js';
import type { Dispatch } from './intent.js';
import type { Page, Ports } from './ports.js';
import type { Snapshot } from './state.js';
import type { StorageBinding } from './storage-binding.js';

/** The snapshot while it is being changed, with what the runner is to do afterwards. */
export interface State extends Snapshot {
  readonly effects: readonly Effect[];
}

/** All that a transition may know of the world outside. The runner reads it afresh for each. */
export interface World {
  /** The date and time, which can jump; and a clock that only measures. */
  readonly now: number;
  readonly steady: number;
  /** This stamp and the next are later than any among the saved games. */
  readonly stamp: number;
  /** Random text, and a random number from 0 up to 1. */
  readonly newId: string;
  readonly chance: number;
  readonly saved: Pick<Library, 'recent' | 'settings' | 'isFailing' | 'gamesOf' | 'stats'>;
}

/**
 * A pure function from one state to the next. An intent's handler is a transition with the intent as a third
 * argument.
 */
export type Transition = (state: State, world: World) => State;

/** What effects and jobs work with. */
export interface Tools {
  readonly ports: Ports;
  readonly page: Page;
  readonly storage: StorageBinding;
  /** The state as it is when this is called. */
  readonly current: () => Snapshot;
  /** Handles an intent without asking the gate. */
  readonly send: Dispatch;
  /** Brings an outcome into the state. */
  readonly apply: (transition: Transition) => void;
}

/** Something to be done once. It begins at once, so that a save reaches a page that is closing. */
export type Effect = (tools: Tools) => unknown;

/**
 * Slow work that follows from the state. The runner starts a job when its key appears, and aborts it when the key
 * goes.
 */
export interface Job {
  readonly key: string;
  /** The player is waiting for the job, and so must be told if it fails. */
  readonly isAwaited?: boolean;
  /** Ends the wait if the job fails. */
  readonly giveUp?: Transition;
  /** Once the signal has aborted, `send` and `apply` do nothing. */
  run(tools: Tools, signal: AbortSignal): unknown;
}

/** A list of jobs, in which falsy entries (conditions that were not met) are skipped. */
export type Jobs = readonly (Job | false | null | undefined)[];

export const withEffects = (state: State, ...effects: Effect[]): State => ({
  ...state,
  effects: [...state.effects, ...effects],
});

export const countUp = (state: State, name: keyof State['counts']): State => ({
  ...state,
  counts: { ...state.counts, [name]: state.counts[name] + 1 },
});

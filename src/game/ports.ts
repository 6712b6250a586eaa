import type { Clock } from '../engine/clock.js';
import type { Message } from '../engine/message.js';
import type { Solver } from '../engine/solver-task.js';
import type { Kind, Library } from '../storage/library.js';
import type { EventQueue, GameEvent } from './events.js';
import type { Lazy } from '../engine/lazy.js';

/** All that the game needs from the device. */
export interface Ports {
  clock: Clock;
  solve: Solver;
  /** The solver's code, where that comes late. `solve` fetches it too. */
  solverCode?: Lazy<unknown>;
  /**
   * The library of a storage key: of games, unless `kind` says otherwise. With the key `none`, it is in memory
   * only.
   */
  openLibrary(storageKey: string, kind?: Kind): Library;
  /** From 0 up to, but not including, 1. */
  random(): number;
  /** Hands a programming error to the console and to the host's monitoring. */
  reportError(error: unknown): void;
}

/** All that the game needs from the page around its element. */
export interface Page {
  readonly events: EventQueue;
  /** Fires the DOM event for a game event, once the state is whole. */
  emit(event: GameEvent): void;
  /** Puts messages into the page's language. */
  say(messages: readonly Message[]): string;
  /** Fires a DOM event at once. Returns false if a listener cancelled it. */
  fire(type: string, detail: object | null, cancelable?: boolean): boolean;
  /** Calls back at once, or under a framework that has yet to add the host's listeners, when it has. */
  whenListening(callback: () => void): void;
  reload(): void;
}

import type { Step } from '../engine/rules/step.js';
import type { Game } from '../engine/game.js';
import type { BadInput } from '../engine/message.js';

/** Why a game was put on the table. `request` is the attributes; `switch` is to a daily or a saved game. */
export type DealReason = 'request' | 'new' | 'restart' | 'switch' | 'midnight';

/** What the core tells the outside. host/api words it for hosts. */
export type GameEvent =
  | { readonly type: 'start' | 'move' | 'win' | 'undo'; readonly game: Game }
  | { readonly type: 'deal'; readonly game: Game; readonly reason: DealReason }
  | { readonly type: 'hint'; readonly game: Game; readonly step: Step }
  | { readonly type: 'invalid-input'; readonly input: BadInput }
  | { readonly type: 'save' };

/** Delivers events in the order they happened, even when a listener causes more. */
export class EventQueue {
  readonly #waiting: (() => void)[] = [];
  #held = false;

  /** Runs `change`, and only then delivers what it sent: listeners see finished state. */
  batch<T>(change: () => T): T {
    if (this.#held) return change();
    this.#held = true;
    try {
      return change();
    } finally {
      this.release();
    }
  }

  send(deliver: () => void): void {
    this.batch(() => this.#waiting.push(deliver));
  }

  hold(): void {
    this.#held = true;
  }

  release(): void {
    try {
      while (this.#waiting.length) this.#waiting.shift()?.();
    } finally {
      this.#held = false;
    }
  }
}

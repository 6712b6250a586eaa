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
      while (this.#waiting.length) this.#waiting.shift()!();
    } finally {
      this.#held = false;
    }
  }
}

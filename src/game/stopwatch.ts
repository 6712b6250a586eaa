import type { Clock } from './ports.js';

export class Stopwatch {
  readonly #clock: Clock;
  #bankedMs = 0;
  #runningSince?: number;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#bankedMs = this.elapsedMs;
    this.#runningSince = running ? this.#clock.steady() : undefined;
  }

  get elapsedMs(): number {
    return Math.round(this.#bankedMs + (this.running ? this.#clock.steady() - this.#runningSince! : 0));
  }

  /** Stops, showing this time. */
  reset(elapsedMs: number): void {
    this.#bankedMs = elapsedMs;
    this.#runningSince = undefined;
  }
}

import type { Clock } from '../engine/clock.js';

const TICK_MS = 250;
/**
 * How long the device may stay silent: three seconds, in short ticks so that a frozen or busy page does not count.
 */
const PATIENCE_TICKS = 12;
/** Two minutes, which applies while requests are queued behind one that is known to be long. */
const LONG_PATIENCE_TICKS = 480;

/** Tracks whether the device's storage is working. A failure is never final: a later answer clears it. */
export class StorageHealth {
  readonly #clock: Clock;
  readonly #onChange: () => void;
  /** For each request under way, a way to stop waiting for it. */
  readonly #waiting = new Set<() => void>();
  readonly #long = new Set<() => void>();
  #stopTimer?: () => void;
  #isSilent = false;
  #hasRefused = { read: false, write: false };

  constructor(clock: Clock, onChange: () => void) {
    this.#clock = clock;
    this.#onChange = onChange;
  }

  get isFailing(): boolean {
    return this.#isSilent || this.#hasRefused.read || this.#hasRefused.write;
  }

  /**
   * Resolves with whether the request succeeded, or with false once the device has answered nothing at all for
   * three seconds. A long queue of requests that are being answered is no failure. A request calls `expectDelay`
   * if it has heard from the device and will take long to finish.
   */
  ask(kind: 'read' | 'write', request: (expectDelay: () => void) => Promise<unknown>): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(false);
      const onAnswer = (succeeded: boolean): void => {
        this.#waiting.delete(giveUp);
        this.#long.delete(giveUp);
        this.#countSilence(0);
        this.#change(() => {
          this.#isSilent = false;
          this.#hasRefused[kind] = !succeeded;
        });
        resolve(succeeded);
      };
      this.#waiting.add(giveUp);
      if (this.#isSilent) giveUp();
      else if (this.#waiting.size === 1) this.#countSilence(0);
      request(() => this.#long.add(giveUp)).then(
        () => onAnswer(true),
        () => onAnswer(false),
      );
    });
  }

  #countSilence(ticks: number): void {
    this.#stopTimer?.();
    if (!this.#waiting.size) return;
    if (ticks < (this.#long.size ? LONG_PATIENCE_TICKS : PATIENCE_TICKS)) {
      this.#stopTimer = this.#clock.after(TICK_MS, () => this.#countSilence(ticks + 1));
    } else {
      this.#change(() => (this.#isSilent = true));
      for (const giveUp of this.#waiting) giveUp();
    }
  }

  #change(change: () => void): void {
    const wasFailing = this.isFailing;
    change();
    if (this.isFailing !== wasFailing) this.#onChange();
  }
}

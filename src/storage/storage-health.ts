import type { Clock } from '../game/ports.js';

const TICK_MS = 250;
/** Counted in short ticks, so that time when the page itself was frozen or busy is not held against the device. */
const PATIENCE_TICKS = 12;

/** Tells whether the device is working. It never gives up: the next request may be answered, or a late one. */
export class StorageHealth {
  readonly #clock: Clock;
  readonly #onChange: () => void;
  /** For each request under way, a way to stop waiting for it. */
  readonly #waiting = new Set<() => void>();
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
   * three seconds. A long queue of requests that are being answered is no failure. A request calls `alive` if it
   * has heard from the device and will take long to finish.
   */
  ask(kind: 'read' | 'write', request: (alive: () => void) => Promise<void>): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUp = (): void => resolve(false);
      const alive = (): void => {
        this.#waiting.delete(giveUp);
        this.#watch(Infinity);
      };
      const answered = (succeeded: boolean): void => {
        this.#waiting.delete(giveUp);
        this.#watch(PATIENCE_TICKS);
        this.#change(() => {
          this.#isSilent = false;
          this.#hasRefused[kind] = !succeeded;
        });
        resolve(succeeded);
      };
      this.#waiting.add(giveUp);
      if (this.#isSilent) giveUp();
      else if (this.#waiting.size === 1) this.#watch(PATIENCE_TICKS);
      request(alive).then(
        () => answered(true),
        () => answered(false),
      );
    });
  }

  #watch(ticksLeft: number): void {
    this.#stopTimer?.();
    if (!this.#waiting.size) return;
    if (ticksLeft) {
      this.#stopTimer = this.#clock.after(TICK_MS, () => this.#watch(ticksLeft - 1));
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

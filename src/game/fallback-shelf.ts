import type { Entries, Shelf } from './ports.js';

/** Uses the device's storage until that fails, then carries on in memory from what it has seen. */
export class FallbackShelf implements Shelf {
  readonly #memory: Entries = new Map();
  readonly #onFailure?: () => void;
  readonly #device?: Shelf;
  #hasRead = false;
  #hasFailed = false;

  constructor(device?: Shelf, onFailure?: () => void) {
    this.#device = device;
    this.#onFailure = onFailure;
  }

  async update(prefixes: readonly string[], change: (found: Entries) => Entries): Promise<void> {
    const recall = (): Entries =>
      new Map([...this.#memory].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix))));

    if (this.#device && !this.#hasFailed) {
      try {
        let changes!: Entries;
        await this.#device.update(prefixes, (found) => {
          // An answer that comes after we gave up on it.
          if (this.#hasFailed) throw new Error('Too late');
          for (const key of recall().keys()) this.#memory.delete(key);
          this.#remember(found);
          this.#hasRead ||= prefixes.length > 0;
          return (changes = change(found));
        });
        return this.#remember(changes);
      } catch {
        if (!this.#hasFailed) this.#onFailure?.();
        this.#hasFailed = true;
      }
    }
    // The fault may pass, so moves and wins are still offered to the device. Not if it never answered:
    // they could replace a saved game that we have not seen.
    if (this.#hasRead && !prefixes.length) this.#device!.update(prefixes, change).catch(() => {});
    this.#remember(change(recall()));
  }

  watch(listener: (keys: string[]) => void): () => void {
    return this.#device?.watch(listener) ?? (() => {});
  }

  #remember(entries: Entries): void {
    for (const [key, value] of entries) {
      if (value === undefined) this.#memory.delete(key);
      else this.#memory.set(key, value);
    }
  }
}

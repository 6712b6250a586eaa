import type { Entries, Shelf } from './ports.js';

/** Uses the device's storage until that fails, then carries on in memory from what it has seen. */
export class FallbackShelf implements Shelf {
  readonly #memory: Entries = new Map();
  readonly #onFailure?: () => void;
  #device?: Shelf;

  constructor(device?: Shelf, onFailure?: () => void) {
    this.#device = device;
    this.#onFailure = onFailure;
  }

  async update(prefixes: readonly string[], change: (found: Entries) => Entries): Promise<void> {
    const recall = (): Entries =>
      new Map([...this.#memory].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix))));

    if (this.#device) {
      try {
        let changes!: Entries;
        await this.#device.update(prefixes, (found) => {
          for (const key of recall().keys()) this.#memory.delete(key);
          this.#remember(found);
          return (changes = change(found));
        });
        return this.#remember(changes);
      } catch {
        // For good: a later write could replace a saved game that we failed to read.
        if (this.#device) this.#onFailure?.();
        this.#device = undefined;
      }
    }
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

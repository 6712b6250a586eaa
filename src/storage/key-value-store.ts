export type Entries = Map<string, unknown>;

/** What storage needs of a database. IndexedDB provides it in a browser. */
export interface KeyValueStore {
  /**
   * The entries whose keys start with one of `prefixes`, as they all were at one instant. With `onPage`, a store may
   * hand over a long answer in pages, between which others can write; it then resolves with the last page only.
   */
  read(prefixes: readonly string[], onPage?: (page: Entries) => void): Promise<Entries>;
  /**
   * In one transaction, reads as `read` does, then writes what `change` returns; `undefined` deletes. With
   * nothing to read, the write survives the page closing.
   */
  update(prefixes: readonly string[], change: (found: Entries) => Entries): Promise<void>;
  /** Calls back when another page may have written, until the returned function is called. */
  watch(listener: () => void): () => void;
}

/** For `storage-key="none"`. */
export class MemoryStore implements KeyValueStore {
  readonly #entries: Entries = new Map();

  async read(prefixes: readonly string[]): Promise<Entries> {
    return this.#find(prefixes);
  }

  async update(prefixes: readonly string[], change: (found: Entries) => Entries): Promise<void> {
    for (const [key, value] of change(this.#find(prefixes))) {
      if (value === undefined) this.#entries.delete(key);
      else this.#entries.set(key, value);
    }
  }

  watch(): () => void {
    return () => {};
  }

  #find(prefixes: readonly string[]): Entries {
    const found: Entries = new Map();
    for (const prefix of prefixes)
      for (const [key, value] of this.#entries) if (key.startsWith(prefix)) found.set(key, value);
    return found;
  }
}

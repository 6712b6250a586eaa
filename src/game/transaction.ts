import type { Entries } from './ports.js';

type Reader<T> = (value: unknown, key: string) => T | undefined;

/** The reads and writes of one update. Whatever fails to read is moved aside, never deleted. */
export class Transaction {
  readonly changes: Entries = new Map();
  readonly #found: Entries;
  readonly #now: number;

  constructor(found: Entries, now: number) {
    this.#found = found;
    this.#now = now;
  }

  keys(prefix: string): string[] {
    return [...this.#found.keys()].filter((key) => key.startsWith(prefix));
  }

  get<T>(key: string, read: Reader<T>): T | undefined {
    const value = this.#found.get(key);
    if (value === undefined) return;
    const result = read(value, key);
    if (!result) {
      this.changes.set(`damaged/${key}/${this.#now}`, value);
      this.delete(key);
    }
    return result;
  }

  /** The readable entries under a prefix, newest first. */
  list<T extends { savedAt: number }>(prefix: string, read: Reader<T>): [key: string, value: T][] {
    return this.keys(prefix)
      .map((key) => [key, this.get(key, read)])
      .filter((entry): entry is [string, T] => !!entry[1])
      .sort(([, a], [, b]) => b.savedAt - a.savedAt);
  }

  set(key: string, value: unknown): void {
    this.#found.set(key, value);
    this.changes.set(key, value);
  }

  delete(key: string): void {
    this.set(key, undefined);
  }
}

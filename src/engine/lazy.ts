import { withDeadline } from './deadline.js';

/** Long enough for the largest part on a poor connection. */
const LOAD_MS = 15_000;

/** Code could not be fetched. Only this error is told to the player as a fault of the network. */
export class LoadError extends Error {}

/** Code that the split builds fetch when it is first wanted. */
export class Lazy<Module> {
  /** The module, once it has loaded. */
  value?: Module;
  /** The last try failed, and no other has begun. */
  hasFailed = false;
  readonly #fetch: () => Promise<Module>;
  #loading?: Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** Rejects with a `LoadError` if the code cannot be fetched in time. The next call then tries again. */
  load(): Promise<Module> {
    return this.value ? Promise.resolve(this.value) : (this.#loading ??= this.#tryOnce());
  }

  /** Loads the code ahead of need. A failure is ignored here, and the next `load` tries again. */
  prefetch(): void {
    this.load().catch(() => {});
  }

  async #tryOnce(): Promise<Module> {
    this.hasFailed = false;
    try {
      return (this.value = await withDeadline(this.#fetch(), LOAD_MS));
    } catch (cause) {
      this.hasFailed = true;
      throw new LoadError('Part of the game could not be loaded.', { cause });
    } finally {
      this.#loading = undefined;
    }
  }
}

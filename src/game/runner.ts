import { randomId, dealKeyOf } from '../engine/game.js';
import type { Library } from '../storage/library.js';
import type { Ports } from './ports.js';
import type { Permission } from './config.js';
import { derive } from './derive.js';
import { perform } from './effects.js';
import type { EventQueue, GameEvent } from './events.js';
import { intentOf, isAvailable, permissionsFor } from './gate.js';
import { jobsFor } from './jobs.js';
import { runJob } from './run-job.js';
import type { LinkContext, OpenedLink } from './links.js';
import { FIRST_SNAPSHOT, type Snapshot, type World } from './state.js';
import { StorageBinding } from './storage-binding.js';
import { type BareIntent, type Intent, update } from './update.js';

/** What the runner needs of the page around its element. */
export interface Page {
  readonly events: EventQueue;
  emit(event: GameEvent): void;
  /** Fires the `action` event at once. Returns false if the host holds the action back. */
  askHost(name: Permission, proceed: () => void): boolean;
  /** Resolves with nothing if the text was shared. Otherwise it gives the text, as the host may have changed it. */
  share(text: string): Promise<{ text: string; isCopied: boolean } | undefined>;
  /** Returns false if the browser may block it without a word. */
  download(name: string, text: string): boolean;
  /** Asks the browser not to evict the site's storage. */
  persistStorage(): void;
  reload(): void;
  /** Rejects if the code that reads a link cannot be fetched. */
  openLink(token: string, context: LinkContext): Promise<OpenedLink>;
}

/** Does what the player asks, if they may. Returns whether that changed the moves of the game. */
export type Dispatch = (intent: Intent | BareIntent) => boolean;

/** Holds one element's state: it feeds intents to `update`, performs the effects, and keeps the jobs running. */
export class Runner {
  snapshot = FIRST_SNAPSHOT;
  readonly storage: StorageBinding;
  readonly #listeners = new Set<(previous: Snapshot) => void>();
  /** Effects can send intents, which wait here for the one being handled. */
  readonly #intents: Intent[] = [];
  readonly #jobs = new Map<string, AbortController>();

  constructor(
    readonly ports: Ports,
    readonly page: Page,
  ) {
    this.storage = new StorageBinding(ports, this.send);
  }

  /** Returns a function that ends it. */
  subscribe(listener: (previous: Snapshot) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** The player's way in, through the gate and the host's `action` listeners. */
  readonly dispatch: Dispatch = (asked) => {
    const intent = intentOf(asked);
    const { game, study } = this.snapshot;
    let isDone = false;
    const proceed = (): boolean => {
      if (isDone) return false;
      isDone = true;
      // The moves that Play from here carries make sense only in the review that they came from.
      const isSameScene = this.snapshot.game?.id === game?.id && this.snapshot.study === study;
      return isSameScene && isAvailable(this.snapshot, intent) && this.send(intent);
    };
    if (!isAvailable(this.snapshot, intent)) return false;
    const [name] = permissionsFor(this.snapshot, intent);
    return (!name || this.page.askHost(name, () => void proceed())) && proceed();
  };

  /** The way in for the host's calls and for outcomes, which `without` does not bind. */
  readonly send: Dispatch = (asked) => {
    if (this.#intents.push(intentOf(asked)) > 1) return false;
    const previous = this.snapshot;
    // Events wait until the state is whole, so that a listener which deals a new game, or throws, disturbs nothing.
    return this.page.events.batch(() => {
      try {
        for (const intent of this.#intents) this.#handle(intent);
      } finally {
        this.#intents.length = 0;
      }
      const { game } = (this.snapshot = derive(this.snapshot, this.#readWorld()));
      for (const listener of [...this.#listeners]) listener(previous);
      this.#runJobs();
      return game?.id === previous.game?.id && game?.version !== previous.game?.version;
    });
  };

  /** Brings games into the library, and then onto the table if they carry its game further. */
  async takeIn<Outcome>(merge: (library: Library) => Promise<Outcome>): Promise<Outcome> {
    const { library } = this.storage;
    const outcome = await merge(library);
    if (this.snapshot.game) await library.load(dealKeyOf(this.snapshot.game));
    if (library === this.storage.library) this.send('imported');
    return outcome;
  }

  #handle(intent: Intent): void {
    const world = this.#readWorld();
    const [next, effects] = update(derive(this.snapshot, world), intent, world);
    this.snapshot = next;
    for (const effect of effects) perform(effect, this).catch(() => this.send('notLoaded'));
  }

  #readWorld(): World {
    const { clock, random } = this.ports;
    const saved = this.storage.library;
    const newId = randomId(random) + randomId(random).slice(-4);
    return {
      now: clock.now(),
      steady: clock.steady(),
      stamp: saved.nextStamp(),
      newId,
      chance: random(),
      saved,
    };
  }

  #runJobs(): void {
    const wanted = jobsFor(this.snapshot);
    for (const [key, stopper] of this.#jobs) {
      if (wanted.some((job) => job.key === key)) continue;
      this.#jobs.delete(key);
      stopper.abort();
    }
    for (const job of wanted) {
      if (this.#jobs.has(job.key)) continue;
      const { signal } = this.#jobs.set(job.key, new AbortController()).get(job.key)!;
      const send = (intent: Intent | BareIntent): unknown => signal.aborted || this.send(intent);
      runJob(job, { ports: this.ports, page: this.page, library: this.storage.library, signal, send });
    }
  }
}

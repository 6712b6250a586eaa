import { randomId } from '../engine/game.js';
import { LoadError } from '../engine/lazy.js';
import { derive } from './derive.js';
import { askHost, isAvailable, permissionsFor } from './gate.js';
import { type Dispatch, intentOf } from './intent.js';
import { jobsFor } from './jobs.js';
import { tellFailure } from './panels.js';
import type { Page, Ports } from './ports.js';
import { FIRST_SNAPSHOT, type Snapshot } from './state.js';
import { StorageBinding } from './storage-binding.js';
import type { Job, Tools, Transition, World } from './transition.js';
import { transitionFor } from './update.js';

/** Holds one element's state: it applies transitions, performs their effects, and keeps the jobs running. */
export class Runner implements Tools {
  snapshot = FIRST_SNAPSHOT;
  readonly storage: StorageBinding;
  readonly #listeners = new Set<(previous: Snapshot) => void>();
  /** An effect can cause a transition, which waits here for the one being applied. */
  readonly #waiting: Transition[] = [];
  readonly #jobs = new Map<string, AbortController>();

  constructor(
    readonly ports: Ports,
    readonly page: Page,
  ) {
    this.storage = new StorageBinding(ports, this.send, this.current);
  }

  /** Returns a function that ends the subscription. */
  subscribe(listener: (previous: Snapshot) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  readonly current = (): Snapshot => this.snapshot;

  /** The player's way in, through the gate and the host's `action` listeners. */
  readonly dispatch: Dispatch = (asked) => {
    const { replicaId, study } = this.snapshot;
    // An intent that the host has held makes sense only for the game, and the study, that it came from.
    const isDue = (): boolean =>
      this.snapshot.replicaId === replicaId &&
      this.snapshot.study === study &&
      isAvailable(this.snapshot, asked);
    return askHost(this.page, permissionsFor(this.snapshot, asked), isDue, () => this.send(asked));
  };

  /** The way in for the host's calls, which `without` does not restrict. */
  readonly send: Dispatch = (asked) => this.apply(transitionFor(intentOf(asked)));

  /** Returns whether the transition changed the moves of the game. */
  readonly apply = (transition: Transition): boolean => {
    if (this.#waiting.push(transition) > 1) return false;
    const previous = this.snapshot;
    // Events wait until the state is whole, so that a listener which deals a new game, or throws, disturbs nothing.
    return this.page.events.batch(() => {
      try {
        for (const each of this.#waiting) this.#applyNow(each);
      } finally {
        this.#waiting.length = 0;
      }
      const { game } = (this.snapshot = derive(this.snapshot, this.#readWorld()));
      for (const listener of [...this.#listeners]) listener(previous);
      this.#runJobs();
      return game?.id === previous.game?.id && game?.version !== previous.game?.version;
    });
  };

  #applyNow(transition: Transition): void {
    const world = this.#readWorld();
    const { effects, ...next } = transition({ ...derive(this.snapshot, world), effects: [] }, world);
    this.snapshot = next;
    for (const effect of effects) {
      // An effect's error goes to the host. The player is told only if code could not be fetched.
      void this.#attempt(
        () => effect(this),
        (key) => key === 'notLoaded' && this.apply((state) => tellFailure(state, key)),
      );
    }
  }

  #readWorld(): World {
    const { clock, random } = this.ports;
    const saved = this.storage.library;
    return {
      now: clock.now(),
      steady: clock.steady(),
      stamp: saved.nextStamp(),
      newId: randomId(random) + randomId(random).slice(-4),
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
    for (const job of wanted) if (!this.#jobs.has(job.key)) this.#start(job);
  }

  #start(job: Job): void {
    const { ports, page, storage, current } = this;
    const stopper = new AbortController();
    const { signal } = stopper;
    this.#jobs.set(job.key, stopper);
    const tools: Tools = {
      ports,
      page,
      storage,
      current,
      send: (asked) => !signal.aborted && this.send(asked),
      apply: (transition) => signal.aborted || this.apply(transition),
    };
    void this.#attempt(
      () => job.run(tools, signal),
      (key) =>
        job.isAwaited && tools.apply((state, world) => tellFailure(job.giveUp?.(state, world) ?? state, key)),
    );
  }

  /** Only code that could not be fetched is the network's fault. Any other error is ours, and the host must see it. */
  async #attempt(work: () => unknown, onFailure: (key: 'notLoaded' | 'wentWrong') => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof LoadError)) this.ports.reportError(error);
      onFailure(error instanceof LoadError ? 'notLoaded' : 'wentWrong');
    }
  }
}

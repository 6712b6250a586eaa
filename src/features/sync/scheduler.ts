// When to sync: soon after what matters, seldom during a game, and ever less often while the server fails.
import type { Clock } from '../../engine/clock.js';
import { LoadError } from '../../engine/lazy.js';
import type { Message } from '../../engine/message.js';
import type { Account } from '../../game/config.js';
import type { Library } from '../../storage/library.js';
import { bothKinds, Exchange } from './exchange.js';
import { Server, SyncFailure } from './server.js';

/** Long enough for a win and its par, or a row of deletions, to go together. */
const SOON_MS = 1000;
const DURING_PLAY_MS = 30_000;
const FIRST_RETRY_MS = 5000;
const LAST_RETRY_MS = 600_000;
const FIRST_PATIENCE_MS = 60_000;

export interface SyncPorts {
  readonly clock: Clock;
  readonly fetch: typeof fetch;
  random(): number;
  reportError(error: unknown): void;
}

/** Keeps one account's library and its server alike, from its construction until `stop`. */
export class Scheduler {
  readonly #library: Library;
  readonly #account: Account;
  readonly #ports: SyncPorts;
  readonly #onSynced: (problem?: Message) => void;
  readonly #unsubscribe: (() => void)[];
  #running?: AbortController;
  #cancelTimer?: () => void;
  /** When a sync is next wanted, on the steady clock. An ordinary one also waits until `#restUntil`. */
  #dueAt = { urgent: Infinity, ordinary: Infinity };
  #restUntil = 0;
  /** False while only this device's changes call for a sync, which is skipped if the server has them already. */
  #mustAsk = true;
  #failures = 0;
  #patienceMs = FIRST_PATIENCE_MS;
  #isStopped = false;

  constructor(library: Library, account: Account, ports: SyncPorts, onSynced: (problem?: Message) => void) {
    this.#library = library;
    this.#account = account;
    this.#ports = ports;
    this.#onSynced = onSynced;
    this.#unsubscribe = bothKinds(library).map((each) => this.#watch(each));
    this.syncNow();
  }

  /** For when the page is hidden or shown, or the network returns. */
  syncNow(): void {
    this.#mustAsk = true;
    this.#want('urgent', 0);
  }

  /** Drops any answer that is still to come. */
  stop(): void {
    this.#isStopped = true;
    this.#running?.abort();
    this.#cancelTimer?.();
    for (const unsubscribe of this.#unsubscribe) unsubscribe();
  }

  #watch(library: Library): () => void {
    let seen = library.winsAndErasures;
    return library.subscribe((dataChanged) => {
      if (!dataChanged) return;
      this.#want(seen === library.winsAndErasures ? 'ordinary' : 'urgent', SOON_MS);
      seen = library.winsAndErasures;
    });
  }

  #want(urgency: 'urgent' | 'ordinary', inMs: number): void {
    this.#dueAt[urgency] = Math.min(this.#dueAt[urgency], this.#ports.clock.steady() + inMs);
    this.#plan();
  }

  #plan(): void {
    if (this.#running || this.#isStopped) return;
    const { clock } = this.#ports;
    const wait =
      Math.min(this.#dueAt.urgent, Math.max(this.#dueAt.ordinary, this.#restUntil)) - clock.steady();
    this.#cancelTimer?.();
    // What is due now needs no timer, which a hidden page may never get.
    if (wait <= 0) void this.#sync();
    else if (wait < Infinity) this.#cancelTimer = clock.after(wait, () => void this.#sync());
  }

  async #sync(): Promise<void> {
    const { clock, fetch } = this.#ports;
    const running = (this.#running = new AbortController());
    const mustAsk = this.#mustAsk;
    this.#mustAsk = false;
    this.#dueAt = { urgent: Infinity, ordinary: Infinity };
    const stopWaiting = clock.after(this.#patienceMs, () => {
      // Doubled, so that a long text gets through a slow network in the end.
      this.#patienceMs *= 2;
      running.abort();
    });
    try {
      const exchange = new Exchange(this.#library, this.#account.url, clock);
      const standing = await exchange.standingAgreement();
      if (standing && !mustAsk) return;
      await exchange.run(new Server(fetch, this.#account, running.signal), standing);
      this.#failures = 0;
      this.#restUntil = clock.steady() + DURING_PLAY_MS;
      this.#report();
    } catch (error) {
      this.#backOff();
      this.#report(this.#causeOf(error));
    } finally {
      stopWaiting();
      this.#running = undefined;
      this.#plan();
    }
  }

  #causeOf(error: unknown): Message {
    if (error instanceof SyncFailure) return error.problem;
    if (error instanceof LoadError) return { key: 'notLoaded' };
    this.#ports.reportError(error);
    return { key: 'wentWrong' };
  }

  #backOff(): void {
    const { clock, random } = this.#ports;
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    // Spread at random, so that a server that comes back is not met by all its readers at once.
    this.#restUntil = clock.steady() + wait * (1 + random() / 2);
    this.#mustAsk = true;
    this.#want('ordinary', 0);
  }

  #report(problem?: Message): void {
    if (!this.#isStopped) this.#onSynced(problem);
  }
}

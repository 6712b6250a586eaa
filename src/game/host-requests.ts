import type { Dealer } from './dealer.js';
import { identify, type Inputs, readRequest } from './request.js';
import type { Store } from './store.js';

/** Turns the host's attributes into deals: changes in one tick cause one, and no real change none. */
export class HostRequests {
  readonly #store: Store;
  readonly #dealer: Dealer;
  #inputs: Inputs = {};
  #storageKey = '';
  #connected = false;
  /** The storage key in use, while connected. */
  #activeKey?: string;
  #storageReady?: Promise<void>;
  /** The request last acted on. */
  #honoured?: string;
  /** Whether a deal was already on its way when the changes of this tick began. */
  #wasDealing?: boolean;
  #ready!: Promise<void>;
  #resolveReady?: () => void;

  constructor(store: Store, dealer: Dealer) {
    this.#store = store;
    this.#dealer = dealer;
    this.#renewReady();
    store.subscribe((previous) => {
      const { dealing } = store.snapshot;
      if (dealing && !this.#resolveReady) this.#renewReady();
      // After the `deal` event, whose listeners may make another request.
      if (!dealing && previous.dealing)
        queueMicrotask(() => store.outlet.events.send(() => this.#settleReady()));
    });
  }

  /** Resolves once the latest request is on the table or refused. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  setInputs(inputs: Inputs): void {
    this.#inputs = inputs;
    const request = readRequest(inputs);
    if (request && identify(request) !== this.#honoured) {
      this.#wasDealing ??= this.#store.snapshot.dealing;
      this.#store.update({ dealing: true });
    }
    // Not before connecting: properties set before the upgrade, the storage key among them, are yet to arrive.
    if (this.#connected) this.#schedule();
  }

  /** Outranks attributes set earlier in the same tick. */
  newGame(number?: unknown): void {
    this.#store.outlet.events.batch(() => {
      if (!this.#dealer.newGame(number)) return;
      this.#honoured = identify(readRequest(this.#inputs));
      this.#wasDealing = undefined;
    });
  }

  setStorageKey(storageKey: string): void {
    this.#storageKey = storageKey;
    // At once, so that withdrawn consent stops the very next write.
    if (this.#activeKey !== undefined) this.#useStorage();
  }

  setConnected(connected: boolean): void {
    this.#connected = connected;
    if (connected) return this.#schedule();
    this.#activeKey = undefined;
    this.#store.disconnect();
  }

  #renewReady(): void {
    this.#ready = new Promise((resolve) => (this.#resolveReady = resolve));
  }

  #settleReady(): void {
    if (this.#store.snapshot.dealing) return;
    this.#resolveReady?.();
    this.#resolveReady = undefined;
  }

  #useStorage(): void {
    if (this.#activeKey === this.#storageKey) return;
    const previousKey = this.#activeKey;
    this.#storageReady = this.#store.connect((this.#activeKey = this.#storageKey));
    // Where consent comes after the deal, a returning player expects their game back.
    if (previousKey !== undefined) void this.#dealer.recover(previousKey === 'none');
  }

  #schedule(): void {
    queueMicrotask(() => {
      if (!this.#connected) return;
      this.#useStorage();
      const request = readRequest(this.#inputs);
      const isFirst = !this.#honoured;
      const isChange = identify(request) !== this.#honoured;
      const wasDealing = this.#wasDealing;
      this.#honoured = identify(request);
      this.#wasDealing = undefined;
      if (isFirst || (request && isChange)) void this.#dealer.open(request ?? {}, false, this.#storageReady);
      else if (wasDealing === false) this.#store.update({ dealing: false });
    });
  }
}

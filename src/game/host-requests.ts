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
      if (dealing && !previous.dealing) this.#renewReady();
      if (!dealing && previous.dealing) store.outlet.events.send(this.#resolveReady!);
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
    this.#schedule();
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

  #useStorage(): void {
    if (this.#activeKey === this.#storageKey) return;
    this.#storageReady = this.#store.connect((this.#activeKey = this.#storageKey));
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

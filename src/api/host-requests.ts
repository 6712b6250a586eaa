import { isStarted } from '../game/game.js';
import type { Request } from '../game/deals/request.js';
import { type BadInput, isBadInput } from '../game/message.js';
import type { Session } from '../game/session.js';
import { readHouse } from './house.js';
import { asksAnew, type Inputs, readRequest } from './request.js';

/** Turns the host's attributes into deals: changes in one tick cause one, and no real change none. */
export class HostRequests {
  readonly #session: Session;
  #inputs: Inputs = {};
  #storageKey = '';
  #connected = false;
  /** Whether the storage key is in use. It is not until the tick in which the element was connected is over. */
  #usesStorage = false;
  /** The attributes that the house rules were last read from. */
  #housed: Inputs = {};
  /** What the attributes asked for, if anything, when they were last acted on. */
  #honoured?: { request?: Request | BadInput };
  /** Whether a deal was already on its way when the changes of this tick began. */
  #wasDealing?: boolean;
  #ready!: Promise<void>;
  #resolveReady?: () => void;

  constructor(session: Session) {
    this.#session = session;
    const { store } = session;
    this.#renewReady();
    store.subscribe((previous) => {
      const { dealing } = store.snapshot;
      if (dealing && !this.#resolveReady) this.#renewReady();
      // After the `deal` event, whose listeners may make another request.
      if (!dealing && previous.dealing) queueMicrotask(() => store.events.send(() => this.#settleReady()));
    });
  }

  /** Resolves once the latest request is on the table or refused. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  setInputs(inputs: Inputs): void {
    const { store } = this.#session;
    this.#inputs = inputs;
    const request = readRequest(inputs);
    if (asksAnew(request, this.#honoured?.request) || this.#mayChangeDaily()) {
      this.#wasDealing ??= store.snapshot.dealing;
      if (!store.snapshot.dealing) store.setDealing(true);
    }
    // Not before connecting: properties set before the upgrade, the storage key among them, are yet to arrive.
    if (this.#connected) this.#schedule();
  }

  /** Outranks attributes set earlier in the same tick, but for the rules that they name. */
  newGame(number?: unknown): void {
    const { store, dealer } = this.#session;
    const request = readRequest(this.#inputs);
    const isPending = asksAnew(request, this.#honoured?.request) || store.snapshot.dealing;
    const choice = isPending && request && !isBadInput(request) ? request.choice : undefined;
    store.events.batch(() => {
      if (!dealer.newGame(number, choice)) return;
      this.#honoured = { request };
      this.#wasDealing = undefined;
    });
  }

  setStorageKey(storageKey: string): void {
    this.#storageKey = storageKey;
    // At once, so that withdrawn consent stops the very next write.
    if (this.#usesStorage) this.#session.keeper.connect(storageKey);
  }

  setConnected(connected: boolean): void {
    this.#connected = connected;
    if (connected) return this.#schedule();
    this.#usesStorage = false;
    this.#session.keeper.disconnect();
  }

  /** Joins the library now, for a host that asks for the player's data before the first deal. */
  useStorage(): void {
    this.#usesStorage = true;
    this.#session.keeper.connect(this.#storageKey);
  }

  /** Another zone or schedule replaces the daily that the page asked for, as long as nobody has touched it. */
  #mayChangeDaily(): boolean {
    const { game, dealing } = this.#session.store.snapshot;
    const { timeZone, schedule, daily, date } = this.#inputs;
    const isChange = timeZone !== this.#housed.timeZone || schedule !== this.#housed.schedule;
    const isUntouched = game ? game.day !== null && !game.chosen && !isStarted(game) : dealing;
    return isChange && !!(daily || date) && isUntouched;
  }

  #renewReady(): void {
    this.#ready = new Promise((resolve) => (this.#resolveReady = resolve));
  }

  #settleReady(): void {
    if (this.#session.store.snapshot.dealing) return;
    this.#resolveReady?.();
    this.#resolveReady = undefined;
  }

  #schedule(): void {
    queueMicrotask(() => this.#connected && this.#session.store.events.batch(() => this.#honour()));
  }

  #honour(): void {
    const { store, dealer } = this.#session;
    const request = readRequest(this.#inputs);
    const isFirst = !this.#honoured;
    const isChange = asksAnew(request, this.#honoured?.request) || this.#mayChangeDaily();
    const wasDealing = this.#wasDealing;
    this.#honoured = { request };
    this.#wasDealing = undefined;

    if (this.#inputs !== this.#housed) {
      const { house, faults } = readHouse(this.#inputs, this.#housed, store.snapshot.house);
      this.#housed = this.#inputs;
      store.setHouse(house);
      for (const input of faults) store.emit({ type: 'invalid-input', input });
    }
    this.useStorage();
    if (isFirst || (request && isChange)) void dealer.open(request ?? {}, 'request');
    else if (wasDealing === false) store.setDealing(false);
  }
}

import { carriedBy, isDateLink } from '../../game/links/carried.js';
import { featuresOnShow } from '../../game/features.js';
import { asksAnew, kindFor } from '../../game/page-request.js';
import type { Runner } from '../../game/runner.js';
import { isDealing } from '../../game/state.js';
import { type Addresses, readConfig } from './config.js';
import { type Inputs, readPageRequest } from './request.js';

/** Hands the host's attributes and the page's address to the game. Changes in one tick are handed over as one. */
export class Requests {
  readonly #runner: Runner;
  readonly #page: Addresses;
  #inputs: Inputs = {};
  /** The attributes that the game's configuration was last read from. */
  #configured?: Inputs;
  #isConnected = false;
  /** Each link is followed once, so that going Back to its address leaves the table as it is. */
  readonly #linksSeen = new Set<string>();
  #resolveReady?: () => void;
  #ready = this.#newPromise();

  constructor(runner: Runner, page: Addresses) {
    this.#runner = runner;
    this.#page = page;
    runner.subscribe((previous) => {
      if (isDealing(runner.snapshot) && !this.#resolveReady) this.#ready = this.#newPromise();
      if (!isDealing(runner.snapshot) && isDealing(previous)) void this.#settleReady();
    });
  }

  /** Resolves once the latest request is on the table or refused. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  setInputs(inputs: Inputs): void {
    this.#inputs = inputs;
    const { snapshot, send } = this.#runner;
    if (snapshot.dealing.stage !== 'awaitingAttributes' && asksAnew(snapshot, readPageRequest(inputs)))
      send('awaitAttributes');
    void this.#handOverSoon();
  }

  newGame(number?: unknown): void {
    const runner = this.#runner;
    const asked = readPageRequest(this.#inputs);
    runner.page.events.batch(() => {
      runner.storage.useKind(kindFor(runner.snapshot, asked));
      runner.send({ type: 'dealAfresh', number, asked });
      // The host's own deal outranks a link, so the link is marked as seen.
      if (runner.snapshot.dealing.stage !== 'awaitingAttributes') this.#takeLink();
    });
  }

  /**
   * Follows a changed address. `cameFrom` is the previous one, given only if the reader went onward and not Back.
   */
  followLink(cameFrom?: string): void {
    const value = carriedBy(this.#page.address());
    if (value === undefined) return;
    if (cameFrom && carriedBy(cameFrom) !== value) this.#linksSeen.delete(value);
    if (this.#isConnected) this.#handOver();
  }

  /** If the new key clears the table, the attributes are read again to deal its game. */
  setStorageKey(storageKey: unknown): void {
    const runner = this.#runner;
    runner.page.events.batch(() => runner.storage.setKey(storageKey));
    void this.#handOverSoon();
  }

  setConnected(isConnected: boolean): void {
    this.#isConnected = isConnected;
    if (isConnected) void this.#handOverSoon();
    else this.#runner.storage.disconnect();
  }

  /** Joins the library now, for a host that asks for the player's data before the first deal. */
  useStorage(): void {
    const { page, storage } = this.#runner;
    page.events.batch(() => {
      storage.connect();
      // An element that is off the page must not go on watching storage, or syncing.
      if (!this.#isConnected) storage.disconnect();
    });
  }

  #newPromise(): Promise<void> {
    return new Promise((resolve) => (this.#resolveReady = resolve));
  }

  async #settleReady(): Promise<void> {
    const runner = this.#runner;
    await Promise.allSettled(featuresOnShow(runner.snapshot).map(({ module }) => module.load()));
    // After the `deal` event, whose listeners may make another request.
    runner.page.events.send(() => {
      if (isDealing(runner.snapshot)) return;
      this.#resolveReady?.();
      this.#resolveReady = undefined;
    });
  }

  /** What the address carries, if that is new and this element opens its kind of link. */
  #takeLink(): string | undefined {
    const value = carriedBy(this.#page.address());
    if (value === undefined || this.#linksSeen.has(value)) return;
    if (!(isDateLink(value) ? this.#inputs.daily : this.#inputs.links)) return;
    this.#linksSeen.add(value);
    return value;
  }

  /**
   * Hands over at the end of the tick. Before the element connects, properties set before its upgrade, such as the
   * storage key, are yet to arrive, so nothing is done.
   */
  async #handOverSoon(): Promise<void> {
    if (!this.#isConnected) return;
    await undefined;
    if (this.#isConnected) this.#handOver();
  }

  #handOver(): void {
    const runner = this.#runner;
    const inputs = this.#inputs;
    const before = this.#configured;
    const asked = readPageRequest(inputs);
    this.#configured = inputs;
    runner.page.events.batch(() => {
      if (inputs !== before)
        runner.send({
          type: 'configure',
          ...readConfig(inputs, before ?? {}, runner.snapshot.config, this.#page),
        });
      runner.storage.useKind(kindFor(runner.snapshot, asked));
      this.useStorage();
      const carried = this.#takeLink();
      if (
        inputs !== before ||
        carried !== undefined ||
        runner.snapshot.dealing.stage === 'awaitingAttributes'
      )
        runner.send({ type: 'readAttributes', asked, carried });
    });
  }
}

import type { Request } from '../../game/request.js';
import type { Runner } from '../../game/runner.js';
import { isDealing } from '../../game/state.js';
import { isStarted } from '../../engine/game.js';
import type { Kind } from '../../storage/library.js';
import { type BadInput, isBadInput } from '../../engine/message.js';
import { isGiven } from '../../engine/rules/text/choice.js';
import { readConfig } from './config.js';
import { asksAnew, type BoardReader, type Inputs, readRequest } from './request.js';

/** What requests need of the page: its address, and the parts that a split build loads late. */
export interface RequestPage {
  /** What follows `#freecell=` in the address, if its fragment begins so. */
  linkToken(): string | undefined;
  /** Undefined while it is on its way, and null if it could not be fetched. */
  boardReader(): BoardReader | null | undefined;
  fetch(name: 'board-text' | 'result' | 'puzzle'): Promise<void>;
}

/** Turns the host's attributes into intents: changes in one tick cause one deal, and no real change none. */
export class HostRequests {
  readonly #runner: Runner;
  readonly #page: RequestPage;
  #inputs: Inputs = {};
  #storageKey = '';
  #isConnected = false;
  /** The attributes as they were last acted on, and what they asked for. */
  #configured: Inputs = {};
  #applied?: {
    request?: Request | BadInput;
    /** `newGame` outranked a `board` whose reader had yet to load. */ isUnread?: boolean;
  };
  #ready!: Promise<void>;
  #resolveReady?: () => void;

  constructor(runner: Runner, page: RequestPage) {
    this.#runner = runner;
    this.#page = page;
    this.#renewReady();
    runner.subscribe((previous) => {
      if (isDealing(runner.snapshot) && !this.#resolveReady) this.#renewReady();
      if (!isDealing(runner.snapshot) && isDealing(previous)) void this.#settleReady();
    });
  }

  /** Resolves once the latest request is on the table or refused. */
  get ready(): Promise<void> {
    return this.#ready;
  }

  setInputs(inputs: Inputs): void {
    if (this.#applied && inputs.board !== this.#inputs.board) this.#applied.isUnread = false;
    this.#inputs = inputs;
    if (!this.#runner.snapshot.expectsRequest && (this.#awaitsReader || this.#isChange))
      this.#runner.send('expectRequest');
    void this.#applySoon();
  }

  /** Outranks attributes set earlier in the same tick, but for the rules that they name. */
  newGame(number?: unknown): void {
    const runner = this.#runner;
    const request = this.#request;
    const choice = isDealing(runner.snapshot) && request && !isBadInput(request) ? request.choice : undefined;
    runner.page.events.batch(() => {
      if (this.#kind !== runner.snapshot.kind) this.#applied = undefined;
      runner.storage.useKind(this.#kind);
      runner.send({ type: 'dealAfresh', number, choice });
      if (!runner.snapshot.expectsRequest) this.#applied = { request, isUnread: this.#awaitsReader };
    });
  }

  /** Opens the challenge link in the address, if there is one and the host takes them. Returns whether there was. */
  followLink(): boolean {
    const usual = this.#request ?? {};
    const token = this.#inputs.links ? this.#page.linkToken() : undefined;
    if (token === undefined || isBadInput(usual) || !this.#applied) return false;
    this.#runner.send({ type: 'followLink', token, usual });
    return true;
  }

  setStorageKey(storageKey: string): void {
    this.#storageKey = storageKey;
    // At once, so that withdrawn consent stops the very next write.
    if (this.#runner.snapshot.storageKey !== undefined) this.useStorage();
  }

  setConnected(isConnected: boolean): void {
    this.#isConnected = isConnected;
    if (isConnected) void this.#applySoon();
    else this.#runner.storage.disconnect();
  }

  /** Joins the library now, for a host that asks for the player's data before the first deal. */
  useStorage(): void {
    this.#runner.page.events.batch(() => this.#runner.storage.connect(this.#storageKey));
  }

  get #request(): Request | BadInput | undefined {
    return readRequest(this.#inputs, this.#page.boardReader);
  }

  /** While a value is refused, what is on the table stays, and so does its kind. */
  get #kind(): Kind {
    const { game, kind } = this.#runner.snapshot;
    const asked = this.#inputs.puzzle ? 'puzzle' : 'game';
    return asked === kind || (game && isBadInput(this.#request ?? {})) ? kind : asked;
  }

  get #awaitsReader(): boolean {
    return isGiven(this.#inputs.board) && this.#page.boardReader() === undefined;
  }

  get #isChange(): boolean {
    if (this.#kind !== this.#runner.snapshot.kind || asksAnew(this.#request, this.#applied?.request))
      return true;
    // Another zone or schedule replaces the daily that the page asked for, as long as nobody has touched it.
    const { game } = this.#runner.snapshot;
    const { timeZone, schedule, daily, date } = this.#inputs;
    const isOtherCalendar = timeZone !== this.#configured.timeZone || schedule !== this.#configured.schedule;
    const isUntouched = game
      ? game.day !== null && !game.chosen && !isStarted(game)
      : isDealing(this.#runner.snapshot);
    return isOtherCalendar && !!(daily || date) && isUntouched;
  }

  #renewReady(): void {
    this.#ready = new Promise((resolve) => (this.#resolveReady = resolve));
  }

  async #settleReady(): Promise<void> {
    const runner = this.#runner;
    const { result, kind } = runner.snapshot;
    await (result && this.#page.fetch('result'));
    if (kind === 'puzzle') await this.#page.fetch('puzzle');
    // After the `deal` event, whose listeners may make another request.
    runner.page.events.send(() => {
      if (isDealing(runner.snapshot)) return;
      this.#resolveReady?.();
      this.#resolveReady = undefined;
    });
  }

  /** Not before connecting: properties set before the upgrade, the storage key among them, are yet to arrive. */
  async #applySoon(): Promise<void> {
    if (!this.#isConnected) return;
    // At the end of the tick, so that several changes are read as one.
    await undefined;
    if (this.#awaitsReader) {
      // `without` must hold while the reader is on its way.
      this.#runner.send({
        type: 'configure',
        ...readConfig(this.#inputs, this.#configured, this.#runner.snapshot.config),
        faults: [],
      });
      await this.#page.fetch('board-text');
    }
    if (this.#isConnected && !this.#awaitsReader) this.#runner.page.events.batch(() => this.#apply());
  }

  #apply(): void {
    const runner = this.#runner;
    const inputs = this.#inputs;
    const request = this.#request;
    const { game, pending, config, expectsRequest } = runner.snapshot;
    const isValid = !request || !isBadInput(request);
    // A refused attribute that is taken away leaves an empty table, which gets any game.
    const wasRefused = !!this.#applied?.request && isBadInput(this.#applied.request);
    const isFirst = !this.#applied;
    const isChange = this.#isChange && !this.#applied?.isUnread;
    const isDue = isFirst || isChange || (wasRefused && isValid && !game && !pending);
    const isOther = inputs !== this.#configured;
    this.#applied = { request };

    if (isOther) runner.send({ type: 'configure', ...readConfig(inputs, this.#configured, config) });
    this.#configured = inputs;
    runner.storage.useKind(this.#kind);
    this.useStorage();
    if (isFirst && this.followLink()) return;
    if (isDue || isOther || expectsRequest)
      runner.send({ type: 'request', request: isDue ? (request ?? {}) : undefined, isValid });
  }
}

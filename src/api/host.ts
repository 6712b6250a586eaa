import type { EventQueue } from '../game/events.js';
import type { Message } from '../game/message.js';
import type { Ports } from '../game/ports.js';
import { Session } from '../game/session.js';
import { HostRequests } from './host-requests.js';
import { reportEvent, reportState, reportStats } from './report.js';
import type { GameState, GameStats, PanelName } from './types.js';

/** What the host's side of a game needs from its element. */
export interface Page {
  readonly events: EventQueue;
  /** Fires a DOM event at once. */
  dispatch(type: string, detail: object | null): void;
  say(messages: readonly Message[]): string;
}

const PANELS: readonly PanelName[] = [
  'help',
  'new',
  'games',
  'archive',
  'records',
  'settings',
  'solution',
  'review',
  'result',
];

/** A game as its host has it: all of `<freecell-game>` that needs no DOM. */
export class HostedGame {
  readonly session: Session;
  readonly requests: HostRequests;
  readonly #page: Page;
  /** The events with no detail that are waiting to be delivered. One of each says all. */
  readonly #waiting = new Set<string>();
  #lastReported: string;

  constructor(ports: Ports, page: Page) {
    this.#page = page;
    this.session = new Session(ports, {
      events: page.events,
      emit: (event) => {
        const detail = reportEvent(event, page.say);
        if (detail) page.events.send(() => page.dispatch(event.type, detail));
        else this.#signal(event.type);
      },
    });
    this.requests = new HostRequests(this.session);
    this.#lastReported = this.#signature();
    this.session.store.subscribe(() => {
      const before = this.#lastReported;
      if ((this.#lastReported = this.#signature()) !== before) this.#signal('statechange');
    });
  }

  get state(): GameState {
    const { snapshot, elapsedMs } = this.session.store;
    return reportState(snapshot, elapsedMs);
  }

  get stats(): GameStats {
    return reportStats(this.session.store);
  }

  openPanel(name: PanelName): boolean {
    return PANELS.includes(name) && this.session.perform(name);
  }

  exportData(): Promise<string> {
    this.requests.useStorage();
    return this.session.store.library.exportData();
  }

  async importData(text: string): Promise<void> {
    this.requests.useStorage();
    const problem = await this.session.keeper.importData(text);
    if (problem) throw new Error(this.#page.say([problem]));
  }

  #signature(): string {
    return JSON.stringify([reportState(this.session.store.snapshot, 0), this.stats]);
  }

  /** Goes to the back of the queue when its turn comes, so that it follows the `move` and `win` that it is about. */
  #signal(type: string): void {
    const { events, dispatch } = this.#page;
    if (this.#waiting.has(type)) return;
    this.#waiting.add(type);
    events.send(() => events.send(() => this.#waiting.delete(type) && dispatch(type, null)));
  }
}

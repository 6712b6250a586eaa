import type { EventQueue } from '../../game/events.js';
import { todayAt } from '../../game/config.js';
import { isPossible } from '../../game/gate.js';
import { type Page, Runner } from '../../game/runner.js';
import { elapsedAt, playable } from '../../game/state.js';
import type { Message } from '../../engine/message.js';
import type { Ports } from '../../game/ports.js';
import { HostRequests, type RequestPage } from './host-requests.js';
import { reportEvent, reportState, reportStats } from './report.js';
import type { GameState, GameStats, PanelName } from './types.js';

/** What the host's side of a game needs from its element. */
export interface HostPage
  extends RequestPage, Pick<Page, 'share' | 'download' | 'persistStorage' | 'reload' | 'openLink'> {
  readonly events: EventQueue;
  /** Fires a DOM event at once. Returns false if a listener cancelled it. */
  fire(type: string, detail: object | null, cancelable?: boolean): boolean;
  say(messages: readonly Message[]): string;
}

const PUBLIC_PANELS: readonly PanelName[] = [
  'help',
  'learn',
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
  readonly runner: Runner;
  readonly requests: HostRequests;
  readonly #page: HostPage;
  /** The events with no detail that are waiting to be delivered. One of each says all. */
  readonly #waiting = new Set<string>();
  #lastReported: string;

  constructor(ports: Ports, page: HostPage) {
    this.#page = page;
    this.runner = new Runner(ports, {
      ...page,
      askHost: (name, proceed) => page.fire('action', { name, proceed }, true),
      emit: (event) => {
        const detail = reportEvent(event, page.say);
        if (detail) page.events.send(() => page.fire(event.type, detail));
        else this.#signal(event.type);
      },
    });
    this.requests = new HostRequests(this.runner, page);
    this.#lastReported = this.#signature();
    this.runner.subscribe(() => {
      const before = this.#lastReported;
      if ((this.#lastReported = this.#signature()) !== before) this.#signal('statechange');
    });
  }

  get state(): GameState {
    const { snapshot, ports } = this.runner;
    return reportState(snapshot, elapsedAt(snapshot, ports.clock.steady()));
  }

  /** From the library, not the snapshot: the date may have changed since the last intent. */
  get stats(): GameStats {
    const { snapshot, storage, ports } = this.runner;
    const { game, config } = snapshot;
    return reportStats(
      storage.library.records(game?.start.rules ?? config.choice.rules, todayAt(config, ports.clock.now())),
    );
  }

  /** Resolves with the hinted move, or with null once there is none to wait for. */
  hint(): Promise<string | null> {
    const { runner } = this;
    return new Promise((resolve) => {
      const stop = runner.subscribe(() => {
        const { questions, hint } = runner.snapshot;
        if (questions.includes('hint')) return;
        stop();
        resolve((playable(runner.snapshot) && hint?.notation) ?? null);
      });
      runner.send('hint');
    });
  }

  openPanel(name: PanelName): boolean {
    const opens = PUBLIC_PANELS.includes(name) && isPossible(this.runner.snapshot, name);
    if (opens) this.runner.send(name);
    return opens;
  }

  exportData(): Promise<string> {
    this.requests.useStorage();
    return this.runner.storage.library.exportData();
  }

  async importData(text: string): Promise<{ added: number; erased: number }> {
    this.requests.useStorage();
    const outcome =
      typeof text === 'string'
        ? await this.runner.takeIn((library) => library.importData(text))
        : ({ key: 'dataNotText' } as const);
    if ('key' in outcome) throw new Error(this.#page.say([outcome]));
    return { added: outcome.added, erased: outcome.erased };
  }

  #signature(): string {
    return JSON.stringify([reportState(this.runner.snapshot, 0), this.stats]);
  }

  /** Goes to the back of the queue when its turn comes, so that it follows the `move` and `win` that it is about. */
  #signal(type: string): void {
    const { events, fire } = this.#page;
    if (this.#waiting.has(type)) return;
    this.#waiting.add(type);
    events.send(() => events.send(() => this.#waiting.delete(type) && fire(type, null)));
  }
}

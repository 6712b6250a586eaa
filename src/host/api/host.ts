import { todayAt } from '../../game/config.js';
import { actionNamed } from '../../game/features.js';
import { isPossible } from '../../game/gate.js';
import type { Page, Ports } from '../../game/ports.js';
import { Runner } from '../../game/runner.js';
import { elapsedAt, playable } from '../../game/state.js';
import { takeIn } from '../../game/storage.js';
import '../features.js';
import type { Addresses } from './config.js';
import { reportEvent, reportState, reportStats } from './report.js';
import { Requests } from './requests.js';
import type { GameState, GameStats, PanelName } from './types.js';

/** What the host's side of a game needs from its element. */
export type HostPage = Addresses & Omit<Page, 'emit'>;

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
  readonly requests: Requests;
  readonly #page: HostPage;
  /** The types of the detail-less events that wait to be delivered. Each is queued only once. */
  readonly #waiting = new Set<string>();
  #lastReported: string;

  constructor(ports: Ports, page: HostPage) {
    this.#page = page;
    this.runner = new Runner(ports, {
      ...page,
      emit: (event) => {
        const detail = reportEvent(event, page.say);
        if (detail) page.events.send(() => page.fire(event.type, detail));
        else this.#signal(event.type);
      },
    });
    this.requests = new Requests(this.runner, page);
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
      storage.library.stats(game?.start.rules ?? config.choice.rules, todayAt(config, ports.clock.now())),
    );
  }

  /** Resolves with the hinted move, or with null once there is none to wait for. */
  hint(): Promise<string | null> {
    const { runner } = this;
    const name = actionNamed('hint')?.name;
    if (!name) return Promise.resolve(null);
    return new Promise((resolve) => {
      const stop = runner.subscribe(() => {
        const { questions, deferred, hint } = runner.snapshot;
        if (questions.includes(name) || deferred?.type === name) return;
        stop();
        resolve((playable(runner.snapshot) && hint?.notation) ?? null);
      });
      runner.send(name);
    });
  }

  openPanel(name: PanelName): boolean {
    const action = PUBLIC_PANELS.includes(name) && actionNamed(name)?.name;
    const opens = !!action && isPossible(this.runner.snapshot, action);
    if (opens) this.runner.send(action);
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
        ? await takeIn(this.runner, (library) => library.importData(text))
        : ({ key: 'dataNotText' } as const);
    if ('key' in outcome) throw new Error(this.#page.say([outcome]));
    return { added: outcome.added, erased: outcome.erased };
  }

  #signature(): string {
    return JSON.stringify([reportState(this.runner.snapshot, 0), this.stats]);
  }

  /** Queues a detail-less event twice over, so that it follows the `move` and `win` that it is about. */
  #signal(type: string): void {
    const { events, fire } = this.#page;
    if (this.#waiting.has(type)) return;
    this.#waiting.add(type);
    events.send(() => events.send(() => this.#waiting.delete(type) && fire(type, null)));
  }
}

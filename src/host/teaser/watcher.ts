import { clock } from '../../engine/clock.js';
import { formatDay } from '../../engine/deals/day.js';
import { dailyKey, isStarted } from '../../engine/game.js';
import { Lazy } from '../../engine/lazy.js';
import { type HostConfig, todayAt } from '../../game/config.js';
import { type Glance, glanceAt } from '../../storage/glance.js';
import { openIndexedDb } from '../../storage/indexed-db.js';
import type { KeyValueStore } from '../../storage/key-value-store.js';
import { NO_STORAGE } from '../../storage/storage-key.js';
import { libraryPorts } from '../library-ports.js';
import type { Cards } from './cards.js';
import { type Daily, dailyOn } from './day.js';

/** How the reader stands with today's game or puzzle. */
export interface TeaserState {
  /** Today in the teaser's time zone, as `YYYY-MM-DD`. */
  readonly date: string;
  readonly status: 'new' | 'begun' | 'won';
  /** The daily streak, in days. */
  readonly streak: number;
}

/** @internal */
export interface Subject {
  readonly config: HostConfig;
  readonly isPuzzle: boolean;
  readonly storageKey: string;
}

const MINUTE_MS = 60_000;
const NO_STORE = { read: async () => new Map(), watch: () => () => {} };
const cardsCode = new Lazy(() => import('./cards.js'));

/** @internal Follows today's daily, its cards and the reader's games of it, until the signal aborts. */
export class DailyWatcher {
  daily: Daily;
  glance?: Glance;
  cards?: Cards & { readonly svg: string };
  readonly #subject: Subject;
  readonly #store: Pick<KeyValueStore, 'read' | 'watch'>;
  readonly #signal: AbortSignal;
  readonly #onChange: () => void;
  /** Counts the reads, so that a slow one cannot replace a later one. */
  #reads = 0;

  constructor(subject: Subject, signal: AbortSignal, onChange: () => void) {
    this.#subject = subject;
    this.#signal = signal;
    this.#onChange = onChange;
    this.#store = subject.storageKey === NO_STORAGE ? NO_STORE : openIndexedDb(subject.storageKey, false);
    this.daily = this.#today();
    const stopWatching = this.#store.watch(() => void this.#read());
    let cancelTick: () => void;
    // Every zone's midnight is on a whole minute, and a long timer would stand still while the device sleeps.
    const tick = (): void => {
      cancelTick = clock.after(MINUTE_MS - (clock.now() % MINUTE_MS), () => (this.#checkDay(), tick()));
    };
    tick();
    document.addEventListener('visibilitychange', () => this.#checkDay(), { signal });
    signal.addEventListener('abort', () => (stopWatching(), cancelTick()));
    void this.#load();
  }

  get state(): TeaserState | null {
    if (!this.glance) return null;
    const { day, listed } = this.daily;
    // A scheduled deal that cannot be won gives way to ours, which is known only with the cards.
    const isScheduled = !!listed && (this.cards?.number ?? listed) === listed;
    const games = this.glance.games.filter((game) =>
      isScheduled ? game.dealNumber === listed : !game.scheduled,
    );
    const status = games.some(({ won }) => won) ? 'won' : games.some(isStarted) ? 'begun' : 'new';
    return { date: formatDay(day), status, streak: this.glance.dailyStreak };
  }

  #today(): Daily {
    const { config, isPuzzle } = this.#subject;
    return dailyOn(todayAt(config, clock.now()), isPuzzle, config);
  }

  #checkDay(): void {
    const daily = this.#today();
    if (daily.day === this.daily.day) return;
    this.daily = daily;
    this.glance = this.cards = undefined;
    this.#onChange();
    void this.#load();
  }

  async #load(): Promise<void> {
    const { daily } = this;
    await this.#read();
    // Without its picture, as when the network has gone, the teaser is still a whole link.
    const module = await cardsCode.load().catch(() => undefined);
    const cards = await module?.findCards(daily, this.#signal);
    if (!module || !cards || daily !== this.daily) return;
    this.cards = { ...cards, svg: module.drawSmall(cards.position) };
    this.#onChange();
  }

  async #read(): Promise<void> {
    const read = ++this.#reads;
    const { day, isPuzzle, choice } = this.daily;
    const kind = isPuzzle ? 'puzzle' : 'game';
    const glance = await glanceAt(this.#store, libraryPorts, {
      kind,
      dealKey: dailyKey(day, choice),
      today: day,
    });
    if (read !== this.#reads || this.#signal.aborted) return;
    this.glance = glance;
    this.#onChange();
  }
}

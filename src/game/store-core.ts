import type { DealReason, EventQueue, GameEvent, Outlet } from './events.js';
import { type Facts, type Game, isFinished, isStarted, movedAt, nextVersion, randomId } from './game.js';
import type { Ports } from './ports.js';
import type { Library } from './library.js';
import { readSaved } from './saves/saved.js';
import { FIRST_SNAPSHOT, isClockRunning, type Snapshot } from './snapshot.js';
import { Stopwatch } from './stopwatch.js';

const WARNING_MS = 6000;

/** What every intent of the store rests on: the snapshot, the clock, the saving, and who is told. */
export class StoreCore {
  readonly events: EventQueue;
  readonly emit: (event: GameEvent) => void;
  readonly #listeners: ((previous: Snapshot) => void)[] = [];
  readonly #stopwatch: Stopwatch;
  #snapshot = FIRST_SNAPSHOT;
  #library: Library;
  /** Names this stay of the game on the table, in the game's version. */
  #sitting = '';
  /** The library is being given a game, and the snapshot will follow as soon as it has it. */
  #isMidSave = false;
  /** The id of a won game that is still on the table, but belongs to the library of an earlier key. */
  #keptElsewhere?: string;

  constructor(
    readonly ports: Ports,
    outlet: Outlet,
  ) {
    this.events = outlet.events;
    this.emit = outlet.emit;
    this.#stopwatch = new Stopwatch(ports.clock);
    this.#library = ports.openLibrary('none');
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get library(): Library {
    return this.#library;
  }

  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  /** The game with its clock as it is now. */
  get timedGame(): Game | undefined {
    const { game } = this.#snapshot;
    return game && { ...game, elapsedMs: this.elapsedMs };
  }

  /** Never before the first daily, even on a device that thinks it is 1970. */
  get today(): number {
    return Math.max(0, this.#snapshot.house.zone(this.ports.clock.now()));
  }

  subscribe(listener: (previous: Snapshot) => void): void {
    this.#listeners.push(listener);
  }

  /** Saves to this library from now on, but for a win that stays where it was kept. */
  useLibrary(library: Library, winLeftBehind?: Game): void {
    this.#library = library;
    this.#keptElsewhere = winLeftBehind?.id;
    this.update({ warnedAt: undefined });
  }

  /** Saves the game on the table as a new version, which outlives any marker that an earlier stay left here. */
  adoptGame(): Promise<boolean> {
    const game = this.timedGame!;
    const stamp = this.#library.nextStamp();
    return this.#save({ ...game, version: nextVersion(game, this.#sitting), playedStamp: stamp }, {});
  }

  /** The library has changed, here or in another tab. */
  followLibrary(dataChanged: boolean): void {
    this.events.batch(() => {
      if (!this.#isMidSave) this.update({});
      if (dataChanged) this.emit({ type: 'save' });
    });
  }

  /** Saves the time since the last move. If storage has been failing, this is one more try for all that it missed. */
  saveClock(): void {
    const { game, isSaving } = this.#snapshot;
    if (game && (this.elapsedMs !== game.elapsedMs || (!isSaving && game.revision))) this.amend({});
  }

  protected update(change: Partial<Snapshot>): void {
    const previous = this.#snapshot;
    const now = this.ports.clock.now();
    let next = (this.#snapshot = { ...previous, ...change, now });
    next = { ...next, today: this.today };
    next = { ...next, ...readSaved(this.#library, next) };
    if (next.isSaving) next = { ...next, warnedAt: undefined };
    else if (previous.isSaving) next = { ...next, warnedAt: now, announcement: [{ key: 'notSaving' }] };
    this.#snapshot = next;
    this.#stopwatch.running = isClockRunning(next);
    this.events.batch(() => this.#listeners.forEach((listener) => listener(previous)));
  }

  /** The game, its moves having changed just now. */
  protected played(game: Game): Game {
    if (isFinished(game)) this.#stopwatch.running = false;
    // Help taken with this game in another tab counts here too.
    const copies = this.#library.recent.filter(({ id }) => id === game.id);
    const hints = Math.max(game.hints, ...copies.map((copy) => copy.hints));
    return movedAt(
      { ...game, hints, elapsedMs: this.elapsedMs },
      {
        sitting: this.#sitting,
        stamp: this.#library.nextStamp(),
        now: this.ports.clock.now(),
        today: this.today,
      },
    );
  }

  /** Changes what is known about the game, other than its moves. */
  protected amend(facts: Partial<Facts>): void {
    void this.#save({ ...this.timedGame!, ...facts }, {});
  }

  /** Saves and shows a new position of the game. */
  protected commit(game: Game, change: Partial<Snapshot>, event?: GameEvent): void {
    this.events.batch(() => {
      if (event) this.emit(event);
      void this.#save(game, { ...this.#clearTable(game), ...change });
    });
  }

  /** Shows another game. One that the player chose is saved at once, so that a reload finds it. */
  protected seat(game: Game, reason: DealReason, change: Partial<Snapshot>): void {
    this.#stopwatch.reset(game.elapsedMs);
    this.#sitting = randomId(this.ports.random).slice(-6);
    this.events.batch(() => {
      this.emit({ type: 'deal', game, reason });
      const cleared = { ...this.#clearTable(game), ...change };
      const isWorthSaving = reason !== 'request' && reason !== 'midnight' && !isFinished(game);
      if (isWorthSaving || (isStarted(game) && !game.revision)) void this.#save(game, cleared);
      else this.update({ ...cleared, game });
    });
  }

  /** Whatever belonged to the previous position goes with it. */
  #clearTable(game: Game): Partial<Snapshot> {
    const { warnedAt } = this.#snapshot;
    return {
      pick: undefined,
      hint: undefined,
      flight: undefined,
      notice: undefined,
      lost: undefined,
      study: undefined,
      result: isFinished(game) ? game : undefined,
      warnedAt: this.ports.clock.now() - warnedAt! < WARNING_MS ? warnedAt : undefined,
    };
  }

  /** The library goes first, so that the records in the new snapshot count this game. */
  #save(changed: Game, change: Partial<Snapshot>): Promise<boolean> {
    const game = { ...changed, revision: changed.revision + 1 };
    return this.events.batch(() => {
      this.#isMidSave = true;
      const saving = game.id === this.#keptElsewhere ? Promise.resolve(true) : this.#library.save(game);
      this.#isMidSave = false;
      const { result } = { ...this.#snapshot, ...change };
      this.update({ ...change, game, result: result?.id === game.id ? game : result });
      return saving;
    });
  }
}

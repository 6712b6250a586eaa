import { isRefusal, type Move } from '../rules/move.js';
import { parseMove } from '../rules/text/notation.js';
import { Archive } from './archive.js';
import { type Day, dayAt } from './deals/day.js';
import type { EventQueue } from './event-queue.js';
import { FallbackShelf } from './fallback-shelf.js';
import { dateOf, type Game, isFinished, isRecorded, isStarted, positionOf, withMove } from './game.js';
import { type Gesture, interpret } from '../rules/gesture.js';
import { type Message, type Notice, notice } from './message.js';
import { describeMove, describeStep } from './coach/narration.js';
import type { Ports } from './ports.js';
import { afterReset, currentStreak, withMilestone } from './records.js';
import { reportMove, reportWin } from './report.js';
import type { BadInput } from './request.js';
import type { Settings } from './settings.js';
import { deadEndNotice, FIRST_SNAPSHOT, playable, type Snapshot, statusOf } from './snapshot.js';
import { Stopwatch } from './stopwatch.js';

/** How the store reaches the page. */
export interface Outlet {
  readonly events: EventQueue;
  emit(type: 'move' | 'win' | 'deal' | 'undo', detail: object): void;
  refuse(input: BadInput): void;
}

const STORAGE_WARNING_MS = 6000;

/** The one writer of an element's state. It plays the game on the table, and keeps it saved. */
export class Store {
  readonly #listeners: ((previous: Snapshot) => void)[] = [];
  readonly #stopwatch: Stopwatch;
  #snapshot = FIRST_SNAPSHOT;
  #archive: Archive;
  #storageKey = 'none';
  #stopWatching?: () => void;
  #profileEdition = 0;

  constructor(
    readonly ports: Ports,
    readonly outlet: Outlet,
  ) {
    this.#stopwatch = new Stopwatch(ports.clock);
    this.#archive = new Archive(new FallbackShelf(), ports.clock);
  }

  get snapshot(): Snapshot {
    return this.#snapshot;
  }

  get archive(): Archive {
    return this.#archive;
  }

  get elapsedMs(): number {
    return this.#stopwatch.elapsedMs;
  }

  /** The game with its clock as it is now. */
  get timedGame(): Game | undefined {
    const { game } = this.#snapshot;
    return game && { ...game, elapsedMs: this.elapsedMs };
  }

  get today(): Day {
    return dayAt(this.ports.clock.now());
  }

  get streak(): number {
    return currentStreak(this.#snapshot.records, this.today);
  }

  subscribe(listener: (previous: Snapshot) => void): void {
    this.#listeners.push(listener);
  }

  update(change: Partial<Snapshot>): void {
    const previous = this.#snapshot;
    const next = (this.#snapshot = { ...previous, ...change, now: this.ports.clock.now() });
    this.#stopwatch.running = !!next.present && statusOf({ ...next, dealing: false }) === 'playing';
    for (const listener of this.#listeners) listener(previous);
  }

  /** Shows a notice, and reads it out. */
  tell(said: Notice, change?: Partial<Snapshot>): void {
    this.update({ notice: said, announcement: [...said.messages], ...change });
  }

  /** Starts using, or changes to, the storage with this key. The game stays on the table. */
  connect(storageKey: string): Promise<void> {
    const previousKey = this.#storageKey;
    // Withdrawn consent allows no last write.
    if (storageKey !== 'none') this.#saveNow();
    this.disconnect();
    if (storageKey !== previousKey) {
      this.#storageKey = storageKey;
      const shelf = new FallbackShelf(
        storageKey === 'none' ? undefined : this.ports.openShelf(storageKey),
        () => this.update({ storageFailedAt: this.ports.clock.now(), announcement: [{ key: 'notSaving' }] }),
      );
      this.#archive = new Archive(shelf, this.ports.clock);
      const game = this.timedGame;
      // A win comes along only if it was made here and no storage has it.
      const isUnkept = previousKey === 'none' && this.#snapshot.flight;
      if (game && isStarted(game) && (!isFinished(game) || isUnkept)) this.#archive.adopt(game);
    }
    this.#stopWatching = this.#archive.watch(() => void this.settle());
    return this.settle();
  }

  disconnect(): void {
    this.#stopWatching?.();
    this.#stopWatching = undefined;
  }

  setPresent(present: boolean): void {
    if (!present) this.#saveNow();
    this.update({ present });
  }

  /** Brings the records and settings up to date with storage. */
  async settle(): Promise<void> {
    const edition = ++this.#profileEdition;
    const profile = await this.#archive.settle();
    // A slower, earlier read must not replace what happened since.
    if (edition === this.#profileEdition) this.update(profile);
  }

  changeSettings(change: Partial<Settings>): void {
    this.#archive.changeSettings(change);
    this.update({ settings: { ...this.#snapshot.settings, ...change } });
    void this.settle();
  }

  resetRecords(): void {
    this.#archive.resetRecords();
    this.update({ records: afterReset(this.#snapshot.records, this.ports.clock.now()) });
    void this.settle();
  }

  /** Puts a game on the table. One that the player chose is saved at once, so that a reload finds it. */
  put(game: Game, said: Notice, chosen: boolean, change?: Partial<Snapshot>): void {
    const { game: current, storageFailedAt } = this.#snapshot;
    this.#saveNow();
    this.#stopwatch.reset(game.elapsedMs);
    this.#archive.hold(game);
    if (chosen && !isFinished(game)) {
      this.#archive.save(game);
      void this.settle();
    }
    // Storage that fails at start-up is announced with the first deal, which would otherwise talk over it.
    const warning: Message[] = !current && storageFailedAt ? [{ key: 'notSaving' }] : [];
    this.#commit(game, [...said.messages, ...warning], {
      dealing: false,
      notice: said.offers?.length ? said : undefined,
      ...change,
    });
    this.outlet.emit('deal', { dealNumber: game.dealNumber, date: dateOf(game), resumed: isStarted(game) });
  }

  /** Changes what is known about the game, other than its moves. */
  amend(change: Partial<Game>): void {
    this.update({ game: { ...this.#snapshot.game!, ...change } });
    this.#archive.touch(this.timedGame!);
  }

  /** Returns whether the gesture made a move. */
  gesture(gesture: Gesture): boolean {
    const game = playable(this.#snapshot);
    if (!game) return false;
    const position = positionOf(game);
    const { pick: held, settings, hint, notice: shown } = this.#snapshot;
    const { pick, move, refusal } = interpret(position, held, gesture, settings.oneTap);
    if (move) return this.#play(game, move);
    if (refusal) {
      this.tell(notice(refusal), { pick });
    } else if (pick) {
      const card = position.piles[pick.pile].at(-pick.count);
      // An old refusal would read as one of this pick.
      const kept = hint || shown?.offers?.length ? shown : undefined;
      this.update({ pick, notice: kept, announcement: [{ key: 'picked', card, count: pick.count }] });
    } else if (held) {
      this.update({ pick, announcement: [{ key: 'dropped' }] });
    }
    return false;
  }

  move(notation: string): boolean {
    const game = playable(this.#snapshot);
    if (!game) return false;
    const move = parseMove(positionOf(game), notation);
    if (!isRefusal(move)) return this.#play(game, move);
    this.tell(notice(move));
    return false;
  }

  undo(): boolean {
    const game = playable(this.#snapshot);
    if (!game?.moveCount) return false;
    const moveCount = game.moveCount - 1;
    const next = { ...game, moveCount, undos: game.undos + 1 };
    const step = game.steps[moveCount];
    this.#commit(next, [{ key: 'undone' }, describeMove(positionOf(next), step)]);
    this.#archive.save(this.timedGame!, false, this.ports.isAnswering());
    this.outlet.emit('undo', { notation: step.notation, moveCount });
    return true;
  }

  redo(): boolean {
    const game = playable(this.#snapshot);
    if (!game?.steps[game.moveCount]) return false;
    return this.#advance(game, { ...game, moveCount: game.moveCount + 1 });
  }

  setPaused(paused: boolean): void {
    const { game } = this.#snapshot;
    if (paused ? !playable(this.#snapshot) : statusOf(this.#snapshot) !== 'paused') return;
    this.#commit({ ...game!, paused }, [{ key: paused ? 'paused' : 'resumed' }]);
    this.#archive.touch(this.timedGame!);
  }

  #saveNow(): void {
    this.#archive.flush();
    if (this.#stopwatch.running) this.#archive.touch(this.timedGame!);
  }

  #play(game: Game, move: Move): true {
    return this.#advance(game, withMove(game, move, this.ports.clock.now()));
  }

  #advance(before: Game, after: Game): true {
    const won = isFinished(after);
    if (won) this.#stopwatch.running = false;
    const game = { ...after, elapsedMs: this.elapsedMs };
    const step = game.steps[game.moveCount - 1];
    const isMilestone = won || !isStarted(before);
    const { records } = this.#snapshot;
    const ending: readonly Message[] = won
      ? [{ key: 'wonIn', count: game.moveCount }]
      : (deadEndNotice(game)?.messages ?? []);

    this.#archive.save(game, isMilestone, this.ports.isAnswering());
    this.#commit(game, [...describeStep(positionOf(before), step), ...ending], {
      flight: step.autoPlayed,
      // Counted here as well as in storage, so that a `win` listener reads the new figures.
      records:
        isMilestone && isRecorded(game) ? withMilestone(records, game, this.ports.clock.now()) : records,
    });
    if (isMilestone) void this.settle();
    this.outlet.events.batch(() => {
      this.outlet.emit('move', reportMove(game));
      if (won) this.outlet.emit('win', reportWin(game));
    });
    return true;
  }

  /** Whatever belonged to the previous position goes with it. */
  #commit(game: Game, announcement: readonly Message[], change?: Partial<Snapshot>): void {
    const { storageFailedAt } = this.#snapshot;
    const isWarningFresh = this.ports.clock.now() - storageFailedAt! < STORAGE_WARNING_MS;
    this.update({
      game,
      announcement,
      pick: undefined,
      hint: undefined,
      flight: undefined,
      notice: undefined,
      loss: undefined,
      storageFailedAt: isWarningFresh ? storageFailedAt : undefined,
      ...change,
    });
  }
}

import { type Day, formatDay } from './deals/day.js';
import { type Game, isFinished, isRecorded, isStarted, slotOf } from './game.js';
import type { Clock, Shelf } from './ports.js';
import { afterReset, milestoneOf, NO_RECORDS, type Records, wasWon, withMilestone } from './records.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';
import { readGame, readRecords, readSettings, readStoredGame, writeGame } from './stored-format.js';
import { Transaction } from './transaction.js';

export interface Profile {
  readonly records: Records;
  readonly settings: Settings;
}

const GAME = 'game/';
const RESULT = 'result/';
const PENDING = 'pending/';
const RECORDS = 'records';
const SETTINGS = 'settings';
const GAMES_KEPT = { untouched: 1, daily: 20, free: 20 };

const resultKey = (day: Day): string => RESULT + formatDay(day);

/** What is kept for a player: unfinished games, daily results, records and settings. */
export class Archive {
  readonly #shelf: Shelf;
  readonly #clock: Clock;
  /** The saved game that we were the last to read or write. */
  #heldKey?: string;
  #waitingWrite?: (transaction: Transaction) => void;

  constructor(shelf: Shelf, clock: Clock) {
    this.#shelf = shelf;
    this.#clock = clock;
  }

  /** Calls back when another element or tab changes the profile. */
  watch(onProfileChange: () => void): () => void {
    const stop = this.#shelf.watch((keys) => {
      if (keys.includes(this.#heldKey!)) this.#heldKey = undefined;
      if (keys.includes(RECORDS) || keys.includes(SETTINGS)) onProfileChange();
    });
    return () => {
      stop();
      // From now on we would not hear of it being replaced.
      this.#heldKey = undefined;
    };
  }

  /**
   * Reads nothing first, so that the write survives a closing tab. A first move or a win is noted as
   * pending in the same write, and `settle` counts it. A write that can wait does so until `flush`, or the
   * next use of storage.
   */
  save(game: Game, isMilestone?: boolean, canWait?: boolean): void {
    this.flush();
    const key = (this.#heldKey = GAME + slotOf(game));
    const stored = writeGame(game, this.#clock.now());
    this.#waitingWrite = (transaction) => {
      transaction.set(key, isFinished(game) ? undefined : stored);
      if (isMilestone && isRecorded(game)) transaction.set(PENDING + milestoneOf(game), stored);
    };
    if (isMilestone || !canWait) this.flush();
  }

  flush(): void {
    const write = this.#waitingWrite;
    this.#waitingWrite = undefined;
    if (write) void this.#transact([], write);
  }

  /** Takes in a game that was begun with other storage, counting its first move and any win. */
  adopt(game: Game): void {
    if (isFinished(game)) this.save({ ...game, moveCount: 0 }, true);
    this.save(game, true);
  }

  /** Saves a change that is not a move, unless that would replace moves made since in another tab. */
  touch(game: Game): void {
    if (this.#heldKey === GAME + slotOf(game) && !isFinished(game)) this.save(game);
  }

  /** Counts what is pending, drops the oldest unfinished games, and returns the profile. */
  async settle(): Promise<Profile> {
    const touched = await this.#transact([PENDING], (transaction) =>
      transaction
        .list(PENDING, readStoredGame)
        .flatMap(([key, { date }]) => (date ? [key, RESULT + date] : key)),
    );
    return this.#transact([RECORDS, SETTINGS, GAME, ...touched], (transaction) => {
      let records = transaction.get(RECORDS, readRecords) ?? NO_RECORDS;
      for (const [key, game] of transaction.list(PENDING, readGame).reverse()) {
        transaction.set(RECORDS, (records = withMilestone(records, game, game.savedAt)));
        transaction.delete(key);
        if (game.day === null || !isFinished(game)) continue;
        const earlier = transaction.get(resultKey(game.day), readGame);
        if (!earlier || game.moveCount < earlier.moveCount) {
          transaction.set(resultKey(game.day), writeGame(game, game.savedAt));
        }
      }
      const room = { ...GAMES_KEPT };
      for (const [key, { startedAt, date }] of transaction.list(GAME, readStoredGame)) {
        if (room[startedAt === null ? 'untouched' : date ? 'daily' : 'free']-- <= 0) transaction.delete(key);
      }
      return { records, settings: transaction.get(SETTINGS, readSettings) ?? DEFAULT_SETTINGS };
    });
  }

  /**
   * The game saved in a slot; a won daily gives its result. With no slot, the latest numbered game, or
   * daily that the player went to by choice: one from a daily page stays on that page.
   */
  find(slot?: string, day?: Day): Promise<(Game & { savedAt: number }) | undefined> {
    const prefix = GAME + (slot ?? '');
    const resultKeys = day === undefined ? [] : [resultKey(day)];
    return this.#transact([prefix, RECORDS, ...resultKeys], (transaction) => {
      const records = transaction.get(RECORDS, readRecords) ?? NO_RECORDS;
      const result = resultKeys.map((key) => transaction.get(key, readGame))[0];
      for (const [key, { date, dealNumber, chosen }] of transaction.list(prefix, readStoredGame)) {
        const isWanted = slot ? key === prefix : date ? chosen : dealNumber;
        const game = isWanted && transaction.get(key, readGame);
        if (game && !wasWon(records, game) && (isStarted(game) || !result)) return game;
      }
      return result;
    });
  }

  /** Notes that a game from `find` is now on the table. */
  hold(game: Game): void {
    this.#heldKey = isStarted(game) ? GAME + slotOf(game) : undefined;
  }

  /** Adds the solver's score to a result that was stored before the score was known. */
  async score(day: Day, solverMoves: number): Promise<void> {
    await this.settle();
    await this.#transact([resultKey(day)], (transaction) => {
      const result = transaction.get(resultKey(day), readStoredGame);
      if (result) transaction.set(resultKey(day), { ...result, solverMoves });
    });
  }

  /** The dates won in a month, given as `YYYY-MM`. */
  datesWon(month: string): Promise<string[]> {
    return this.#transact([RESULT + month], (transaction) =>
      transaction.list(RESULT, readStoredGame).map(([, result]) => result.date!),
    );
  }

  changeSettings(change: Partial<Settings>): void {
    void this.#transact([SETTINGS], (transaction) =>
      transaction.set(SETTINGS, { ...transaction.get(SETTINGS, readSettings), ...change }),
    );
  }

  resetRecords(): void {
    void this.#transact([RECORDS, RESULT, PENDING], (transaction) => {
      transaction.set(
        RECORDS,
        afterReset(transaction.get(RECORDS, readRecords) ?? NO_RECORDS, this.#clock.now()),
      );
      for (const key of [...transaction.keys(RESULT), ...transaction.keys(PENDING)]) transaction.delete(key);
    });
  }

  async #transact<T>(prefixes: string[], work: (transaction: Transaction) => T): Promise<T> {
    this.flush();
    let result!: T;
    await this.#shelf.update(prefixes, (found) => {
      const transaction = new Transaction(found, this.#clock.now());
      result = work(transaction);
      return transaction.changes;
    });
    return result;
  }
}

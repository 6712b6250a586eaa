// The player's records, worked out from the saved games.
import { type Day, parseDay } from '../engine/deals/day.js';
import { isRecorded } from '../engine/game.js';
import type { Records } from './library.js';
import { type Rules, rulesKey, STANDARD } from '../engine/rules/rules.js';
import { isReset, totalsFamily } from './erasing.js';
import { isCount, isFlag, isObject, listOf, orNull, readShape, type Shape } from './fields.js';
import { type GameRecord, isRun, type Run } from './game-record.js';
import { countMoves, isWin, leftStampsOf } from './stored-game.js';
import { dailyStreaks, type Days, joinRuns, longestWinStreak } from './streaks.js';

/** The sum of some games under one set of rules. */
interface Figures {
  played: number;
  won: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** Whether every win with that best had help. Null if no such win was kept. */
  bestTimeHelped: boolean | null;
  fewestMovesHelped: boolean | null;
  /** When the player last left a begun game, and the stamps of the wins since. */
  leftStamp: number;
  winStamps: number[];
  /** The longest win streak that ended by `leftStamp`. */
  bestWinStreak: number;
}

/** The sum of some games. That of the older ones is stored, so that start-up need not read them. */
export interface Tally extends Days {
  readonly byRules: Readonly<Record<string, Figures>>;
}

export const EMPTY_TALLY: Tally = { byRules: {}, runs: [], begun: [], bestStreak: 0 };

const FIGURES: Shape<Figures> = {
  played: [isCount, 0],
  won: [isCount, 0],
  bestTimeMs: [orNull(isCount), null],
  fewestMoves: [orNull(isCount), null],
  bestTimeHelped: [orNull(isFlag), null],
  fewestMovesHelped: [orNull(isFlag), null],
  leftStamp: [isCount, 0],
  winStamps: [listOf(isCount), []],
  bestWinStreak: [isCount, 0],
};
const NO_FIGURES = readShape(FIGURES, {}, () => {})!;

const hasShape = <T>(shape: Shape<T>, value: unknown): boolean =>
  isObject(value) &&
  Object.entries<Shape<T>[keyof T]>(shape).every(([field, [check]]) => check(value[field]));

const TALLY: Shape<Tally> = {
  byRules: [(value) => isObject(value) && Object.values(value).every((each) => hasShape(FIGURES, each))],
  runs: [listOf(isRun)],
  begun: [listOf(isRun)],
  bestStreak: [isCount],
};

/** False too for the tally of an older script, which lacks some fields. */
export const isTally = (value: unknown): value is Tally => hasShape(TALLY, value);

/** Puzzles differ in their cells, and yet share one set of records. */
export const figuresKey = (rules: Pick<Rules, 'variant' | 'cells'>, isPuzzle: boolean): string =>
  isPuzzle ? 'puzzle' : rulesKey(rules);

/** Figures while they are being added up. */
class Sum {
  readonly figures: Figures;
  readonly winStamps: number[];
  readonly leftStamps: number[] = [];
  /** Format 1 did not note which of the wins up to here were in a row. */
  unorderedUntil = 0;

  constructor(readonly base = NO_FIGURES) {
    this.figures = { ...base };
    this.winStamps = [...base.winStamps];
  }

  offerBests(timeMs: number | null, moves: number | null, helped: boolean | null): void {
    this.#offer('bestTimeMs', 'bestTimeHelped', timeMs, helped);
    this.#offer('fewestMoves', 'fewestMovesHelped', moves, helped);
  }

  /** The longest win streak up to a stamp. */
  longestUntil(stamp: number): number {
    const from = Math.max(this.base.leftStamp, this.unorderedUntil);
    const wins = this.winStamps.filter((each) => from < each && each <= stamp);
    return Math.max(this.base.bestWinStreak, longestWinStreak(wins, this.leftStamps));
  }

  finish(): Figures {
    const leftStamp = this.leftStamps.reduce((a, b) => Math.max(a, b), this.base.leftStamp);
    const winStamps = this.winStamps.filter((stamp) => stamp > leftStamp);
    return { ...this.figures, leftStamp, winStamps, bestWinStreak: this.longestUntil(leftStamp) };
  }

  #offer(
    best: 'bestTimeMs' | 'fewestMoves',
    mark: 'bestTimeHelped' | 'fewestMovesHelped',
    value: number | null,
    helped: boolean | null,
  ): void {
    const { figures } = this;
    if (value === null || value > (figures[best] ?? Infinity)) return;
    if (value !== figures[best] || (helped !== null && figures[mark] !== false)) figures[mark] = helped;
    figures[best] = value;
  }
}

/** What a game adds to the counts. However many branches it has, it is played once and won once. */
function outcomeOf(record: GameRecord) {
  const branches = record.games.filter(isRecorded);
  const wins = branches.filter(isWin);
  if (!branches.length || (isReset(record) && !wins.length)) return;
  const key = figuresKey(branches[0], !!branches[0].winIn);
  return { key, branches, wins, winStamp: Math.min(...wins.map(({ playedStamp }) => playedStamp)) };
}

/** Adds records to a tally, one at a time. */
export class Counter {
  readonly sums = new Map<string, Sum>();
  readonly #runs: Run[];
  readonly #begun: Run[];
  readonly #totalsCounted = new Set<string>();
  #bestStreak: number;

  constructor(base: Tally) {
    for (const key in base.byRules) this.sums.set(key, new Sum(base.byRules[key]));
    this.#runs = [...base.runs];
    this.#begun = [...base.begun];
    this.#bestStreak = base.bestStreak;
  }

  add(record: GameRecord): void {
    if (record.totals) this.#addTotals(record);
    for (const { onDay, date } of record.games) if (onDay) addDay(this.#begun, date);
    const outcome = outcomeOf(record);
    if (!outcome) return;
    const sum = this.#sumOf(outcome.key);
    sum.figures.played++;
    for (const branch of outcome.branches) sum.leftStamps.push(...leftStampsOf(branch));
    if (!outcome.wins.length) return;
    sum.figures.won++;
    sum.winStamps.push(outcome.winStamp);
    for (const win of outcome.wins) {
      if (!win.headStart) sum.offerBests(win.elapsedMs, countMoves(win), win.hints > 0);
      if (win.onDay && win.inTime) addDay(this.#runs, win.date);
    }
  }

  /** Takes a game out of the counts, so that a later copy of it can be added. Its bests and days stay. */
  subtract(record: GameRecord): void {
    const outcome = outcomeOf(record);
    if (!outcome) return;
    const { figures, winStamps } = this.#sumOf(outcome.key);
    figures.played--;
    if (outcome.wins.length) figures.won--;
    if (winStamps.includes(outcome.winStamp)) winStamps.splice(winStamps.indexOf(outcome.winStamp), 1);
  }

  finish(): Tally {
    return {
      byRules: Object.fromEntries([...this.sums].map(([key, sum]) => [key, sum.finish()])),
      runs: joinRuns(this.#runs),
      begun: joinRuns(this.#begun),
      bestStreak: this.#bestStreak,
    };
  }

  #addTotals({ id, totals }: GameRecord): void {
    // Restored totals can meet their original, on a device that never saw it erased.
    if (this.#totalsCounted.has(totalsFamily(id))) return;
    this.#totalsCounted.add(totalsFamily(id));
    const { played, won, bestTimeMs, fewestMoves, leftStamp, runs, bestStreak } = totals!;
    const sum = this.#sumOf(rulesKey(STANDARD));
    sum.figures.played += played;
    sum.figures.won += won;
    sum.offerBests(bestTimeMs, fewestMoves, null);
    sum.leftStamps.push(leftStamp);
    sum.unorderedUntil = Math.max(sum.unorderedUntil, leftStamp);
    for (const run of runs) this.#runs.push(run);
    this.#bestStreak = Math.max(this.#bestStreak, bestStreak);
  }

  #sumOf(key: string): Sum {
    if (!this.sums.has(key)) this.sums.set(key, new Sum());
    return this.sums.get(key)!;
  }
}

function addDay(runs: Run[], date: string | null): void {
  const day = parseDay(date);
  if (day !== undefined) runs.push([day, day]);
}

/** Adds records to a tally. `replaced` are the earlier copies of them that it already counts. */
export function tallyOf(
  records: Iterable<GameRecord>,
  base = EMPTY_TALLY,
  replaced: readonly GameRecord[] = [],
): Tally {
  const counter = new Counter(base);
  for (const record of replaced) counter.subtract(record);
  for (const record of records) counter.add(record);
  return counter.finish();
}

export function recordsOf(tally: Tally, key: string, today: Day): Records {
  const { leftStamp, winStamps, ...figures } = tally.byRules[key] ?? NO_FIGURES;
  return {
    ...figures,
    played: Math.max(figures.played, figures.won),
    bestTimeHelped: !!figures.bestTimeHelped,
    fewestMovesHelped: !!figures.fewestMovesHelped,
    winStreak: winStamps.length,
    bestWinStreak: Math.max(figures.bestWinStreak, winStamps.length, Math.min(figures.won, 1)),
    ...dailyStreaks(tally, today),
  };
}

// The player's records, worked out from the saved games.
import { type Day, parseDay } from '../engine/deals/day.js';
import { isRecorded } from '../engine/game.js';
import type { Stats } from './library.js';
import { type Rules, rulesKey, STANDARD } from '../engine/rules/rules.js';
import { isReset, totalsFamily } from './erasing.js';
import { hasFields, isCount, isObject, listOf } from './fields.js';
import { type Figures, isFigures, NO_FIGURES, Sum } from './figures.js';
import { type GameRecord, isRun, type Run, type Totals } from './game-record.js';
import { countMoves, dealKeyOfStored, isWin } from './stored-game.js';
import { dailyStreaks, type Days, joinRuns, winStreaks } from './streaks.js';

/** The sum of some games. That of the older ones is stored, so that start-up need not read them. */
export interface Tally extends Days {
  readonly byRules: Readonly<Record<string, Figures>>;
  /** The solved puzzles, by deal key, so that solving one again later is not counted. */
  readonly solved: Readonly<Record<string, true>>;
}

export const EMPTY_TALLY: Tally = { byRules: {}, solved: {}, runs: [], begun: [], bestStreak: 0 };

/** False too for the tally of an earlier release, which lacks some fields and is then made anew. */
export const isTally = hasFields<Tally>({
  byRules: (value) => isObject(value) && Object.values(value).every(isFigures),
  solved: isObject,
  runs: listOf(isRun),
  begun: listOf(isRun),
  bestStreak: isCount,
});

/** Puzzles differ in their cells, and yet share one set of records. */
export const figuresKey = (rules: Pick<Rules, 'variant' | 'cells'>, isPuzzle: boolean): string =>
  isPuzzle ? 'puzzle' : rulesKey(rules);

/** What a game adds to the counts. However many branches it has, it is played once and won once. */
function outcomeOf(record: GameRecord) {
  const branches = record.games.filter(isRecorded);
  const wins = branches.filter(isWin);
  if (!branches.length || (isReset(record) && !wins.length)) return;
  return {
    key: figuresKey(branches[0], !!branches[0].winIn),
    branches,
    wins,
    tries: 1 + Math.max(...branches.map(({ retries = 0 }) => retries)),
    winStamp: Math.min(...wins.map(({ playedStamp }) => playedStamp)),
  };
}

/** Adds records to a tally, one at a time. */
export class Counter {
  readonly #base: Tally;
  readonly #sums = new Map<string, Sum>();
  readonly #solved: Record<string, true> = {};
  readonly #runs: Run[];
  readonly #begun: Run[];
  readonly #totalsCounted = new Set<string>();
  #bestStreak: number;

  constructor(base: Tally) {
    this.#base = base;
    for (const key in base.byRules) this.#sums.set(key, new Sum(base.byRules[key]));
    this.#runs = [...base.runs];
    this.#begun = [...base.begun];
    this.#bestStreak = base.bestStreak;
  }

  add(record: GameRecord): void {
    if (record.totals) this.#addTotals(record.id, record.totals);
    for (const { onDay, date } of record.games) if (onDay) addDay(this.#begun, date);
    const outcome = outcomeOf(record);
    if (!outcome) return;
    const sum = this.sumOf(outcome.key);
    sum.figures.played += outcome.tries;
    for (const branch of outcome.branches) sum.addLeavings(branch);
    const [first] = outcome.wins;
    if (!first) return;
    if (!first.winIn || this.#isNewlySolved(dealKeyOfStored(first))) sum.figures.won++;
    if (!first.afterSolving) sum.winStamps.push(outcome.winStamp);
    for (const win of outcome.wins) {
      if (!win.headStart) sum.offerBests(win.elapsedMs, countMoves(win), win.hints > 0);
      if (win.inTime) sum.wonInTime.add(dealKeyOfStored(win));
      if (win.onDay && win.inTime) addDay(this.#runs, win.date);
    }
  }

  /** Takes a game out of the counts, so that a later copy of it can be added. Its bests, days and solved puzzle stay. */
  subtract(record: GameRecord): void {
    const outcome = outcomeOf(record);
    if (!outcome) return;
    const { figures, winStamps } = this.sumOf(outcome.key);
    figures.played -= outcome.tries;
    if (outcome.wins.some(({ winIn }) => !winIn)) figures.won--;
    if (winStamps.includes(outcome.winStamp)) winStamps.splice(winStamps.indexOf(outcome.winStamp), 1);
  }

  /** The base's `solved` is left out: copying it at every move would take time, and only a whole tally is added to. */
  finish(): Tally {
    return {
      byRules: Object.fromEntries([...this.#sums].map(([key, sum]) => [key, sum.finish()])),
      solved: { ...this.#solved },
      runs: joinRuns(this.#runs),
      begun: joinRuns(this.#begun),
      bestStreak: this.#bestStreak,
    };
  }

  sumOf(key: string): Sum {
    const sum = this.#sums.get(key) ?? new Sum();
    this.#sums.set(key, sum);
    return sum;
  }

  #isNewlySolved(dealKey: string): boolean {
    const isNew = !this.#base.solved[dealKey] && !this.#solved[dealKey];
    this.#solved[dealKey] = true;
    return isNew;
  }

  #addTotals(id: string, totals: Totals): void {
    // Restored totals can meet their original, on a device that never saw it erased.
    if (this.#totalsCounted.has(totalsFamily(id))) return;
    this.#totalsCounted.add(totalsFamily(id));
    const { played, won, bestTimeMs, fewestMoves, leftStamp, runs, bestStreak } = totals;
    const sum = this.sumOf(rulesKey(STANDARD));
    sum.figures.played += played;
    sum.figures.won += won;
    sum.offerBests(bestTimeMs, fewestMoves, null);
    sum.leftStamps.push(leftStamp);
    sum.unorderedUntil = Math.max(sum.unorderedUntil, leftStamp);
    for (const run of runs) this.#runs.push(run);
    this.#bestStreak = Math.max(this.#bestStreak, bestStreak);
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

export function statsOf(tally: Tally, key: string, today: Day): Stats {
  const figures = tally.byRules[key] ?? NO_FIGURES;
  const { played, won, bestTimeMs, fewestMoves } = figures;
  const { winStreak, bestWinStreak } = winStreaks(figures, today);
  return {
    played: Math.max(played, won),
    won,
    bestTimeMs,
    fewestMoves,
    bestTimeHelped: !!figures.bestTimeHelped,
    fewestMovesHelped: !!figures.fewestMovesHelped,
    winStreak,
    bestWinStreak: Math.max(bestWinStreak, Math.min(won, 1)),
    ...dailyStreaks(tally, today),
  };
}

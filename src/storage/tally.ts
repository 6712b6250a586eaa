// Records, worked out from the games.
import { type Day, parseDay } from '../deals/day.js';
import { isRecorded } from '../game/game.js';
import type { Records } from '../game/library.js';
import { type Rules, rulesKey, STANDARD } from '../rules/rules.js';
import { isCount, isObject, listOf, orNull, readShape, type Shape } from './fields.js';
import { type GameRecord, isRun, type Run } from './game-record.js';
import { countMoves } from './stored-game.js';

interface Figures {
  played: number;
  won: number;
  bestTimeMs: number | null;
  fewestMoves: number | null;
  /** When the player last left a begun game, and the stamps of the wins since. */
  leftStamp: number;
  winStamps: number[];
}

/** The sum of some games. That of the older ones is stored, so that start-up need not read them. */
export interface Tally {
  readonly byRules: Readonly<Record<string, Figures>>;
  /** The days won for the streak, in order. */
  readonly runs: readonly Run[];
  readonly bestStreak: number;
}

const NO_FIGURES: Figures = {
  played: 0,
  won: 0,
  bestTimeMs: null,
  fewestMoves: null,
  leftStamp: 0,
  winStamps: [],
};
export const EMPTY_TALLY: Tally = { byRules: {}, runs: [], bestStreak: 0 };

const FIGURES: Shape<Figures> = {
  played: [isCount],
  won: [isCount],
  bestTimeMs: [orNull(isCount)],
  fewestMoves: [orNull(isCount)],
  leftStamp: [isCount],
  winStamps: [listOf(isCount)],
};

export const isTally = (value: unknown): value is Tally =>
  isObject(value) &&
  isCount(value.bestStreak) &&
  listOf(isRun)(value.runs) &&
  isObject(value.byRules) &&
  Object.values(value.byRules).every((figures) => readShape(FIGURES, figures, () => {}));

const least = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? (a ?? b) : Math.min(a, b);

function joinRuns(runs: Run[]): Run[] {
  const joined: [number, number][] = [];
  for (const [first, last] of runs.sort((a, b) => a[0] - b[0])) {
    const previous = joined.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else joined.push([first, last]);
  }
  return joined;
}

/** Adds records to a tally that holds none of them. */
export function tallyOf(records: Iterable<GameRecord>, base = EMPTY_TALLY): Tally {
  const byRules: Record<string, Figures> = {};
  const runs = [...base.runs];
  let { bestStreak } = base;
  const add = (key: string, more: Partial<Figures>): void => {
    const sum = (byRules[key] ??= { ...NO_FIGURES, winStamps: [] });
    sum.played += more.played ?? 0;
    sum.won += more.won ?? 0;
    sum.bestTimeMs = least(sum.bestTimeMs, more.bestTimeMs ?? null);
    sum.fewestMoves = least(sum.fewestMoves, more.fewestMoves ?? null);
    sum.leftStamp = Math.max(sum.leftStamp, more.leftStamp ?? 0);
    for (const stamp of more.winStamps ?? []) sum.winStamps.push(stamp);
  };
  for (const key in base.byRules) add(key, base.byRules[key]);

  for (const { games, totals, erased } of records) {
    if (totals) {
      add(rulesKey(STANDARD), totals);
      runs.push(...totals.runs);
      bestStreak = Math.max(bestStreak, totals.bestStreak);
    }
    const lines = games.filter(isRecorded);
    const wins = lines.filter(({ status }) => status === 'won');
    if (!lines.length || (erased?.reset && !wins.length)) continue;
    // However many lines it has, a game is played once and won once.
    const key = rulesKey(lines[0]);
    add(key, { played: 1, leftStamp: Math.max(...lines.map(({ leftStamp }) => leftStamp)) });
    if (wins.length)
      add(key, { won: 1, winStamps: [Math.min(...wins.map(({ playedStamp }) => playedStamp))] });
    for (const win of wins) {
      if (!win.headStart) add(key, { bestTimeMs: win.elapsedMs, fewestMoves: countMoves(win) });
      const day = win.onDay && win.inTime ? parseDay(win.date) : undefined;
      if (day !== undefined) runs.push([day, day]);
    }
  }
  for (const sum of Object.values(byRules))
    sum.winStamps = sum.winStamps.filter((stamp) => stamp > sum.leftStamp);
  return { byRules, runs: joinRuns(runs), bestStreak };
}

const lengthOf = ([first, last]: Run): number => last - first + 1;

/** A day is not missed until it is over, nor, if its daily was begun in time, until the next day is. */
export function recordsOf(tally: Tally, rules: Rules, today: Day, isYesterdayBegun: boolean): Records {
  const { played, won, bestTimeMs, fewestMoves, winStamps } = tally.byRules[rulesKey(rules)] ?? NO_FIGURES;
  const runOver = (day: Day): Run | undefined =>
    tally.runs.find(([first, last]) => first <= day && day <= last);
  const waiting = isYesterdayBegun && !runOver(today - 1) ? runOver(today - 2) : undefined;
  const current = runOver(today) ?? runOver(today - 1);
  return {
    played: Math.max(played, won),
    won,
    bestTimeMs,
    fewestMoves,
    winStreak: winStamps.length,
    dailyStreak: (current ? lengthOf(current) : 0) + (waiting ? lengthOf(waiting) : 0),
    bestDailyStreak: tally.runs.reduce((best, run) => Math.max(best, lengthOf(run)), tally.bestStreak),
    streakAtStake: !!waiting,
  };
}

import { type Day, dayAt } from './deals/day.js';
import { type Game, isFinished } from './game.js';

type Run = readonly [first: Day, last: Day];

export interface Records {
  readonly played: number;
  readonly won: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly bestStreak: number;
  /** The latest runs of consecutive days won. Several, because yesterday can be won after today. */
  readonly runs: readonly Run[];
  /** The latest games counted, so that two tabs holding one game count it once. */
  readonly counted: readonly string[];
  readonly resetAt: number;
}

export const NO_RECORDS: Records = {
  played: 0,
  won: 0,
  bestTimeMs: null,
  fewestMoves: null,
  bestStreak: 0,
  runs: [],
  counted: [],
  resetAt: 0,
};

const RUNS_KEPT = 4;
const COUNTED_KEPT = 100;

/** Names what a game adds to the records as it stands: its first move, or its win. */
export const milestoneOf = (game: Game): string => `${game.id}/${isFinished(game) ? 'won' : 'played'}`;
export const wasWon = (records: Records, game: Game): boolean => records.counted.includes(`${game.id}/won`);

const withCounted = (records: Records, milestone: string): Records => ({
  ...records,
  counted: [...records.counted, milestone].slice(-COUNTED_KEPT),
});

const withPlayed = (records: Records, { id }: Game): Records =>
  records.counted.includes(`${id}/played`)
    ? records
    : { ...withCounted(records, `${id}/played`), played: records.played + 1 };

function withDayWon(records: Records, day: Day): Records {
  const touching = records.runs.filter(([first, last]) => day >= first - 1 && day <= last + 1);
  const run: Run = [Math.min(day, ...touching.flat()), Math.max(day, ...touching.flat())];
  return {
    ...records,
    runs: [...records.runs.filter((other) => !touching.includes(other)), run].slice(-RUNS_KEPT),
    bestStreak: Math.max(records.bestStreak, run[1] - run[0] + 1),
  };
}

/** Counts a game's first move or its win, made at `time`. Counting either again changes nothing. */
export function withMilestone(records: Records, game: Game, time: number): Records {
  const milestone = milestoneOf(game);
  if (records.counted.includes(milestone)) return records;
  if (!isFinished(game)) return withPlayed(records, game);

  // The first move is missing from the count if a reset wiped it, or if it is still on its way.
  if (game.startedAt! < records.resetAt || records.won >= records.played) records = withPlayed(records, game);
  const won = records.won + 1;
  const next = {
    ...withCounted(records, milestone),
    won,
    played: Math.max(won, records.played),
    bestTimeMs: Math.min(records.bestTimeMs ?? Infinity, game.elapsedMs),
    fewestMoves: Math.min(records.fewestMoves ?? Infinity, game.moveCount),
  };
  return game.onDay && dayAt(time) <= game.day! + 1 ? withDayWon(next, game.day!) : next;
}

export const afterReset = (records: Records, time: number): Records => ({
  ...NO_RECORDS,
  counted: records.counted.filter((milestone) => milestone.endsWith('/won')),
  resetAt: time,
});

/** Today is not missed until it is over, so a run that ended yesterday still stands. */
export function currentStreak(records: Records, today: Day): number {
  const run = records.runs.find(([first, last]) => first <= today && last >= today - 1);
  return run ? run[1] - run[0] + 1 : 0;
}

// Format 1, described in docs/storage.md. Each reader returns nothing for a damaged value.
import { readBoard } from '../rules/text/board-reader.js';
import { formatBoard } from '../rules/text/board-writer.js';
import { deal, isDealNumber } from '../rules/deal.js';
import { splitMoves } from '../rules/text/notation.js';
import { playLine } from '../rules/step.js';
import { parseDay } from './deals/day.js';
import { dateOf, type Game, isFinished, notationOf } from './game.js';
import type { Records } from './records.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

export interface StoredGame extends Omit<Game, 'day' | 'start' | 'steps'> {
  readonly date: string | null;
  readonly board: string | null;
  readonly moves: string;
  readonly savedAt: number;
}

type Check = (value: unknown) => boolean;

const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const orNull =
  (check: Check): Check =>
  (value) =>
    value === null || check(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && [...value].every(check);

const readerOf =
  <T>(checks: Record<keyof T, Check>) =>
  (value: unknown): T | undefined =>
    value &&
    Object.entries<Check>(checks).every(([field, check]) => check((value as Record<string, unknown>)[field]))
      ? (value as T)
      : undefined;

const readRecordFields = readerOf<Records>({
  played: isCount,
  won: isCount,
  bestTimeMs: orNull(isCount),
  fewestMoves: orNull(isCount),
  bestStreak: isCount,
  runs: listOf((run) => listOf(isCount)(run) && (run as number[]).length === 2),
  counted: listOf(isText),
  resetAt: isCount,
});

export function readRecords(value: unknown): Records | undefined {
  const records = readRecordFields(value);
  return records && records.won <= records.played ? records : undefined;
}

/** A switch that is absent is off. */
export function readSettings(value: unknown): Settings | undefined {
  const valid = value && typeof value === 'object' && Object.values(value).every(isFlag);
  return valid ? { ...DEFAULT_SETTINGS, ...value } : undefined;
}

const readGameFields = readerOf<StoredGame>({
  id: isText,
  dealNumber: orNull(isDealNumber),
  date: orNull((date) => parseDay(date) !== undefined),
  board: orNull(isText),
  moves: isText,
  moveCount: isCount,
  hints: isCount,
  undos: isCount,
  startedAt: orNull(isCount),
  onDay: isFlag,
  chosen: isFlag,
  solverMoves: orNull(isCount),
  elapsedMs: isCount,
  paused: isFlag,
  savedAt: isCount,
});

/** Checks the fields, and that they fit the key, without playing the moves. That is enough to list games. */
export function readStoredGame(value: unknown, key: string): StoredGame | undefined {
  const game = readGameFields(value);
  if (!game || (game.date && !game.dealNumber)) return;
  const fitsKey =
    key.endsWith(`/${game.date ?? game.dealNumber ?? game.board}`) || key.includes(`/${game.id}/`);
  return fitsKey ? game : undefined;
}

export function readGame(value: unknown, key: string): (Game & { savedAt: number }) | undefined {
  const stored = readStoredGame(value, key);
  if (!stored) return;
  const { date, board, moves, ...fields } = stored;
  const reading = stored.dealNumber ? { position: deal(stored.dealNumber) } : readBoard(board ?? '');
  if ('problems' in reading) return;
  const { steps, refusal } = playLine(reading.position, splitMoves(moves));
  if (refusal || stored.moveCount > steps.length || (steps.length && stored.startedAt === null)) return;
  const game = { ...fields, day: parseDay(date) ?? null, start: reading.position, steps };
  return isFinished(game) === /^result\/|\/won$/.test(key) ? game : undefined;
}

export function writeGame(game: Game, savedAt: number): StoredGame {
  const { day: _day, start, steps, ...fields } = game;
  return {
    ...fields,
    date: dateOf(game),
    board: game.dealNumber ? null : formatBoard(start),
    moves: notationOf(steps).join(' '),
    savedAt,
  };
}

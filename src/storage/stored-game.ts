// A game in format 2, which docs/storage.md describes. Its fields are frozen; those of `Game` are not.
import { parseDay } from '../deals/day.js';
import { dateOf, type Game, isFinished, notationOf, slotFor } from '../game/game.js';
import type { SavedGame } from '../game/library.js';
import { deal, isDealNumber } from '../rules/deal.js';
import { isWon } from '../rules/position.js';
import { rulesOf, type Variant, VARIANTS } from '../rules/rules.js';
import { playLine } from '../rules/step.js';
import { formatBoard } from '../rules/text/board-writer.js';
import { readChoice } from '../rules/text/choice.js';
import { splitMoves } from '../rules/text/notation.js';
import { parseWrittenBoard } from '../rules/text/written-board.js';
import { type Level, LEVELS } from '../rules/verdict.js';
import {
  type Check,
  isCount,
  isFlag,
  isId,
  isObject,
  isText,
  isTime,
  type OnFault,
  orNull,
  readShape,
  type Shape,
} from './fields.js';

export interface StoredGame {
  readonly id: string;
  readonly status: 'unfinished' | 'won';
  readonly variant: Variant;
  readonly cells: number;
  readonly dealNumber: number | null;
  readonly date: string | null;
  readonly level: Level | null;
  readonly board: string | null;
  /** In notation, between spaces: those played, and those undone. */
  readonly moves: string;
  readonly redo: string;
  readonly version: Readonly<Record<string, number>>;
  readonly revision: number;
  readonly dealtStamp: number;
  readonly playedStamp: number;
  readonly leftStamp: number;
  readonly startedAt: number | null;
  readonly playedAt: number | null;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
  readonly par: number | null;
  readonly perfect: boolean | null;
  readonly previous: string | null;
  readonly paused: boolean;
  readonly reviewed: boolean;
  readonly headStart: boolean;
  readonly scheduled: boolean;
  readonly preview: boolean;
  readonly onDay: boolean;
  readonly inTime: boolean;
  readonly chosen: boolean;
  readonly restarted: boolean;
}

export const isVersion: Check = (value) =>
  isObject(value) && Object.entries(value).every(([replicaId, count]) => isId(replicaId) && isCount(count));
/** Leaves room to count on from it. */
export const isStamp: Check = (value) => isCount(value) && (value as number) < 2 ** 52;

/** Stands in for a lost version or time of a game that has moves. */
const UNKNOWN_VERSION = { unknown: 1 };

const SHAPE: Shape<StoredGame> = {
  id: [isId],
  status: [(value) => value === 'unfinished' || value === 'won'],
  variant: [(value) => VARIANTS.includes(value as Variant)],
  cells: [isCount],
  dealNumber: [orNull(isDealNumber)],
  date: [orNull((value) => parseDay(value) !== undefined), null],
  level: [orNull((value) => LEVELS.includes(value as Level)), null],
  board: [orNull(isText), null],
  moves: [isText],
  redo: [isText, ''],
  version: [isVersion, UNKNOWN_VERSION],
  revision: [isStamp, 1],
  dealtStamp: [isStamp, 0],
  playedStamp: [isStamp, 0],
  leftStamp: [isStamp, 0],
  startedAt: [orNull(isTime), null],
  playedAt: [orNull(isTime), null],
  elapsedMs: [(value) => isCount(value) && isTime(value), 0],
  hints: [isStamp, 0],
  undos: [isStamp, 0],
  par: [orNull(isCount), null],
  perfect: [orNull(isFlag), null],
  previous: [orNull(isId), null],
  paused: [isFlag, false],
  reviewed: [isFlag, false],
  headStart: [isFlag, false],
  scheduled: [isFlag, false],
  preview: [isFlag, false],
  onDay: [isFlag, false],
  inTime: [isFlag, false],
  chosen: [isFlag, false],
  restarted: [isFlag, false],
};

/** Checks the fields without playing the moves, which is enough to list and count games. */
export function readStoredGame(value: unknown, onFault: OnFault): StoredGame | undefined {
  const game = readShape(SHAPE, value, onFault);
  if (!game) return;
  const choice = readChoice(game);
  if ('key' in choice) return void onFault(choice.attribute);
  if (!game.dealNumber && (game.date || !game.board)) return void onFault('dealNumber');
  return game.moves && game.startedAt === null ? { ...game, startedAt: game.playedAt ?? 0 } : game;
}

export const storeGame = (game: Game): StoredGame =>
  readShape(
    SHAPE,
    {
      ...game,
      ...game.start.rules,
      status: isFinished(game) ? 'won' : 'unfinished',
      date: dateOf(game),
      board: game.dealNumber ? null : formatBoard(game.start),
      moves: notationOf(game.steps.slice(0, game.moveCount)).join(' '),
      redo: notationOf(game.steps.slice(game.moveCount)).join(' '),
    },
    () => {},
  )!;

export const slotOfStored = (game: StoredGame): string => slotFor(game, game);
export const countMoves = ({ moves }: StoredGame): number => splitMoves(moves).length;

/** Plays the moves. Returns nothing unless they are legal, and win exactly if the game says so. */
export function restoreGame(stored: StoredGame): Game | undefined {
  const { status, variant, cells, date, board, moves, redo, ...facts } = stored;
  const rules = rulesOf(variant, cells);
  const start = stored.dealNumber ? deal(stored.dealNumber, rules) : parseWrittenBoard(board!, rules);
  if (!start) return;
  const moveCount = countMoves(stored);
  // A bad move among those undone costs only the rest of them.
  const { steps } = playLine(start, splitMoves(`${moves} ${redo}`));
  if (steps.length < moveCount || isWon(steps[moveCount - 1]?.position ?? start) !== (status === 'won'))
    return;
  return { ...facts, day: parseDay(date) ?? null, start, steps, moveCount };
}

export function listGame(stored: StoredGame, onDamage: () => void): SavedGame {
  return {
    ...stored,
    day: parseDay(stored.date) ?? null,
    moveCount: countMoves(stored),
    rules: rulesOf(stored.variant, stored.cells),
    slot: slotOfStored(stored),
    won: stored.status === 'won',
    restore: () => restoreGame(stored) ?? void onDamage(),
  };
}

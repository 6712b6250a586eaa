// A game as it is stored and exported, which docs/storage.md describes. Unlike `Game`, it can only gain fields.
import { parseDay } from '../engine/deals/day.js';
import { dateOf, type Game, isFinished, notationOf, dealKeyFor } from '../engine/game.js';
import type { SavedGame } from './library.js';
import { deal, isDealNumber } from '../engine/rules/deal.js';
import { isWon } from '../engine/rules/position.js';
import { rulesOf, type Variant, VARIANTS } from '../engine/rules/rules.js';
import { playLine } from '../engine/rules/step.js';
import { formatBoard } from '../engine/rules/text/board-writer.js';
import { readChoice } from '../engine/rules/text/choice.js';
import { splitMoves } from '../engine/rules/text/notation.js';
import { parseWrittenBoard } from '../engine/rules/text/written-board.js';
import { type Level, LEVELS } from '../engine/rules/verdict.js';
import {
  isCount,
  isFlag,
  isId,
  isText,
  isTime,
  type LenientShape,
  listOf,
  type OnFault,
  orNull,
  readShape,
  type Shape,
} from './fields.js';
import { believed, isStamp } from './stamps.js';
import { inOrder, isVersion } from './version-vector.js';

export interface StoredGame extends RareFields {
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

/** Fields that most games do not need, and that are then left out. */
interface RareFields extends Pick<Game, 'leftFor' | 'graceStamp' | 'retries' | 'afterSolving'> {
  /** A puzzle's number of moves. Its `dealNumber` is then the puzzle's, and `board` its position. */
  readonly winIn?: number;
  /** If the game was left more than once, the times before `leftStamp`. Each ended a win streak. */
  readonly earlierLeftStamps?: readonly number[];
}

/** Stands in for a lost version or time of a game that has moves. */
const UNKNOWN_VERSION = { unknown: 1 };

const SHAPE: Shape<Omit<StoredGame, keyof RareFields>> = {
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

const RARE_SHAPE: LenientShape<
  Omit<Required<RareFields>, 'winIn' | 'leftFor'> & { winIn: number | null; leftFor: Game['leftFor'] | null }
> = {
  winIn: [orNull(isCount), null],
  earlierLeftStamps: [listOf(isStamp), []],
  leftFor: [(value) => value === 'nextDaily' || value === 'otherDeal', null],
  graceStamp: [isStamp, 0],
  retries: [isStamp, 0],
  afterSolving: [isFlag, false],
};

function readFields(value: unknown, onFault: OnFault): StoredGame | undefined {
  const game = readShape(SHAPE, value, onFault);
  if (!game) return;
  const { winIn, earlierLeftStamps, leftFor, graceStamp, retries, afterSolving } = readShape(
    RARE_SHAPE,
    value,
    onFault,
  );
  const { id, ...fields } = game;
  const { startedAt, playedAt } = fields;
  return {
    // See listGame for why a field comes first.
    id,
    ...fields,
    version: inOrder(game.version),
    dealtStamp: believed(game.dealtStamp, startedAt),
    playedStamp: believed(game.playedStamp, playedAt),
    leftStamp: believed(game.leftStamp, playedAt),
    startedAt: startedAt ?? (game.moves ? (playedAt ?? 0) : null),
    ...(winIn && { winIn }),
    ...(earlierLeftStamps.length && { earlierLeftStamps: earlierLeftStamps.map((each) => believed(each)) }),
    ...(leftFor && { leftFor }),
    ...(graceStamp && { graceStamp: believed(graceStamp, playedAt) }),
    ...(retries && { retries }),
    ...(afterSolving && { afterSolving }),
  };
}

/** Checks the fields without playing the moves, which is enough to list and count games. */
export function readStoredGame(value: unknown, onFault: OnFault): StoredGame | undefined {
  const game = readFields(value, onFault);
  if (!game) return;
  const choice = readChoice(game);
  if ('key' in choice) return void onFault(choice.attribute);
  if (!game.dealNumber && (game.date || !game.board)) return void onFault('dealNumber');
  if (game.winIn && !game.board) return void onFault('board');
  return game;
}

/** Each time that the player left the game for a new deal. */
export const leftStampsOf = ({ leftStamp, earlierLeftStamps = [] }: StoredGame): readonly number[] =>
  leftStamp ? [...earlierLeftStamps, leftStamp] : [];

/** `copies` are what is stored of the game so far, which may know of times it was left that `game` does not. */
export function storeGame(
  game: Game & { winIn?: number | null },
  copies: readonly StoredGame[] = [],
): StoredGame {
  const leftStamps = [...new Set([game.leftStamp, ...copies.flatMap(leftStampsOf)])].sort((a, b) => a - b);
  const stored = readFields(
    {
      ...game,
      ...game.start.rules,
      status: isFinished(game) ? 'won' : 'unfinished',
      date: dateOf(game),
      board: game.dealNumber && !game.winIn ? null : formatBoard(game.start),
      moves: notationOf(game.steps.slice(0, game.moveCount)).join(' '),
      redo: notationOf(game.steps.slice(game.moveCount)).join(' '),
      leftStamp: leftStamps.at(-1),
      earlierLeftStamps: leftStamps.slice(0, -1).filter(Boolean),
      graceStamp: [...copies, game].find(({ graceStamp }) => graceStamp)?.graceStamp,
    },
    () => {},
  );
  if (!stored) throw new TypeError(`Game ${game.id} has no sound id, rules or deal.`);
  return stored;
}

export const isWin = ({ status }: StoredGame): boolean => status === 'won';
export const dealKeyOfStored = (game: StoredGame): string => dealKeyFor(game, game);

/** As the length of `splitMoves`, without making the list: every compaction counts the moves of every win. */
export function countMoves({ moves }: Pick<StoredGame, 'moves'>): number {
  let count = 0;
  for (let index = 0; index < moves.length; index++)
    if (moves[index] > ' ' && !(moves[index + 1] > ' ')) count++;
  return count;
}

/** The fields that `Game` has in another form. */
const originOf = ({ date, winIn }: StoredGame) => ({ day: parseDay(date) ?? null, winIn: winIn ?? null });

/** Plays the moves. Returns nothing unless they are legal, and win exactly if the game says so. */
export function restoreGame(stored: StoredGame): Game | undefined {
  const { status, variant, cells, date, board, moves, redo, earlierLeftStamps, ...facts } = stored;
  const rules = rulesOf(variant, cells);
  const start =
    stored.dealNumber && !stored.winIn
      ? deal(stored.dealNumber, rules)
      : parseWrittenBoard(board ?? '', rules);
  if (!start) return;
  const moveCount = splitMoves(moves).length;
  // A bad move among those undone costs only the rest of them.
  const { steps } = playLine(start, splitMoves(`${moves} ${redo}`));
  if (steps.length < moveCount || isWon(steps[moveCount - 1]?.position ?? start) !== (status === 'won'))
    return;
  return { ...facts, ...originOf(stored), start, steps, moveCount };
}

export function listGame(stored: StoredGame, onDamage: () => void): SavedGame {
  return {
    // V8 gives each object that begins with a spread a hidden class of its own, and lists of those are slow to scan.
    won: isWin(stored),
    ...stored,
    ...originOf(stored),
    moveCount: countMoves(stored),
    rules: rulesOf(stored.variant, stored.cells),
    dealKey: dealKeyOfStored(stored),
    restore: () => restoreGame(stored) ?? void onDamage(),
  };
}

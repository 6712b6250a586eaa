import { legalMoves, type Move } from './rules/move.js';
import { emptyCells, isWon, type Position } from './rules/position.js';
import { type Rules, rulesKey, STANDARD } from './rules/rules.js';
import { play, positionAfter, type Step } from './rules/step.js';
import { formatBoard } from './rules/text/board-writer.js';
import type { Choice } from './rules/text/choice.js';
import type { Level } from './rules/verdict.js';
import { type Day, formatDay } from './deals/day.js';
import { choiceOn } from './deals/weekly.js';

/** Where a game's cards came from. A `board` has neither a number nor a day. */
export interface Origin {
  readonly dealNumber: number | null;
  readonly day: Day | null;
  readonly level: Level | null;
  /** A daily that the host chose. */
  readonly scheduled: boolean;
  /** A puzzle's number of moves; null for a game. */
  readonly winIn: number | null;
  readonly start: Position;
}

/** A version vector: for each writer, how often it changed the moves. It tells a later copy from a divergent one. */
export type Version = Readonly<Record<string, number>>;

/** All that is known of a game besides its cards and moves. */
export interface Facts {
  readonly id: string;
  readonly version: Version;
  /** How often the game was saved, which tells apart copies of one version. */
  readonly revision: number;
  /** When the game was dealt. A stamp is a time that only rises, whatever the device's clock does. */
  readonly dealtStamp: number;
  /** When the game was last played or chosen; 0 if neither. */
  readonly playedStamp: number;
  /** Why the player left this game unfinished. Cleared when they come back to it or begin any deal. */
  readonly leftFor?: 'nextDaily' | 'otherDeal';
  /** When the player began another deal with this game left, which ends a win streak; 0 if never. */
  readonly leftStamp: number;
  /** As `leftStamp`, for a daily left for the next day's. The streak ends only if the daily is not won in time. */
  readonly graceStamp?: number;
  /** The device's time at the first move and at the latest. */
  readonly startedAt: number | null;
  readonly playedAt: number | null;
  /** The clock when it was last saved. The state's `clock` has the live time. */
  readonly elapsedMs: number;
  readonly paused: boolean;
  readonly hints: number;
  readonly undos: number;
  /** The game was reviewed after its win. That counts as a hint if the deal is restarted. */
  readonly reviewed: boolean;
  /** Begun part-way, from a solution or review, so that its time and its count set no record. */
  readonly headStart: boolean;
  /**
   * For a daily: begun before its day (`preview`), begun on its day (`onDay`), won by the end of the next
   * (`inTime`).
   */
  readonly preview: boolean;
  readonly onDay: boolean;
  readonly inTime: boolean;
  /** The player chose this game through the game's own controls. */
  readonly chosen: boolean;
  /** The player gave this game up for another try at the same deal. */
  readonly restarted: boolean;
  /** In a puzzle: how often the player ran out of moves, undid them all and began again. Each is one more try. */
  readonly retries?: number;
  /** A try at a puzzle that was already solved. It neither adds to the win streak nor ends it. */
  readonly afterSolving?: boolean;
  /** The id of the game that "Back to previous game" leads to. */
  readonly previous: string | null;
  /** The length of the solver's best solution, once known. */
  readonly par: number | null;
  /** Whether the win was proved shortest; null until that has been tried. */
  readonly perfect: boolean | null;
}

/** A game is its start plus its moves. */
export interface Game extends Origin, Facts {
  /** Steps beyond `moveCount` were undone, and can be redone. */
  readonly steps: readonly Step[];
  readonly moveCount: number;
}

export const FRESH_FACTS: Omit<Facts, 'id'> = {
  version: {},
  revision: 0,
  dealtStamp: 0,
  playedStamp: 0,
  leftStamp: 0,
  startedAt: null,
  playedAt: null,
  elapsedMs: 0,
  paused: false,
  hints: 0,
  undos: 0,
  reviewed: false,
  headStart: false,
  preview: false,
  onDay: false,
  inTime: false,
  chosen: false,
  restarted: false,
  previous: null,
  par: null,
  perfect: null,
};

export const randomId = (random: () => number): string => Math.floor(random() * 2 ** 52).toString(36);

export const positionOf = (game: Game): Position => positionAfter(game.start, game.steps, game.moveCount);
export const playedSteps = (game: Game): Step[] => game.steps.slice(0, game.moveCount);
export const notationOf = (steps: readonly Step[]): string[] => steps.map((step) => step.notation);
export const dateOf = ({ day }: Pick<Origin, 'day'>): string | null => (day === null ? null : formatDay(day));
export const isStarted = (game: Pick<Facts, 'startedAt'>): boolean => game.startedAt !== null;
export const isFinished = (game: Game): boolean => isWon(positionOf(game));
export const isUnderWay = (game?: Game): boolean => !!game && isStarted(game) && !isFinished(game);
/** The rules and level that a game was dealt under. A puzzle counts as standard, since nobody chose its cells. */
export const choiceOf = ({ start, level, winIn }: Origin): Choice => ({
  rules: winIn ? STANDARD : start.rules,
  level,
});
/** Infinity, except in a puzzle. */
export const movesLeft = ({ winIn, moveCount }: Game): number => Math.max((winIn ?? Infinity) - moveCount, 0);

/** Games from `board` and previews of future dailies leave no record. */
export const isRecorded = (game: Pick<Game, 'dealNumber' | 'startedAt' | 'preview'>): boolean =>
  game.dealNumber !== null && isStarted(game) && !game.preview;

type DealName = Partial<Pick<Origin, 'dealNumber' | 'level' | 'winIn'>> & {
  date?: string | null;
  board?: string | null;
};

/**
 * The key under which a deal's games are stored: its day, else its number, else its board. Puzzles have a library of
 * their own, and are all filed as standard FreeCell, since their cells are not known until they have been made.
 */
export const dealKeyFor = (
  rules: Pick<Rules, 'variant' | 'cells'>,
  { date, level, dealNumber, board, winIn }: DealName,
): string => `${rulesKey(winIn ? STANDARD : rules)}/${date ? date + (level ?? '') : (dealNumber ?? board)}`;

export const dealKeyOf = (origin: Origin): string =>
  dealKeyFor(origin.start.rules, {
    ...origin,
    date: dateOf(origin),
    board: origin.dealNumber ? null : formatBoard(origin.start),
  });

export const dailyKey = (day: Day, choice: Choice): string =>
  dealKeyFor(choice.rules, { date: formatDay(day), level: choiceOn(day, choice).level });

export function isDeadEnd(game: Game): boolean {
  const position = positionOf(game);
  if (!movesLeft(game)) return !isWon(position);
  // This runs at every move, so the cheap test for an empty cell comes first.
  return !emptyCells(position).length && !isWon(position) && !legalMoves(position).length;
}

/** No hint, no look at a solution or at the review of an earlier try, and no head start. */
export const isUnaided = ({ hints, headStart }: Pick<Facts, 'hints' | 'headStart'>): boolean =>
  !hints && !headStart;

/** Whether a win may yet be proved perfect. That is tried only for an unaided win in par or less. */
export const awaitsProof = (win: Facts & Pick<Game, 'moveCount' | 'winIn'>): boolean =>
  win.perfect === null && !win.winIn && isUnaided(win) && win.moveCount <= (win.par ?? 0);

export function withMove(game: Game, move: Move): Game {
  const { winIn, steps, moveCount, retries = 0 } = game;
  // Undoing the whole of a failed try at a puzzle is Try again by another name.
  const isRetry = winIn && !moveCount && steps.length && isDeadEnd({ ...game, moveCount: steps.length });
  return {
    ...game,
    ...(isRetry && { retries: retries + 1 }),
    steps: [...playedSteps(game), play(positionOf(game), move)],
    moveCount: moveCount + 1,
  };
}

/** The circumstances of a move or an undo. */
export interface Moment {
  readonly replicaId: string;
  readonly stamp: number;
  readonly now: number;
  readonly today: Day;
}

export const nextVersion = ({ version }: Facts, replicaId: string): Version => ({
  ...version,
  [replicaId]: (version[replicaId] ?? 0) + 1,
});

/** Notes that the game's moves have just changed. */
export function movedAt(game: Game, { replicaId, stamp, now, today }: Moment): Game {
  const { day } = game;
  const firstMove = !isStarted(game) && {
    startedAt: now,
    preview: day !== null && day > today,
    onDay: game.onDay || day === today,
  };
  return {
    ...game,
    ...firstMove,
    version: nextVersion(game, replicaId),
    playedStamp: stamp,
    playedAt: now,
    restarted: false,
    inTime: day !== null && isFinished(game) && today <= day + 1,
  };
}

/** What a hint, a solution or a review adds to a game. A win's own count stays as it was. */
export const helped = (game: Game): Partial<Facts> =>
  isFinished(game) ? { reviewed: true } : { hints: game.hints + 1 };

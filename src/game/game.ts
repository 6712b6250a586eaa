import { formatBoard } from '../rules/text/board-writer.js';
import type { Move } from '../rules/move.js';
import { isWon, type Position } from '../rules/position.js';
import { play, positionAfter, type Step } from '../rules/step.js';
import { type Day, dayAt, formatDay } from './deals/day.js';

/** Where a game's cards came from. A set puzzle has neither a number nor a day. */
export interface Origin {
  readonly dealNumber: number | null;
  readonly day: Day | null;
  readonly start: Position;
}

/** A game is its start plus its moves. */
export interface Game extends Origin {
  readonly id: string;
  /** Those beyond `moveCount` were undone, and can be redone. */
  readonly steps: readonly Step[];
  readonly moveCount: number;
  readonly hints: number;
  readonly undos: number;
  /** When the first move was made. */
  readonly startedAt: number | null;
  /** A daily that was begun on its own day. */
  readonly onDay: boolean;
  /** The player went to it through the game's own controls. */
  readonly chosen: boolean;
  /** The length of the solver's best solution, once known. */
  readonly solverMoves: number | null;
  /** The clock when the game was last put aside. The store's stopwatch has the live time. */
  readonly elapsedMs: number;
  readonly paused: boolean;
}

export function freshGame({ dealNumber, day, start }: Origin, random: () => number): Game {
  const id = [random(), random()].map((value) => Math.floor(value * 2 ** 40).toString(36)).join('');
  return {
    id,
    dealNumber,
    day,
    start,
    steps: [],
    moveCount: 0,
    hints: 0,
    undos: 0,
    startedAt: null,
    onDay: false,
    chosen: false,
    solverMoves: null,
    elapsedMs: 0,
    paused: false,
  };
}

export const positionOf = (game: Game): Position => positionAfter(game.start, game.steps, game.moveCount);
export const playedSteps = (game: Game): Step[] => game.steps.slice(0, game.moveCount);
export const notationOf = (steps: readonly Step[]): string[] => steps.map((step) => step.notation);
export const dateOf = ({ day }: Origin): string | null => (day === null ? null : formatDay(day));
export const isStarted = (game: Game): boolean => game.startedAt !== null;
export const isFinished = (game: Game): boolean => isWon(positionOf(game));

/** Set puzzles and previews of future dailies leave no record. */
export const isRecorded = ({ dealNumber, day, startedAt }: Game): boolean =>
  dealNumber !== null && startedAt !== null && (day === null || day <= dayAt(startedAt));

/** The name that an unfinished game is saved under: its date, else its deal, else its board. */
export function slotOf({ dealNumber, day, start }: Partial<Origin>): string {
  if (typeof day === 'number') return `date/${formatDay(day)}`;
  return dealNumber ? `deal/${dealNumber}` : `board/${formatBoard(start!)}`;
}

export function withMove(game: Game, move: Move, now: number): Game {
  return {
    ...game,
    steps: [...playedSteps(game), play(positionOf(game), move)],
    moveCount: game.moveCount + 1,
    startedAt: game.startedAt ?? now,
    onDay: game.onDay || (!isStarted(game) && game.day === dayAt(now)),
  };
}

// The cards of a daily. Choosing them takes the solver, so a teaser loads this after it has shown its words.
import { chooseDaily, isPlayable } from '../../engine/deals/choose.js';
import { drawCards, LOOKS, svgOf } from '../../engine/deck/draw-board.js';
import { choosePuzzle } from '../../engine/puzzles/choose.js';
import { puzzleOfDay } from '../../engine/puzzles/numbers.js';
import { deal } from '../../engine/rules/deal.js';
import type { Position } from '../../engine/rules/position.js';
import { answerLater, type SolverTask } from '../../engine/solver-task.js';
import { solve } from '../worker/solver-client.js';
import type { Daily } from './day.js';

export interface Cards {
  readonly position: Position;
  /** The number of the deal or the puzzle. */
  readonly number: number;
}

function* chooseCards({ day, isPuzzle, choice, listed }: Daily): SolverTask<Cards> {
  if (isPuzzle)
    return { position: (yield* choosePuzzle(puzzleOfDay(day))).position, number: puzzleOfDay(day) };
  const number =
    listed && (yield* isPlayable(listed, choice.rules)) ? listed : yield* chooseDaily(day, choice);
  return { position: deal(number, choice.rules), number };
}

/** Resolves with nothing once the signal aborts. */
export const findCards = (daily: Daily, signal?: AbortSignal): Promise<Cards | undefined> =>
  answerLater(chooseCards(daily), solve, { signal });

/** As on a phone, whose large ranks can be read in a small picture. The teaser's style sheet recolours it. */
export const drawSmall = (position: Position): string => svgOf(drawCards(position, LOOKS.light, 400));

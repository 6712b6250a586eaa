// What the coach asks the solver. Each search ends in the intent that carries its answer, or in none.
import { explainHint } from '../../engine/coach/reasons.js';
import { type Game, isDeadEnd, movesLeft, positionOf } from '../../engine/game.js';
import type { Question, SolverTask } from '../../engine/solver-task.js';
import type { Position } from '../../engine/rules/position.js';
import { playLine, positionAfter } from '../../engine/rules/step.js';
import type { Effort } from '../../engine/rules/verdict.js';
import { restOf } from './lines.js';
import type { Line } from '../../game/state.js';
import type { Intent } from '../../game/intent.js';

export type Search =
  | { readonly kind: 'win'; readonly game: Game; readonly parLine?: Line }
  | { readonly kind: 'check' | 'warning' | 'rewind' | 'par' | 'proof'; readonly game: Game };

type Task = SolverTask<Intent | undefined>;

function lineOf(start: Position, moves: readonly string[]): Line {
  const { steps } = playLine(start, moves);
  const reasonFor = (index: number) => explainHint(positionAfter(start, steps, index), steps.slice(index));
  return { start, steps: steps.map((step, index) => ({ ...step, reason: reasonFor(index) })) };
}

/** Asks for a win from where the game stands. In a puzzle, only one within the moves left will do. */
const winFrom = (game: Game, effort: Effort): Question => ({
  position: positionOf(game),
  effort,
  mostMoves: game.winIn ? movesLeft(game) : undefined,
});

/** Checks whether the deal itself is lost, which decides what the player is offered. */
function* explainLoss({ start, moveCount }: Game, wasAsked: boolean): Task {
  const isDealLost = !moveCount || (yield { position: start, effort: 'quick' }).status === 'unsolvable';
  return { type: 'lossProved', lost: isDealLost ? 'deal' : 'position', wasAsked };
}

function* findWin(game: Game, parLine?: Line): Task {
  const position = positionOf(game);
  // Following hints from the deal must win in par, so the first hint runs par's search. A saved game has its par
  // but not the line, which the same search finds again.
  const mayBeOnParLine = !game.moveCount || (game.hints && game.par !== null);
  if (mayBeOnParLine && !game.winIn && !restOf(parLine, game.start)) {
    const { status, moves } = yield { position: game.start, effort: 'best' };
    if (status === 'unsolvable') return { type: 'lossProved', lost: 'deal', wasAsked: true };
    if (status === 'solved') parLine = lineOf(game.start, moves);
    if (restOf(parLine, position)) return { type: 'winFound', parLine };
  }
  const { status, moves, promising } = yield winFrom(game, 'short');
  if (status === 'unsolvable') return yield* explainLoss(game, true);
  if (status === 'solved') return { type: 'winFound', parLine, hintLine: lineOf(position, moves) };
  return { type: 'noWinFound', guess: lineOf(position, [promising ?? '']).steps };
}

/** Checks that the game can still be won. If the player did not ask, only a loss is reported. */
function* check(game: Game, wasAsked: boolean): Task {
  const { status } = isDeadEnd(game) ? { status: 'unsolvable' } : yield winFrom(game, 'quick');
  if (status === 'unsolvable') return yield* explainLoss(game, wasAsked);
  return wasAsked ? { type: 'checked', canWin: status === 'solved' } : undefined;
}

/** A lost game stays lost, so the turning point can be found by halving. */
function* findTurningPoint(game: Game): Task {
  let winnable = -1;
  for (let lost = game.moveCount; lost - winnable > 1;) {
    const middle = (winnable + lost) >> 1;
    const { status } = yield winFrom({ ...game, moveCount: middle }, 'quick');
    if (status === 'solved') winnable = middle;
    else lost = middle;
  }
  return { type: 'turningPointFound', moveCount: winnable };
}

export function* taskFor(search: Search): Task {
  const { game } = search;
  switch (search.kind) {
    case 'win':
      return yield* findWin(game, search.parLine);
    case 'check':
    case 'warning':
      return yield* check(game, search.kind === 'check');
    case 'rewind':
      return yield* findTurningPoint(game);
    case 'par': {
      const { status, moves } = yield { position: game.start, effort: 'best' };
      return status === 'solved' ? { type: 'parFound', line: lineOf(game.start, moves) } : undefined;
    }
    case 'proof': {
      const { status, atLeast } = yield { position: game.start, effort: 'shortest' };
      return { type: 'proofEnded', game, perfect: status === 'solved' && atLeast === game.moveCount };
    }
  }
}

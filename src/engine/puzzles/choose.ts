// Frozen: which candidate is taken decides the puzzles. Every test here is of a fact about the position.
import type { SolverTask } from '../solver-task.js';
import { legalMoves } from '../rules/move.js';
import { isFoundation } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { play, playLine, type Step } from '../rules/step.js';
import { candidatesOf } from './candidates.js';
import { winInOf } from './numbers.js';

export interface Puzzle {
  readonly position: Position;
  readonly winIn: number;
}

const FEWEST_FIRST_MOVES = 4;

const cardsSentHome = ({ to, autoPlayed }: Step): number => autoPlayed.length + (isFoundation(to) ? 1 : 0);

/** The first step of the shortest win, if that win takes exactly `winIn` moves and no other step begins one. */
function* onlyMove(position: Position, winIn: number): SolverTask<Step | undefined> {
  const { status, moves, isOnlyMove } = yield { position, effort: 'shortest', mostMoves: winIn };
  // This search always decides unless it breaks down. Skipping the candidate then could give a different puzzle.
  if (status === 'unknown') throw new Error('The search for a puzzle failed.');
  if (isOnlyMove && moves.length === winIn) return playLine(position, moves).steps[0];
}

/** The first two moves must each be the only one, and the first must not be the one that sends most cards home. */
function* isPuzzle(position: Position, winIn: number): SolverTask<boolean> {
  // A candidate has no empty cascade and at most one empty cell, so no two of these moves are alike.
  const choices = legalMoves(position).map((move) => play(position, move));
  const mostSentHome = Math.max(0, ...choices.map(cardsSentHome));
  if (choices.length < FEWEST_FIRST_MOVES || !mostSentHome) return false;
  const first = yield* onlyMove(position, winIn);
  return !!first && cardsSentHome(first) < mostSentHome && !!(yield* onlyMove(first.position, winIn - 1));
}

export function* choosePuzzle(number: number): SolverTask<Puzzle> {
  const winIn = winInOf(number);
  for (const candidates = candidatesOf(number); ;) {
    const position = candidates.next().value;
    if (yield* isPuzzle(position, winIn)) return { position, winIn };
  }
}

import { isWon, type Position as Piles } from '../../engine/rules/position.js';
import { MOST_MOVES, playLine, positionAfter, type Step } from '../../engine/rules/step.js';
import { MOST_MOVE_CHARACTERS, readMoves } from '../../engine/readers/move-reader.js';
import { splitMoves } from '../../engine/rules/text/notation.js';
import { show, words } from './checks.js';
import { MoveError } from './errors.js';
import { type Position, unwrap, wrap } from './position.js';

export function listMoves(moves: unknown): string[] {
  if (typeof moves === 'string' && moves.length > MOST_MOVE_CHARACTERS) {
    throw new MoveError(`${words.number(moves.length)} characters are too many for 10,000 moves.`);
  }
  const list: unknown = typeof moves === 'string' ? splitMoves(moves) : moves;
  if (!Array.isArray(list))
    throw new TypeError(`Expected moves as a string or an array, not ${show(moves)}.`);
  if (list.length > MOST_MOVES) {
    throw new MoveError(`${words.number(list.length)} moves are too many. The limit is 10,000.`);
  }
  const odd = list.findIndex((move) => typeof move !== 'string');
  if (odd >= 0) throw new MoveError(`Move ${odd + 1} is ${show(list[odd])}, not a string such as “3a”.`);
  return list;
}

/** The steps of moves as a caller gave them. Throws MoveError. */
export function playMoves(start: Piles, moves: unknown): Step[] {
  const list = listMoves(moves);
  const { steps, refusal } = playLine(start, list);
  if (refusal) {
    const reason = words.tell(isWon(positionAfter(start, steps)) ? { key: 'moveAfterWin' } : refusal);
    throw new MoveError(`Move ${steps.length + 1}, ${show(list[steps.length])}: ${reason}`);
  }
  return steps;
}

/** Plays moves in standard notation, with safe cards going home after each. Throws MoveError. */
export function replay(
  position: Position,
  moves: string | readonly string[],
): { position: Position; moveCount: number; won: boolean } {
  const start = unwrap(position);
  const steps = playMoves(start, moves);
  const end = positionAfter(start, steps);
  return { position: wrap(end), moveCount: steps.length, won: isWon(end) };
}

/** Reads a solution as other programs and people write it, and gives moves that `replay` accepts. Throws MoveError. */
export function parseMoves(position: Position, text: string): string[] {
  const start = unwrap(position);
  if (typeof text !== 'string') throw new TypeError(`Expected moves as a string, not ${show(text)}.`);
  const { steps, problems } = readMoves(start, text);
  if (problems.length) throw new MoveError(problems.map((problem) => words.tell(problem)).join(' '));
  return steps.map(({ notation }) => notation);
}

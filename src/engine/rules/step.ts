import type { Card } from './card.js';
import { isRefusal, type Move, type Refusal } from './move.js';
import { formatMove, parseMove } from './text/notation.js';
import { type Position, transfer } from './position.js';
import { playSafeCards } from './safe-cards.js';

/** The longest list of moves that is read or replayed. */
export const MOST_MOVES = 10_000;

/** A move that was played, with everything that came of it. */
export interface Step extends Move {
  readonly notation: string;
  readonly cards: readonly Card[];
  readonly autoPlayed: readonly Card[];
  /** The position afterwards. */
  readonly position: Position;
}

/** Plays a move that `checkMove` or `parseMove` returned, and then the safe cards. */
export function play(position: Position, move: Move): Step {
  const { from, to, count } = move;
  return {
    from,
    to,
    count,
    notation: formatMove(position, move),
    cards: position.piles[from].slice(-count),
    ...playSafeCards(transfer(position, from, to, count)),
  };
}

/** Plays moves in notation up to the first that is refused. */
export function playLine(position: Position, moves: readonly string[]): { steps: Step[]; refusal?: Refusal } {
  const steps: Step[] = [];
  for (const text of moves) {
    const move = parseMove(position, text);
    if (isRefusal(move)) return { steps, refusal: move };
    const step = play(position, move);
    steps.push(step);
    position = step.position;
  }
  return { steps };
}

export const positionAfter = (start: Position, steps: readonly Step[], count = steps.length): Position =>
  count ? steps[count - 1].position : start;

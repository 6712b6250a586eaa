import type { Outcome } from '../rules/gesture.js';
import { emptyCells, type Position } from '../rules/position.js';
import type { Message } from '../message.js';

/** What would make room for a run of `count` cards, where there is `room` for fewer. */
function makeRoom(position: Position, count: number, room: number): Message {
  const { cells, spaceTakes } = position.rules;
  const empty = emptyCells(position).length;
  // Each empty cell adds the same share of the room, and each empty cascade doubles it.
  const moreCells = Math.ceil((count * (empty + 1)) / room) - (empty + 1);
  const moreCascades = spaceTakes === 'anyCard' && Math.ceil(Math.log2(count / room));
  if (empty + moreCells <= cells) {
    return { key: moreCascades === 1 ? 'roomByEither' : 'roomByCells', count: moreCells };
  }
  return moreCascades
    ? { key: 'roomByCascades', count: moreCascades }
    : { key: 'roomNever', count: cells + 1 };
}

/** Why a move was refused and, for a run that is too long, what would let it move. */
export const explainRefusal = (position: Position, refusal: NonNullable<Outcome['refusal']>): Message[] =>
  refusal.key === 'noRoom' ? [refusal, makeRoom(position, refusal.count, refusal.room)] : [refusal];

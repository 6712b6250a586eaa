import { isCascade, isCell } from '../rules/pile.js';
import type { Move } from '../rules/move.js';
import { type Position, topCard } from '../rules/position.js';
import type { Step } from '../rules/step.js';
import type { Message } from '../message.js';

/** "6 of spades to a free cell." `position` is the one before the move. */
export function describeMove(position: Position, { from, to, count }: Move): Message {
  const values = { card: position.piles[from].at(-count), count, pile: to, other: topCard(position, to) };
  if (!isCascade(to)) return { key: isCell(to) ? 'moveToCell' : 'moveHome', ...values };
  return { key: values.other === undefined ? 'moveToSpace' : 'moveOnto', ...values };
}

/** Names the cards that went home by themselves, or counts them if there are more than `most`. */
export function describeSafeCards({ autoPlayed }: Step, most: number): Message[] {
  if (autoPlayed.length > most) return [{ key: 'manyWentHome', count: autoPlayed.length }];
  return autoPlayed.length ? [{ key: 'wentHome', card: autoPlayed }] : [];
}

export const describeStep = (before: Position, step: Step, most = 3): Message[] => [
  describeMove(before, step),
  ...describeSafeCards(step, most),
];

import { checkMove, impliedCount, type Move, type Refusal } from './move.js';
import { isCascade } from './pile.js';
import { isEmpty, type Position } from './position.js';

const PILE_LETTERS = '12345678abcdhhhh';

export const formatMove = (position: Position, move: Move): string =>
  spellMove(move, isEmpty(position, move.to));

export function spellMove({ from, to, count }: Move, toEmptyPile: boolean): string {
  const needsCount = isCascade(from) && isCascade(to) && toEmptyPile;
  return PILE_LETTERS[from] + PILE_LETTERS[to] + (needsCount ? `v${count.toString(16)}` : '');
}

export function parseMove(position: Position, text: string): Move | Refusal {
  const match = /^([1-8a-dh])([1-8a-dh])(?:v([1-9a-f]))?$/.exec(text.trim().toLowerCase());
  if (!match) return { key: 'moveUnreadable', text };
  if (match[1] === 'h') return { key: 'staysHome' };
  const from = PILE_LETTERS.indexOf(match[1]);
  const to = PILE_LETTERS.indexOf(match[2]);
  return checkMove(position, from, to, match[3] ? parseInt(match[3], 16) : impliedCount(position, from, to));
}

export const splitMoves = (text: string): string[] => text.match(/\S+/g) ?? [];

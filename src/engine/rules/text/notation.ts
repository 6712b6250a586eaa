import { checkMove, impliedCount, type Move, type Refusal } from '../move.js';
import { isCascade, pilesOf } from '../pile.js';
import { isEmpty, type Position } from '../position.js';

/** By pile. The eighth cell is `k`, as Freecell Solver writes it, since `h` is home. */
export const PILE_LETTERS = [...'123456789', '10', ...'abcdefgkhhhh'];

export const formatMove = (position: Position, move: Move): string =>
  spellMove(move, isEmpty(position, move.to));

export function spellMove({ from, to, count }: Move, toEmptyPile: boolean): string {
  const needsCount = isCascade(from) && isCascade(to) && toEmptyPile;
  return PILE_LETTERS[from] + PILE_LETTERS[to] + (needsCount ? `v${count.toString(16)}` : '');
}

export function parseMove(position: Position, text: string): Move | Refusal {
  const match = /^(10|[1-9a-hk])(10|[1-9a-hk])(?:v([1-9a-f]))?$/.exec(text.trim().toLowerCase());
  if (!match) return { key: 'moveUnreadable', text };
  if (match[1] === 'h') return { key: 'staysHome' };
  const from = PILE_LETTERS.indexOf(match[1]);
  const to = PILE_LETTERS.indexOf(match[2]);
  const absent = [from, to].find((pile) => !pilesOf(position.rules).includes(pile));
  if (absent !== undefined) return { key: 'noSuchPile', pile: absent };
  return checkMove(position, from, to, match[3] ? parseInt(match[3], 16) : impliedCount(position, from, to));
}

export const splitMoves = (text: string): string[] => text.match(/\S+/g) ?? [];

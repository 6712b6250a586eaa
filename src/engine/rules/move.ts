import { type Card, cardOf, rankOf, suitOf } from './card.js';
import { homeOf, isCascade, isCell, isFoundation, type Pile, pilesOf, sourcesOf } from './pile.js';
import { isEmpty, type Position, runLength, runLimit, topCard, leadCard } from './position.js';
import { fillsSpace, stacksOn } from './rules.js';
import { canGoHome } from './safe-cards.js';

export interface Move {
  readonly from: Pile;
  readonly to: Pile;
  readonly count: number;
}

/** Why a move is not allowed. `key` names the sentence that says so; the rest fills it in. */
export type Refusal =
  | { key: 'staysHome' | 'samePile' | 'oneCardOnly' | 'noFreeCell' }
  | { key: 'pileEmpty' | 'cellTaken' | 'tooFewCards' | 'noSuchPile'; pile: Pile }
  | { key: 'cardCovered' | 'kingsOnly'; card: Card }
  | { key: 'notNextHome' | 'doesNotFit' | 'doesNotFollowSuit'; card: Card; other: Card }
  | { key: 'noRoom'; count: number; room: number }
  | { key: 'moveUnreadable'; text: string };

export const isRefusal = (result: object): result is Refusal => 'key' in result;

/** Why the top `count` cards of a pile cannot be picked up, if they cannot. */
export function refuseLift(position: Position, from: Pile, count: number): Refusal | undefined {
  const cards = position.piles[from];
  if (!cards.length) return { key: 'pileEmpty', pile: from };
  if (isFoundation(from)) return { key: 'staysHome' };
  if (count > cards.length) return { key: 'tooFewCards', pile: from };
  if (count > runLength(position, from)) return { key: 'cardCovered', card: cards[cards.length - count] };
}

/** The move, if it is legal. Any foundation means the card's own. */
export function checkMove(position: Position, from: Pile, to: Pile, count: number): Move | Refusal {
  const refusal = refuseLift(position, from, count);
  if (refusal) return refusal;
  if (from === to) return { key: 'samePile' };
  if (count > 1 && !isCascade(to)) return { key: 'oneCardOnly' };

  const card = position.piles[from][position.piles[from].length - count];
  if (isFoundation(to)) {
    const home = homeOf(card);
    if (canGoHome(position, card)) return { from, to: home, count };
    return { key: 'notNextHome', card, other: cardOf(position.piles[home].length + 1, suitOf(card)) };
  }
  const { rules } = position;
  const other = topCard(position, to);
  if (other !== undefined) {
    if (isCell(to)) return { key: 'cellTaken', pile: to };
    if (!stacksOn(rules, card, other)) {
      return { key: rules.builds === 'sameSuit' ? 'doesNotFollowSuit' : 'doesNotFit', card, other };
    }
  } else if (isCascade(to) && !fillsSpace(rules, card)) {
    return { key: 'kingsOnly', card };
  }
  const room = runLimit(position, to);
  return count > room ? { key: 'noRoom', count, room } : { from, to, count };
}

/** How many cards a move takes when only its two piles are named. */
export function impliedCount(position: Position, from: Pile, to: Pile): number {
  const run = runLength(position, from);
  if (!run || !isCascade(to)) return 1;
  if (isEmpty(position, to)) {
    return position.rules.spaceTakes === 'king' ? run : Math.min(run, runLimit(position, to));
  }
  const reach = rankOf(leadCard(position, to, 1)) - rankOf(leadCard(position, from, 1));
  return reach >= 1 && reach <= run ? reach : 1;
}

export function legalMoves(position: Position): Move[] {
  const moves: Move[] = [];
  const piles = pilesOf(position.rules);
  for (const from of sourcesOf(position.rules)) {
    for (let count = runLength(position, from); count > 0; count--) {
      for (const to of piles) {
        const move = checkMove(position, from, to, count);
        if (!isRefusal(move) && move.to === to) moves.push(move);
      }
    }
  }
  return moves;
}

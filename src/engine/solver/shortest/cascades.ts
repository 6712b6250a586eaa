// What is known of the cascades before the first move, for every height that they can be dug down to.
import type { Card } from '../../rules/card.js';
import { cascadesOf } from '../../rules/pile.js';
import type { Position } from '../../rules/position.js';
import { fitsOn, rankIndex, shape } from '../board.js';

export interface Cascade {
  readonly cards: readonly Card[];
  /** By height: the length of the run at the top. */
  readonly run: number[];
  /** By height: how many runs are blocked. */
  readonly blocked: number[];
  /** What each card of its height adds to a stage's key. */
  readonly weight: number;
}

/** Whether the card is never safe before the other is home. */
export const waitsFor = (card: Card, other: Card): boolean =>
  rankIndex(other) < rankIndex(card) &&
  ((card & 3) === (other & 3) || (card >= shape.firstUnsafe && ((card ^ other) & 3) !== 3));

/**
 * A run is blocked if one of its cards lies above a card that it waits for. That card cannot leave by itself, and a
 * move takes cards from one run only, so each blocked run costs a move of its own.
 */
export function studyCascades({ rules, piles }: Position): Cascade[] {
  let nextWeight = 1;
  return cascadesOf(rules).map((pile) => {
    const cards = piles[pile];
    const run = [0];
    const blocked = [0];
    cards.forEach((card, index) => {
      run.push(fitsOn(card, cards[index - 1]) ? run[index] + 1 : 1);
      const isBlocked = cards.slice(0, index).some((other) => waitsFor(card, other));
      blocked.push(isBlocked ? blocked[index + 1 - run[index + 1]] + 1 : blocked[index]);
    });
    const weight = nextWeight;
    nextWeight *= cards.length + 1;
    return { cards, run, blocked, weight };
  });
}

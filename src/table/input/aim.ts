import type { Card } from '../../engine/rules/card.js';
import type { PickedCards } from '../../engine/rules/gesture.js';
import { checkMove, isRefusal } from '../../engine/rules/move.js';
import type { Pile } from '../../engine/rules/pile.js';
import type { Position } from '../../engine/rules/position.js';
import { type Box, contains, overlap, type Point } from '../../engine/geometry/geometry.js';
import type { TableLayout } from '../../engine/geometry/layout.js';

/** What a pointer is on. Beside or below a pile's cards there is no `card`, and the top one is meant. */
export interface Spot {
  readonly pick: PickedCards;
  readonly card?: Card;
  /** The point is on the pile's cards or its outline, not in the space around them. */
  readonly isOnPile: boolean;
}

/** By the layout, not by what is drawn: a card in flight is picked where it will land. */
export function spotAt(layout: TableLayout, point: Point): Spot | undefined {
  const place = [...layout.piles.values()].find(({ zone }) => contains(zone, point));
  if (!place) return;
  const { pile, cards, box } = place;
  const top = cards.findLast((card) => contains(card, point));
  const count = top ? cards.length - top.index : 1;
  return { pick: { pile, count }, card: top?.card, isOnPile: contains(box, point) };
}

/** The piles that a card carried from `from` touches, the most overlapped first. */
export function pilesUnder(layout: TableLayout, carried: Box, from: Pile): Pile[] {
  const touched = [...layout.piles.values()]
    .map(({ pile, zone }) => ({ pile, area: overlap(carried, zone) }))
    .filter(({ area }) => area)
    .sort((a, b) => b.area - a.area)
    .map(({ pile }) => pile);
  // A card still mostly over its own pile is being put back, whatever its edge touches.
  return touched[0] === from ? [] : touched.filter((pile) => pile !== from);
}

/** Where the cards would go at the first of these piles that takes them. */
export function firstLegal(
  position: Position,
  { pile, count }: PickedCards,
  piles: readonly Pile[],
): Pile | undefined {
  for (const to of piles) {
    const move = checkMove(position, pile, to, count);
    if (!isRefusal(move)) return move.to;
  }
}

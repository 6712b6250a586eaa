import type { Card } from '../../engine/rules/card.js';
import type { PickedCards } from '../../engine/rules/gesture.js';
import type { Pile } from '../../engine/rules/pile.js';
import type { Position } from '../../engine/rules/position.js';
import { firstLegal, pilesUnder } from './aim.js';
import { minus, plus, type Point } from '../../engine/geometry/geometry.js';
import type { TableLayout } from '../../engine/geometry/layout.js';

/** A table that takes input. */
export interface PlayableTable {
  readonly position: Position;
  readonly layout: TableLayout;
  /** The cards that are picked up. */
  readonly pick?: PickedCards;
  /** Any one card may go to any pile. */
  readonly editing?: boolean;
  /** A tap plays a card. */
  readonly oneTap?: boolean;
}

/** Cards under the pointer. */
export interface Drag {
  readonly cards: readonly Card[];
  /** How far the cards are from their places. */
  readonly offset: Point;
  /** Where the cards would go if let go now, legally or not. */
  readonly target?: Pile;
  /** The pile that would take the cards, which is lit up. */
  readonly lit?: Pile;
}

/** What comes of carrying a pick from `grip` to `pointer`. */
export function dragOf(
  { position, layout, editing }: PlayableTable,
  pick: PickedCards,
  grip: Point,
  pointer: Point,
): Drag {
  const cards = position.piles[pick.pile].slice(-pick.count).slice(0, editing ? 1 : undefined);
  const offset = minus(pointer, grip);
  const place = layout.cards.get(cards[0]);
  const piles = place ? pilesUnder(layout, { ...place, ...plus(place, offset) }, pick.pile) : [];
  const lit = editing ? piles[0] : firstLegal(position, pick, piles);
  return { cards, offset, target: lit ?? piles[0], lit };
}

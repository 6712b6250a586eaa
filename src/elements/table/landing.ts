import type { Box, Point } from '../../input/geometry.js';
import type { Card } from '../../rules/card.js';
import { isCascade, type Pile, pilesOf } from '../../rules/pile.js';
import type { Position } from '../../rules/position.js';

/** Where a card is going: its place in the fan of a pile of `length` cards. */
export interface Landing {
  readonly card: Card;
  readonly pile: HTMLElement;
  readonly index: number;
  readonly length: number;
}

export const landingsBetween = (
  before: Position,
  after: Position,
  boxOf: (pile: Pile) => HTMLElement,
): Landing[] =>
  pilesOf(after.rules).flatMap((pile) =>
    after.piles[pile].flatMap((card, index, { length }) =>
      card === before.piles[pile][index]
        ? []
        : { card, pile: boxOf(pile), index: isCascade(pile) ? index : 0, length },
    ),
  );

/** Where the style sheet will put a seat that is not drawn yet. */
export function seatOf(
  { pile, index, length }: Landing,
  cardHeight: number,
  measure: (element: Element) => Box,
): Point {
  const { x, y } = measure(pile);
  const zone = pile.parentElement!;
  const strip =
    index &&
    Math.min(parseFloat(getComputedStyle(zone).rowGap), (measure(zone).height - cardHeight) / (length - 1));
  return { x, y: y + index * strip };
}

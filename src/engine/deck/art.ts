import { type Card, cardOf, rankOf, suitOf } from '../rules/card.js';
import { CAST, type Sitter } from './courts/cast.js';
import { court } from './courts/court.js';
import type { Shape } from './paints.js';
import { ace, emblem, pips } from './pips.js';

/** The picture below a card's rank and suit. */
export interface Art {
  readonly viewBox: readonly [x: number, y: number, width: number, height: number];
  /** In painting order, back to front. */
  readonly shapes: readonly Shape[];
  /** Only on a court card. */
  readonly sitter?: Sitter;
}

/** On a narrower card pips are specks, so it gets one large suit, and its picture gives up the margins. */
const LEAST_FULL_WIDTH = 60;

/** The picture of a card that is `width` pixels wide. */
export function artOf(card: Card, width: number): Art {
  const rank = rankOf(card);
  const suit = suitOf(card);
  const isSmall = width < LEAST_FULL_WIDTH;
  const viewBox: Art['viewBox'] = isSmall ? [-46, 0, 92, 96] : [-50, -5, 100, 105];
  if (rank <= 10)
    return { viewBox, shapes: rank === 1 ? ace(suit) : isSmall ? emblem(suit) : pips(suit, rank) };
  const sitter = CAST[cardOf(rank - 10, suit)];
  return { viewBox, shapes: court(suit, sitter), sitter };
}

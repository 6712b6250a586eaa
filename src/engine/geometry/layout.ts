import type { Card } from '../rules/card.js';
import { isCascade, type Pile } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { type Arrangement, arrange, MARGIN } from './arrangement.js';
import { type Box, clamp, type Size } from './geometry.js';

export interface PilePlace {
  readonly pile: Pile;
  /** The box around the pile's cards, or where its first card would lie. */
  readonly box: Box;
  /** Where a tap or a drop means this pile. */
  readonly zone: Box;
  /** How much shows of each covered card. */
  readonly strip: number;
  readonly cardHeight: number;
  /** The font size of a covered card's rank and suit. */
  readonly indexSize: number;
  /** The buried card first. */
  readonly cards: readonly CardPlace[];
}

export interface CardPlace extends Box {
  readonly card: Card;
  readonly pile: Pile;
  /** How many cards lie under it. */
  readonly index: number;
}

/** The one geometry: drawing, aiming, arrow keys and motion all read it, and none of them measures a card. */
export interface TableLayout {
  readonly size: Size;
  /** A card's size, strip and index size, where its cascade is not squeezed. */
  readonly card: Size;
  readonly strip: number;
  readonly indexSize: number;
  /** The space between two cascades. */
  readonly gap: number;
  readonly piles: ReadonlyMap<Pile, PilePlace>;
  readonly cards: ReadonlyMap<Card, CardPlace>;
}

const FINGER_STRIP = { least: 26, most: 46 };
const LEGIBLE_STRIP = 16;
const SMALLEST_INDEX = 11;

/** A cascade three quarters as long as a long one is not squeezed, if that leaves a strip for a finger. */
const stripOf = ({ card, fanRoom, longFan }: Arrangement): number =>
  Math.round(
    Math.max(
      card.width * 0.37,
      Math.min(clamp(FINGER_STRIP.least, fanRoom / (longFan * 0.75), FINGER_STRIP.most), card.height * 0.7),
    ),
  );

const indexSizeOf = ({ width }: Size): number =>
  Math.max(width * 0.27, Math.min(width * 0.48, 21), Math.min(width / 2, 16));

/** A tall cascade first shows less of each card. Where that would hide the ranks, its cards get shorter. */
function squeeze(arrangement: Arrangement, covered: number): { strip: number; cardHeight: number } {
  const { card, fanRoom } = arrangement;
  const strip = stripOf(arrangement);
  const lacking = covered * Math.min(strip, LEGIBLE_STRIP) - fanRoom;
  const cut = clamp(0, lacking, card.height / 2);
  return { strip: Math.min(strip, (fanRoom + cut) / Math.max(covered, 1)), cardHeight: card.height - cut };
}

/** The place of every pile and card on a table of this size. A left-handed table has its foundations on the left. */
export function layout(position: Position, size: Size, leftHanded = false, fewCards = false): TableLayout {
  const arrangement = arrange(position.rules, size, leftHanded, fewCards);
  const { card, gap, fanRoom, corners } = arrangement;
  const indexSize = indexSizeOf(card);
  const piles = new Map<Pile, PilePlace>();
  const cards = new Map<Card, CardPlace>();

  for (const [pile, { x, y }] of corners) {
    const isFanned = isCascade(pile);
    const covered = isFanned ? Math.max(position.piles[pile].length - 1, 0) : 0;
    const { strip, cardHeight } = squeeze(arrangement, covered);
    const fittingIndex = Math.max(SMALLEST_INDEX, Math.min(strip, LEGIBLE_STRIP) - 1, strip * 0.87);
    const reach = (isFanned ? fanRoom + card.height : cardHeight) + MARGIN;
    const places = position.piles[pile].map((each, index) => {
      const top = isFanned ? y + index * strip : y;
      return { card: each, pile, index, x, y: top, width: card.width, height: cardHeight };
    });
    piles.set(pile, {
      pile,
      box: { x, y, width: card.width, height: covered * strip + cardHeight },
      zone: { x: x - gap / 2, y, width: card.width + gap, height: reach },
      strip,
      cardHeight,
      indexSize: Math.min(indexSize, fittingIndex),
      cards: places,
    });
    for (const place of places) cards.set(place.card, place);
  }
  return { size, card, strip: stripOf(arrangement), indexSize, gap, piles, cards };
}

// A card as SVG text. Its proportions are those that src/table/deck/deck.css.ts gives a card on the table.
import type { Box } from '../geometry/geometry.js';
import { type Card, formatCard, isRed, rankOf, suitOf } from '../rules/card.js';
import { type Art, artOf } from './art.js';
import { type Attributes, blend, placed, tag } from './markup.js';
import { CLOTHS, COMPLEXION, HAIRS, INKS, type Inks, paintsWith, SKINS, TRIM_SHARE } from './paints.js';
import { RANK_GLYPHS, RANK_HEIGHT } from './ranks.js';
import { suitOutline } from './suits.js';
import type { Palette } from './themes.js';

/** A picture's colours. With `isOneInk`, red is drawn as an outline and black solid. */
export interface Look extends Omit<Palette, 'scheme'> {
  readonly isOneInk?: boolean;
}

export interface DrawnCard extends Box {
  readonly card: Card;
  readonly indexSize: number;
  readonly isCovered: boolean;
}

const isHollow = (card: Card, look: Look): boolean => !!look.isOneInk && isRed(card);
const suitColor = (card: Card, { colors }: Look): string => (isRed(card) ? colors.red : colors.black);

export const cardShape = ({ width, height }: Box): Attributes => ({
  x: 0.5,
  y: 0.5,
  width: width - 1,
  height: height - 1,
  rx: width * 0.05 + 2,
});

function inksOf(card: Card, { sitter }: Art, look: Look): Inks {
  const { paper, black } = look.colors;
  const suit = 'currentColor';
  if (look.isOneInk) {
    const blank = { gold: paper, linen: paper, cloth: paper, trim: paper, skin: paper, hair: paper };
    return { ...blank, paper, suit, pen: black, lips: black, blush: 'none' };
  }
  const cloth = isRed(card) ? CLOTHS.red : CLOTHS.black;
  const trim = blend(suitColor(card, look), cloth, TRIM_SHARE);
  const [skin, hair] = [SKINS[sitter?.skin ?? 'fair'], HAIRS[sitter?.hair ?? 'raven']];
  return { ...INKS, ...COMPLEXION, paper, suit, cloth, trim, skin, hair };
}

function drawIndex({ card, width, indexSize }: DrawnCard, look: Look): string {
  const color = 'currentColor';
  const hollow = isHollow(card, look);
  const glyph = RANK_GLYPHS[rankOf(card) - 1];
  const left = width * 0.06 + indexSize * 0.1;
  const middle = indexSize * 0.62;
  const gap = indexSize * 0.17;
  const suitSize = indexSize * 0.8;
  // A ten on a narrow card gives way, to leave the suit its room.
  const scale = Math.min((indexSize * 0.62) / RANK_HEIGHT, (width - 3 - left - gap - suitSize) / glyph.width);
  const rank = tag('path', {
    d: glyph.path,
    transform: placed(left, middle - (RANK_HEIGHT * scale) / 2, scale),
    fill: 'none',
    stroke: color,
    'stroke-width': hollow ? 2.2 : 3.7,
    'stroke-linecap': 'round',
  });
  const suit = tag('path', {
    d: `M0 0${suitOutline(suitOf(card), hollow ? 0.92 : 1)}`,
    transform: placed(left + glyph.width * scale + gap + suitSize / 2, middle, suitSize / 40),
    ...(hollow ? { fill: 'none', stroke: color, 'stroke-width': 3.6 } : { fill: color }),
  });
  return rank + suit;
}

function drawArt({ card, width, height, indexSize }: DrawnCard, look: Look): string {
  const art = artOf(card, width);
  const inks = inksOf(card, art, look);
  const paints = paintsWith(inks);
  const fill = isHollow(card, look) ? inks.paper : inks.suit;
  const outline = { stroke: inks.pen, 'stroke-width': 1.6 };
  const pips = look.isOneInk ? outline : {};
  const overrides: Record<string, Attributes> = look.isOneInk
    ? { wreath: { ...outline, 'stroke-width': 0.9 }, jewel: { fill: inks.pen } }
    : {};

  const [x, y, across, down] = art.viewBox;
  const room = Math.min(width * 1.04 - 2, height - indexSize * 1.25);
  const scale = Math.min((width - 2) / across, room / down);
  const transform = placed(
    width / 2 - (x + across / 2) * scale,
    height - 1 - room / 2 - (y + down / 2) * scale,
    scale,
  );
  const paths = art.shapes.map(([name, d]) =>
    tag('path', { d, ...(name === 'pips' ? pips : paints[name]), ...overrides[name] }),
  );
  return tag('g', { transform, fill, ...(art.sitter && paints.court) }, ...paths);
}

/** The suit's colour is inherited from the card's group, where the teaser's style sheet can change it. */
export function drawCard(drawn: DrawnCard, look: Look): string {
  const { paper, edge } = look.colors;
  return tag(
    'g',
    {
      'data-card': formatCard(drawn.card),
      transform: placed(drawn.x, drawn.y),
      color: suitColor(drawn.card, look),
    },
    tag('rect', { ...cardShape(drawn), fill: paper, stroke: blend(edge, paper) }),
    drawIndex(drawn, look),
    drawn.isCovered ? '' : drawArt(drawn, look),
  );
}

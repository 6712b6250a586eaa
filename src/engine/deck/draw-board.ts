import { clamp } from '../geometry/geometry.js';
import { layout, type PilePlace, type TableLayout } from '../geometry/layout.js';
import { FIRST_FOUNDATION, formatPile, isCascade, isFoundation } from '../rules/pile.js';
import type { Position } from '../rules/position.js';
import { cardShape, drawCard, type Look } from './draw-card.js';
import { blend, placed, tag } from './markup.js';
import { suitOutline } from './suits.js';
import { LAMP, PALETTES } from './themes.js';

const INK = '#000';
const BLANK = '#fff';

export const LOOKS = {
  ...PALETTES,
  print: {
    table: BLANK,
    colors: {
      surface: BLANK,
      ink: INK,
      accent: INK,
      hollow: BLANK,
      paper: BLANK,
      edge: INK,
      red: INK,
      black: INK,
    },
    isOneInk: true,
  },
} satisfies Record<string, Look>;

export type PictureTheme = keyof typeof LOOKS;

/** A picture outside these widths is the nearest of them, scaled: the geometry is made for screens. */
const LAYOUT_WIDTH = { least: 360, most: 800 };

/** The cards of a position with no table under them, as the inside of an SVG of this size. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly markup: string;
}

function drawPlace({ pile, box, cardHeight }: PilePlace, { table, colors, isOneInk }: Look): string {
  const shape = cardShape({ ...box, height: cardHeight });
  const place = tag('rect', {
    ...shape,
    fill: blend(colors.hollow, table),
    stroke: isOneInk ? colors.ink : blend(colors.ink, table, 0.55),
    'stroke-dasharray': isOneInk ? '3 3' : undefined,
  });
  if (!isFoundation(pile)) return tag('g', { transform: placed(box.x, box.y) }, place);
  const watermark = tag('path', {
    d: `M0 0${suitOutline(pile - FIRST_FOUNDATION, 1)}`,
    transform: placed(box.width / 2, cardHeight / 2, (box.width * 0.46) / 40),
    ...(isOneInk
      ? { fill: 'none', stroke: colors.ink, 'stroke-dasharray': '2 2' }
      : { fill: colors.ink, 'fill-opacity': 0.35 }),
  });
  return tag('g', { transform: placed(box.x, box.y) }, place, watermark);
}

function drawPile(place: PilePlace, position: Position, table: TableLayout, look: Look): string {
  const { pile, box, strip, cardHeight } = place;
  const inSight = isCascade(pile) ? position.piles[pile] : position.piles[pile].slice(-1);
  const cards = inSight.map((card, index) => {
    const isCovered = index < inSight.length - 1;
    const indexSize = isCovered ? place.indexSize : table.indexSize;
    return drawCard(
      { ...box, y: box.y + index * strip, height: cardHeight, card, indexSize, isCovered },
      look,
    );
  });
  return tag('g', { 'data-pile': formatPile(pile) }, cards.join('') || drawPlace(place, look));
}

/** Lays the cards out as a table of about this width would, and cuts it off below the longest cascade. */
export function drawCards(position: Position, look: Look, wanted: number): Drawing {
  const width = clamp(LAYOUT_WIDTH.least, wanted, LAYOUT_WIDTH.most);
  const margin = width / 60;
  // Tall enough for the cells and foundations to lie in one row above the cascades.
  const table = layout(position, { width: width - margin, height: width * 0.45 + 270 });
  const places = [...table.piles.values()];
  const bottom = Math.max(...places.map(({ box }) => box.y + box.height));
  const piles = places.map((place) => drawPile(place, position, table, look));
  return {
    width,
    height: Math.ceil(bottom + margin * 2.4),
    markup: tag('g', { transform: placed(margin / 2, margin), 'stroke-linejoin': 'round' }, ...piles),
  };
}

/** The table under its lamp, filling a picture of this size. */
export function drawTable({ table, lamp }: Look, width: number, height: number): string {
  if (!lamp) return tag('rect', { width, height, fill: table });
  // Pictures that are inlined in one page share their ids, so the id names the colour.
  const id = `freecell-lamp-${table.slice(1)}`;
  const gradientTransform = `translate(0.5 ${LAMP.top / 100}) scale(${LAMP.width / 100} ${LAMP.height / 100})`;
  const stops = lamp.map((color, offset) => tag('stop', { offset, 'stop-color': color }));
  return (
    tag('defs', {}, tag('radialGradient', { id, cx: 0, cy: 0, r: 1, gradientTransform }, ...stops)) +
    tag('rect', { width, height, fill: `url(#${id})` })
  );
}

/** A standalone SVG of a drawing, `width` pixels wide. */
export function svgOf(drawing: Drawing, width = drawing.width): string {
  const height = Math.max(1, Math.round((drawing.height * width) / drawing.width));
  const viewBox = `0 0 ${drawing.width} ${drawing.height}`;
  // The height is rounded, and would otherwise leave a sliver of the picture unpainted.
  const fit = { viewBox, preserveAspectRatio: 'xMidYMin slice' };
  return tag('svg', { xmlns: 'http://www.w3.org/2000/svg', width, height, ...fit }, drawing.markup);
}

/** The position on its table, as a standalone SVG that needs no font, style sheet or script. */
export function drawBoard(position: Position, look: Look, width: number): string {
  const cards = drawCards(position, look, width);
  return svgOf({ ...cards, markup: drawTable(look, cards.width, cards.height) + cards.markup }, width);
}

// A day's cards with a caption, in the sizes that an editor needs. No DOM, since the build draws one too.
import { drawCards, type Drawing, drawTable, svgOf } from '../../../engine/deck/draw-board.js';
import type { Look } from '../../../engine/deck/draw-card.js';
import { placed, tag } from '../../../engine/deck/markup.js';
import type { Box } from '../../../engine/geometry/geometry.js';
import type { Position } from '../../../engine/rules/position.js';
import { escapeHtml } from './escape.js';

export interface Caption {
  readonly title: string;
  readonly lines: readonly string[];
}

export const FORMATS = {
  social: { label: 'Social card, 1200 × 630', pngScale: 1 },
  square: { label: 'Square, 1080 × 1080', pngScale: 1 },
  // A mail program shows it 600 pixels wide, on screens with twice as many.
  newsletter: { label: 'Newsletter, 600 wide', pngScale: 2 },
  cards: { label: 'Cards only, 800 wide', pngScale: 2 },
};

export type Format = keyof typeof FORMATS;

/** The largest size at which a drawing fits a box, in its middle. */
function fitted({ width, height, markup }: Drawing, box: Box): string {
  const scale = Math.min(box.width / width, box.height / height);
  const transform = placed(
    box.x + (box.width - width * scale) / 2,
    box.y + (box.height - height * scale) / 2,
    scale,
  );
  return tag('g', { transform }, markup);
}

/** A generous guess at a text's width in ems, since the reader's font is not known. */
const emsOf = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter > '\u2e7f' ? 1 : 0.6), 0);

/** Centred lines, the title first, from the top of the box. A line that would be too wide is set smaller. */
function drawCaption({ title, lines }: Caption, look: Look, box: Omit<Box, 'height'>, size: number): string {
  const line = (text: string, y: number, wanted: number, font: Record<string, string>): string =>
    tag(
      'text',
      { x: box.x + box.width / 2, y, 'font-size': Math.min(wanted, box.width / emsOf(text)), ...font },
      escapeHtml(text),
    );
  return tag(
    'g',
    { fill: look.colors.ink, 'text-anchor': 'middle' },
    line(title, box.y + size, size, { 'font-family': 'Georgia, serif', 'font-weight': 'bold' }),
    ...lines.map((text, index) =>
      line(text, box.y + size * (1.72 + index * 0.6), size * 0.42, {
        'font-family': 'Helvetica, Arial, sans-serif',
      }),
    ),
  );
}

function compose(position: Position, look: Look, format: Format, caption?: Caption): Drawing {
  const cards = drawCards(position, look, format === 'newsletter' ? 600 : 800);
  if (format === 'cards') return cards;
  const above = (width: number, y: number, size: number): string =>
    caption
      ? drawCaption(
          { ...caption, lines: [caption.lines.join(' · ')] },
          look,
          { x: 20, y, width: width - 40 },
          size,
        )
      : '';
  if (format === 'newsletter') {
    return {
      width: 600,
      height: cards.height + 96,
      markup: above(600, 10, 40) + fitted(cards, { ...cards, x: 0, y: 96 }),
    };
  }
  if (format === 'square') {
    const markup = above(1080, 70, 100) + fitted(cards, { x: 24, y: 290, width: 1032, height: 750 });
    return { width: 1080, height: 1080, markup };
  }
  const left = caption ? 400 : 24;
  const words = caption ? drawCaption(caption, look, { x: 30, y: 215, width: 364 }, 74) : '';
  return {
    width: 1200,
    height: 630,
    markup: words + fitted(cards, { x: left, y: 20, width: 1176 - left, height: 590 }),
  };
}

/** The text of a standalone SVG. */
export function drawPicture(position: Position, look: Look, format: Format, caption?: Caption): string {
  const { width, height, markup } = compose(position, look, format, caption);
  return svgOf({ width, height, markup: drawTable(look, width, height) + markup });
}

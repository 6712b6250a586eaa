// From a file to its pixels, and from what the reader makes of those to a position.
import type { Message } from '../../engine/message.js';
import { type Card, DECK, formatCard, suitOf } from '../../engine/rules/card.js';
import { FIRST_CELL, homeOf } from '../../engine/rules/pile.js';
import { emptyPiles } from '../../engine/rules/position.js';
import { STANDARD } from '../../engine/rules/rules.js';
import { MOST_PIXELS, type Reading } from '../../engine/screenshots/reading.js';
import type { Proposal } from '../../ui/solver-entry.js';

const MOST_BYTES = 50_000_000;
/** An iPhone draws nothing on a larger canvas. */
const MOST_DRAWN = 16_000_000;

/** A canvas, unlike an image, needs no address, which a page's content policy could forbid. */
export async function openPicture(file: File): Promise<CanvasRenderingContext2D | Message> {
  if (file.size > MOST_BYTES) return { key: 'pictureTooLarge' };
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return { key: 'notPicture', text: file.name };
  const pixels = bitmap.width * bitmap.height;
  const scale = Math.min(Math.sqrt(MOST_DRAWN / pixels), 1);
  const [width, height] = [bitmap.width, bitmap.height].map((length) => Math.ceil(length * scale));
  const drawing =
    pixels <= MOST_PIXELS &&
    Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
  if (drawing) drawing.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  return drawing || { key: 'pictureTooLarge' };
}

const cardsNamed = (names: readonly string[]): Card[] =>
  names.flatMap((name) => DECK.filter((card) => formatCard(card) === name));

export function proposalOf({ cells, foundations, cascades, doubtful }: Reading): Proposal {
  const piles = emptyPiles();
  cascades.forEach((names, pile) => (piles[pile] = cardsNamed(names)));
  cardsNamed(cells).forEach((card, index) => (piles[FIRST_CELL + index] = [card]));
  for (const top of cardsNamed(foundations))
    piles[homeOf(top)] = DECK.filter((card) => suitOf(card) === suitOf(top) && card <= top);
  return { position: { rules: STANDARD, piles }, doubtful: cardsNamed(doubtful) };
}

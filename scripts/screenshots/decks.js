// Ranks, suits and court figures, cut from the decks in the Debian package gnome-cards-data.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import { areaOf, heightOf, widthOf } from '../../src/engine/screenshots/box.ts';
import { bestOf, range } from '../../src/engine/screenshots/numbers.ts';
import { crop, inkOf, inkPatches } from './stamps.js';

const DECKS = [
  'anglo',
  'anglo_poker',
  'atlasnye',
  'guyenne-classic',
  'neoclassical',
  'plastic',
  'simplistic',
];
const CARD_WIDTH = 240;

/** A deck is one sheet, with a row for each suit and a fifth for backs. */
function cardsOf(name) {
  const svg = gunzipSync(readFileSync(`/usr/share/aisleriot/cards/${name}.svgz`));
  const options = { fitTo: { mode: 'width', value: 13 * CARD_WIDTH }, font: { loadSystemFonts: false } };
  const { width, height, pixels } = new Resvg(svg, options).render();
  const sheet = inkOf({ width, height, data: pixels });
  return (rank, suit) => {
    const [left, top] = [rank * CARD_WIDTH, Math.round((suit * height) / 5)];
    return crop(sheet, { left, top, right: left + CARD_WIDTH, bottom: top + Math.floor(height / 5) });
  };
}

/** The part of a card between these shares of its width and height. */
function part({ width, height }, ...shares) {
  const [left, top, right, bottom] = shares.map((share, side) =>
    Math.round(share * (side % 2 ? height : width)),
  );
  return { left, top, right, bottom };
}

/** The largest patch that lies clear of a box's sides, and passes a test. */
function shapeIn(card, area, passes = () => true) {
  const isClear = (blob) => ['left', 'top', 'right', 'bottom'].every((side) => blob[side] !== area[side]);
  const blob = bestOf(inkPatches(card, area).filter(isClear).filter(passes), areaOf);
  return blob && crop(card, blob);
}

export function deckStamps() {
  const stamps = { ranks: [], suits: [], figures: [] };
  for (const card of DECKS.map(cardsOf)) {
    const isRank = (blob) =>
      blob.top < 32 && blob.left < 32 && heightOf(blob) > Math.max(20, 0.9 * widthOf(blob));
    const rankIn = (face) => shapeIn(face, part(face, 0, 0, 0.3, 0.25), isRank);
    const pipIn = (face) => shapeIn(face, part(face, 0.25, 0.03, 0.75, 0.45));
    // A rank that touches the art cannot be cut out, and leaves a gap.
    stamps.ranks.push(range(0, 13).map((rank) => rankIn(card(rank, 1)) ?? rankIn(card(rank, 0))));
    stamps.suits.push(range(0, 4).map((suit) => pipIn(card(1, suit))));
    for (const face of range(0, 12).map((index) => card(10 + (index % 3), index % 4))) {
      stamps.figures.push(crop(face, part(face, 0.38, 0.05, 0.76, 0.55)));
    }
  }
  return stamps;
}

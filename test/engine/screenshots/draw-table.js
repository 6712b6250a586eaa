// Screenshots of made-up apps. The network was trained on neither these fonts nor these suits.
import { fileURLToPath } from 'node:url';
import { createCanvas, GlobalFonts, Path2D } from '@napi-rs/canvas';
import { seededRandom } from '../../../scripts/random-play.js';
import { DECK, formatCard, rankOf, RANKS, suitOf } from '../../../src/engine/rules/card.ts';

for (const family of ['rubik', 'bitter']) {
  for (const weight of [400, 700]) {
    const file = `../../../node_modules/@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`;
    GlobalFonts.registerFromPath(fileURLToPath(new URL(file, import.meta.url)), `${family}${weight}`);
  }
}

/** Each is 100 square. */
const SUIT_PATHS = {
  C: 'M50 0a23 23 0 0 1 17 39a23 23 0 1 1-13 32q2 20 14 29H32q12-9 14-29a23 23 0 1 1-13-32A23 23 0 0 1 50 0Z',
  D: 'M50 0L90 50L50 100L10 50Z',
  H: 'M50 100L8 50A27 29 0 0 1 50 15A27 29 0 0 1 92 50Z',
  S: 'M50 0L90 45A22 22 0 0 1 55 72L64 100H36L45 72A22 22 0 0 1 10 45Z',
};

/** Cards at random. `heights` are those of the foundations, and `empty` lists cascades by index. */
export function randomTable(seed, { heights = [0, 0, 0, 0], cells = 0, empty = [] } = {}) {
  const random = seededRandom(seed);
  const aboveHome = (card) => rankOf(card) - heights[suitOf(card)];
  const cards = DECK.filter((card) => aboveHome(card) > 0)
    .map((card) => ({ card, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ card }) => card);
  // An ace in a cell looks the same as an ace at home.
  const inCells = cards.filter((card) => rankOf(card) > 1).slice(0, cells);
  const cascades = Array.from({ length: 8 }, () => []);
  const used = cascades.filter((_, index) => !empty.includes(index));
  for (const [index, card] of cards.filter((card) => !inCells.includes(card)).entries()) {
    used[index < 2 * used.length ? index % used.length : Math.floor(random() * used.length)].push(
      formatCard(card),
    );
  }
  const foundations = DECK.filter((card) => aboveHome(card) === 0).map(formatCard);
  return { cells: inCells.map(formatCard), foundations, cascades };
}

/** `pitch`, `left` and `top` are in pixels, and the other lengths in card widths. */
export const DESKTOP = {
  size: [1000, 700],
  left: 100,
  top: 50,
  pitch: 100,
  gap: 0.18,
  step: 0.42,
  /** Cascades close up so as to end within this. */
  room: 5.5,
  rankSize: 0.24,
  font: 'bitter400',
  ten: '10',
  suit: 'under',
  /** Where the cells and the foundations are: `above`, `mirrored`, `below` or `beside`. */
  piles: 'above',
  table: '#1d6b3c',
  paper: '#fff',
  outline: '#777',
  inks: { C: '#111', D: '#c11', H: '#c11', S: '#111' },
};

export const PHONE = {
  ...DESKTOP,
  size: [1170, 2532],
  left: 8,
  top: 300,
  pitch: 145,
  gap: 0.06,
  step: 0.58,
  room: 11,
  rankSize: 0.46,
  font: 'rubik700',
  suit: 'beside',
};

function drawSuit(context, suit, x, y, size, flip = 1) {
  context.save();
  context.transform(size / 100, 0, 0, (flip * size) / 100, x, y);
  context.fill(new Path2D(SUIT_PATHS[suit]));
  context.restore();
}

/** Draws a card at the origin. */
function drawFace(context, [rank, suit], width, look) {
  context.beginPath();
  context.roundRect(0, 0, width, 1.4 * width, width / 14);
  Object.assign(context, {
    fillStyle: look.paper,
    strokeStyle: look.outline ?? look.paper,
    lineWidth: width / 70,
  });
  context.fill();
  context.stroke();
  const size = look.rankSize * width;
  Object.assign(context, { fillStyle: look.inks[suit], font: `${size}px ${look.font}` });
  const index = () => {
    context.fillText(rank === 'T' ? look.ten : rank, 0.05 * width, 0.06 * width + 0.72 * size, 0.95 * size);
    if (look.suit === 'under') drawSuit(context, suit, 0.05 * width, 0.08 * width + 0.8 * size, 0.6 * size);
    else drawSuit(context, suit, 0.94 * width - 0.75 * size, 0.06 * width, 0.75 * size);
  };
  index();
  if (look.suit === 'beside') return drawSuit(context, suit, 0.15 * width, 0.62 * width, 0.7 * width);
  for (let pip = 0; pip <= Math.min(5, RANKS.indexOf(rank)); pip++) {
    const row = pip >> 1;
    drawSuit(
      context,
      suit,
      (pip % 2 ? 0.53 : 0.3) * width,
      [0.2, 1.2, 0.6][row] * width,
      0.2 * width,
      row === 1 ? -1 : 1,
    );
  }
  context.transform(-1, 0, 0, -1, width, 1.4 * width);
  index();
}

function drawSurroundings(context, { size: [width, height], table, top, pitch, font, isPhoto }) {
  context.fillStyle = table;
  context.fillRect(0, 0, width, height);
  const random = seededRandom(7);
  for (let patch = 0; isPhoto && patch < 1500; patch++) {
    context.fillStyle = `hsl(${60 + random() * 160} 45% ${10 + random() * 70}% / 0.5)`;
    context.beginPath();
    context.ellipse(
      random() * width,
      random() * height,
      2 + random() * 40,
      2 + random() * 14,
      random() * 3,
      0,
      7,
    );
    context.fill();
  }
  Object.assign(context, { fillStyle: '#fff', font: `${pitch / 4.5}px ${font}` });
  context.fillText('Game 28467    Moves 39    Time 4:52    Score 975', pitch / 2, top / 2);
  context.fillRect(0, height - pitch / 3, width, pitch / 3);
  context.fillStyle = '#111';
  context.fillText('A 2 for 3 SALE: Just 9.99 a Kilo', pitch, height - pitch / 12);
}

/** Where the four cells and the four foundations lie, in pitches across and card widths down. */
function pilePlaces({ piles, room }) {
  return Array.from({ length: 8 }, (_, index) => {
    if (piles === 'beside') return [index < 4 ? -1.3 : 8.3, (index % 4) * 1.5];
    return [piles === 'mirrored' ? (index + 4) % 8 : index, piles === 'below' ? room + 0.3 : 0];
  });
}

export function drawTable({ cells, foundations, cascades }, look = DESKTOP) {
  const canvas = createCanvas(...look.size);
  const context = canvas.getContext('2d');
  const width = look.pitch / (1 + look.gap);
  drawSurroundings(context, look);
  function draw(card, across, down, hint = '') {
    context.setTransform(1, 0, 0, 1, look.left + across * look.pitch, look.top + down * width);
    if (card) return (look.drawFace ?? drawFace)(context, card, width, look);
    Object.assign(context, {
      strokeStyle: '#fff6',
      fillStyle: '#fff6',
      lineWidth: 2,
      font: `${look.rankSize * width}px ${look.font}`,
    });
    context.strokeRect(0, 0, width, 1.4 * width);
    context.fillText(hint, 0.05 * width, (0.06 + 0.72 * look.rankSize) * width);
  }
  for (const [index, place] of pilePlaces(look).entries()) {
    draw(index < 4 ? cells[index] : foundations[index - 4], ...place, index < 4 ? '' : 'A');
  }
  const top = ['above', 'mirrored'].includes(look.piles) ? 1.65 : 0;
  for (const [index, cascade] of cascades.entries()) {
    const step = Math.min(look.step, (look.room - 1.4) / cascade.length);
    for (let depth = 0; depth < Math.max(1, cascade.length); depth++)
      draw(cascade[depth], index, top + depth * Math.min(step, 1));
  }
  return {
    canvas,
    pixels: () => context.getImageData(0, 0, ...look.size),
    png: () => canvas.toBuffer('image/png'),
    jpeg: (quality) => canvas.toBuffer('image/jpeg', quality),
  };
}

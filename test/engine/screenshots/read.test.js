import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createCanvas } from '@napi-rs/canvas';
import { Resvg } from '@resvg/resvg-js';
import { seededRandom } from '../../../scripts/random-play.js';
import { pixelsOf } from '../../../scripts/screenshots/pixels.js';
import { score } from '../../../scripts/screenshots/score.js';
import { deal, drawBoard, formatBoard, replay, solve } from '../../../src/engine.ts';
import { read } from '../../../src/engine/screenshots/read.ts';
import { WEIGHTS } from '../../../src/engine/screenshots/weights.ts';
import { assertIsDeck, assertSameTable, tableOf } from './assertions.js';
import { DESKTOP, drawTable, PHONE, randomTable } from './draw-table.js';

const readPixels = (pixels) => read(WEIGHTS, pixels);
const NO_TABLE = { name: 'ScreenshotError', key: 'noTableInPicture', message: /no FreeCell table/ };

const MIDDLE_GAME = randomTable(2, { heights: [2, 0, 4, 1], cells: 3, empty: [5] });

const LOOKS = {
  'a phone': PHONE,
  'a dark deck with no outlines': {
    ...DESKTOP,
    font: 'rubik400',
    table: '#445',
    paper: '#16161c',
    outline: undefined,
    inks: { C: '#eee', D: '#f66', H: '#f66', S: '#eee' },
  },
  'four colours, and T for ten': {
    ...DESKTOP,
    ten: 'T',
    inks: { C: '#082', D: '#04d', H: '#d00', S: '#000' },
  },
  'one ink on a white page': {
    ...DESKTOP,
    table: '#fff',
    inks: { C: '#000', D: '#000', H: '#000', S: '#000' },
  },
  'a tight fan that hides most of each suit': { ...DESKTOP, font: 'bitter700', step: 0.36 },
  'small ranks on wide cards': { ...DESKTOP, size: [1500, 1100], pitch: 160, rankSize: 0.09, step: 0.25 },
  'foundations at the left': { ...DESKTOP, piles: 'mirrored' },
  'cells and foundations below': { ...DESKTOP, size: [1000, 760], piles: 'below' },
  'cells and foundations at the sides': { ...DESKTOP, size: [1200, 700], left: 200, piles: 'beside' },
  'a small window on a large desktop': { ...DESKTOP, size: [3000, 1700], left: 1500, top: 600, pitch: 150 },
};

for (const [name, look] of Object.entries(LOOKS)) {
  test(`reads ${name}`, () => {
    const reading = readPixels(drawTable(MIDDLE_GAME, look).pixels());
    assertSameTable(reading, MIDDLE_GAME);
    assert.ok(reading.doubtful.length <= 2, `${reading.doubtful} are doubtful`);
  });
}

const TABLES = {
  'a new deal': randomTable(1),
  'empty cascades at both ends': randomTable(3, { heights: [3, 3, 2, 5], cells: 4, empty: [0, 1, 7] }),
  'cards in every other cascade': randomTable(4, { heights: [7, 6, 8, 5], cells: 1, empty: [0, 2, 4, 6] }),
  'the last few cards, with one suit complete': randomTable(5, { heights: [13, 9, 8, 9], empty: [2, 3, 6] }),
};

for (const [name, table] of Object.entries(TABLES)) {
  test(`reads ${name}`, () => assertSameTable(readPixels(drawTable(table).pixels()), table));
}

test('reads a coarse JPEG with a busy background', async () => {
  const jpeg = drawTable(MIDDLE_GAME, { ...DESKTOP, isPhoto: true }).jpeg(50);
  assertSameTable(readPixels(await pixelsOf(jpeg)), MIDDLE_GAME);
});

for (const theme of ['light', 'dark', 'classic', 'contrast']) {
  test(`reads our own ${theme} table`, () => {
    const start = deal(617);
    const { position } = replay(start, solve(start, { effort: 'quick' }).moves.slice(0, 15));
    const { width, height, pixels } = new Resvg(drawBoard(position, { theme }), {
      font: { loadSystemFonts: false },
    }).render();
    assertSameTable(readPixels({ width, height, data: pixels }), tableOf(formatBoard(position)));
  });
}

test('reads pixels that lie within a larger buffer, or in a plain array', () => {
  const { width, height, data } = drawTable(MIDDLE_GAME).pixels();
  const within = new Uint8Array(data.length + 1).subarray(1);
  within.set(data);
  assertSameTable(readPixels({ width, height, data: within }), MIDDLE_GAME);
  assertSameTable(readPixels({ width, height, data: [...data] }), MIDDLE_GAME);
});

/** The first cascade's first card on DESKTOP. */
const FIRST_CARD = { x: 100, y: 190, width: 85, height: 35 };

function assertNear(box, expected) {
  for (const [side, value] of Object.entries(expected)) {
    assert.ok(Math.abs(box[side] - value) < 5, `${side} is ${box[side]}, not ${value}`);
  }
}

test('says where each card is', () => {
  const { boxes } = readPixels(drawTable(MIDDLE_GAME).pixels());
  assert.deepEqual(Object.keys(boxes).sort(), Object.values(MIDDLE_GAME).flat(2).sort());
  assertNear(boxes[MIDDLE_GAME.cascades[0][0]], FIRST_CARD);
});

test('reads a picture that is stored sideways, and gives boxes as it is stored', () => {
  const [width, height] = DESKTOP.size;
  const context = createCanvas(height, width).getContext('2d');
  context.transform(0, 1, -1, 0, height, 0);
  context.drawImage(drawTable(MIDDLE_GAME).canvas, 0, 0);
  const reading = readPixels(context.getImageData(0, 0, height, width));
  assertSameTable(reading, MIDDLE_GAME);
  assertNear(reading.boxes[MIDDLE_GAME.cascades[0][0]], {
    x: height - FIRST_CARD.y - FIRST_CARD.height,
    y: FIRST_CARD.x,
    width: FIRST_CARD.height,
    height: FIRST_CARD.width,
  });
});

/** A drawn table with white patches over it. */
function covered(table, ...areas) {
  const { canvas, pixels } = drawTable(table);
  const context = canvas.getContext('2d');
  context.resetTransform();
  context.fillStyle = '#fff';
  for (const area of areas) context.fillRect(...area);
  return pixels();
}

test('one blank card follows from the others, and two are marked as doubtful', () => {
  const table = randomTable(1);
  const blank = (cascade) => [103 + 100 * cascade, 228, 79, 31];
  assertSameTable(readPixels(covered(table, blank(2))), table);
  const reading = readPixels(covered(table, blank(2), blank(5)));
  assert.deepEqual(reading.doubtful.sort(), [table.cascades[2][1], table.cascades[5][1]].sort());
  assert.deepEqual(score(reading, table).unmarked, []);
});

test('a card that is out of the picture is still in the reading, and marked', () => {
  const reading = readPixels(covered(MIDDLE_GAME, [0, 40, 192, 140]));
  assertIsDeck(reading);
  assert.ok(reading.doubtful.includes(MIDDLE_GAME.cells[0]));
  assert.deepEqual(score(reading, MIDDLE_GAME).unmarked, []);
});

/** DESKTOP, shrunk until its ranks are about this many pixels high. */
function withRanksOf(height, look) {
  const scale = height / ((0.72 * DESKTOP.rankSize * DESKTOP.pitch) / (1 + DESKTOP.gap));
  const [left, top, pitch] = [DESKTOP.left, DESKTOP.top, DESKTOP.pitch].map((length) => length * scale);
  return {
    ...DESKTOP,
    ...look,
    left,
    top,
    pitch,
    size: DESKTOP.size.map((side) => Math.round(side * scale)),
  };
}

test('where ranks are too small to be sure of, no wrong card goes unmarked', () => {
  const look = { font: 'bitter700', outline: undefined };
  for (const [seed, height] of [
    [297, 6.5],
    [317, 7],
  ]) {
    const table = randomTable(seed);
    const reading = readPixels(drawTable(table, withRanksOf(height, look)).pixels());
    assertIsDeck(reading);
    assert.deepEqual(score(reading, table).unmarked, []);
  }
});

test('a card that is seen twice does not stand in for a missed one without a mark', () => {
  const table = randomTable(2662, { heights: [2, 0, 4, 1], cells: 3, empty: [6] });
  const reading = readPixels(drawTable(table, withRanksOf(10, { outline: undefined })).pixels());
  assert.deepEqual(score(reading, table).unmarked, []);
});

test('where small ranks are clear, no card is marked', () => {
  const reading = readPixels(drawTable(MIDDLE_GAME, withRanksOf(8, { font: 'rubik400' })).pixels());
  assertSameTable(reading, MIDDLE_GAME);
  assert.deepEqual(reading.doubtful, []);
});

test('refuses a table with half of its cascades hidden', () => {
  assert.throws(() => readPixels(covered(randomTable(1), [495, 0, 505, 700])), NO_TABLE);
});

test('refuses a game of two decks', () => {
  const [one, other] = [randomTable(6), randomTable(7)];
  const cascades = one.cascades.map((cards, index) => [
    ...cards.slice(0, 4),
    ...other.cascades[index].slice(0, 4),
  ]);
  assert.throws(() => readPixels(drawTable({ ...one, cascades }).pixels()), NO_TABLE);
});

test('refuses a game of ten cascades', () => {
  const cards = randomTable(8).cascades.flat();
  const cascades = Array.from({ length: 10 }, (_, index) => cards.filter((_, at) => at % 10 === index));
  const picture = drawTable({ cells: [], foundations: [], cascades }, { ...DESKTOP, size: [1200, 700] });
  assert.throws(() => readPixels(picture.pixels()), NO_TABLE);
});

test('refuses a spreadsheet of digits', () => {
  const context = createCanvas(600, 400).getContext('2d');
  const random = seededRandom(1);
  context.fillStyle = '#fff';
  context.fillRect(0, 0, 600, 400);
  Object.assign(context, { fillStyle: '#000', font: '18px rubik400' });
  for (let cell = 0; cell < 40; cell++) {
    const [x, y] = [20 + 70 * (cell % 8), 40 + 28 * Math.floor(cell / 8)];
    context.strokeRect(x, y, 70, 28);
    context.fillText(String(2 + Math.floor(random() * 9)), x + 6, y + 20);
  }
  assert.throws(() => readPixels(context.getImageData(0, 0, 600, 400)), NO_TABLE);
});

test('refuses noise, a blank, a sliver and a picture of no size', () => {
  const random = seededRandom(1);
  const picture = (width, height, byte) => ({
    width,
    height,
    data: new Uint8Array(width * height * 4).map(byte),
  });
  for (const size of [
    [300, 200],
    [1, 900],
    [900, 1],
    [0, 0],
  ]) {
    assert.throws(() => readPixels(picture(...size, () => random() * 256)), NO_TABLE);
    assert.throws(() => readPixels(picture(...size, () => 0)), NO_TABLE);
  }
});

test('refuses over 40 million pixels, and data of the wrong length', () => {
  const data = new Uint8Array(4);
  const tooLarge = { name: 'ScreenshotError', key: 'pictureTooLarge', message: /8000 by 5001/ };
  assert.throws(() => readPixels({ width: 8000, height: 5001, data }), tooLarge);
  assert.throws(() => readPixels({ width: 8000, height: 5000, data }), TypeError);
});

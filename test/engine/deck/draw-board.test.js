import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { Resvg } from '@resvg/resvg-js';
import { unlessInstalled } from '../../../scripts/programs.js';
import { deal, drawBoard, formatBoard, puzzle, replay } from '../../../src/engine.ts';

const THEMES = ['light', 'dark', 'classic', 'contrast', 'paper', 'print'];

const render = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render();

/** The cards that the picture draws, in its order, each with its corner. */
const cardsIn = (svg) =>
  [...svg.matchAll(/data-card="(\w\w)" transform="translate\(([\d.]+) ([\d.]+)\)"/g)].map(
    ([, name, x, y]) => ({
      name,
      x: Number(x),
      y: Number(y),
    }),
  );

test('a picture has the cascades of the position, from the left and downwards, under every set of rules', () => {
  for (const variant of ['freecell', 'eight-off', 'seahaven']) {
    const position = deal(617, { variant });
    const cards = cardsIn(drawBoard(position));
    assert.equal(new Set(cards.map(({ name }) => name)).size, 52);
    const cascades = formatBoard(position).match(/^:.*/gm).join('').match(/\w\w/g);
    const top = cards.find(({ name }) => name === cascades[0]).y;
    const below = cards.filter(({ y }) => y >= top).sort((a, b) => a.x - b.x || a.y - b.y);
    assert.deepEqual(
      below.map(({ name }) => name),
      cascades,
    );
  }
});

test('the top row has the cells, and only the top card of each foundation', () => {
  const svg = drawBoard(replay(deal(1), '6a 6b').position);
  assert.deepEqual(
    cardsIn(svg)
      .filter(({ y }) => y < 50)
      .map(({ name }) => name),
    ['3D', '2C', 'AS'],
  );
});

test('it is as wide as asked, painted to its corners, and stands alone', () => {
  assert.equal(render(drawBoard(deal(1))).width, 800);
  for (const [index, theme] of THEMES.entries()) {
    const width = [120, 333, 600, 801, 1200, 450][index];
    const svg = drawBoard(deal(1), { theme, width });
    const { pixels, width: drawn } = render(svg);
    assert.deepEqual([drawn, pixels[3], pixels.at(-1)], [width, 255, 255], theme);
    assert.doesNotMatch(svg, /<(script|style|text|image|use)|href|var\(|url\([^#]|NaN|undefined/);
  }
  assert.equal(new Set(THEMES.map((theme) => drawBoard(deal(1), { theme }))).size, THEMES.length);
});

test('print has one ink, and a red suit takes far less of it than a black one', () => {
  const svg = drawBoard(deal(1), { theme: 'print' });
  assert.deepEqual(new Set(svg.match(/#\w+/g).map((color) => color.slice(0, 4))), new Set(['#fff', '#000']));
  const { pixels, width } = render(svg);
  const inkOf = ({ x, y }) => {
    let ink = 0;
    for (let row = y + 16; row < y + 40; row++)
      for (let column = x + 10; column < x + 70; column++)
        ink += 255 - pixels[(Math.round(row) * width + Math.round(column)) * 4];
    return ink;
  };
  const ink = Object.fromEntries(cardsIn(svg).map((card) => [card.name, inkOf(card)]));
  for (const rank of 'A23456789TJQK') {
    const [clubs, diamonds, hearts, spades] = [...'CDHS'].map((suit) => ink[rank + suit]);
    assert.ok(Math.max(diamonds, hearts) * 1.25 < Math.min(clubs, spades), rank);
  }
});

test(
  'resvg and librsvg draw the same picture',
  { skip: unlessInstalled('rsvg-convert', 'librsvg2-bin') },
  async () => {
    for (const [position, theme] of [
      [deal(617), 'light'],
      [puzzle(5).position, 'print'],
    ]) {
      const svg = drawBoard(position, { theme });
      const { pixels, width, height } = render(svg);
      const context = createCanvas(width, height).getContext('2d');
      context.drawImage(await loadImage(execFileSync('rsvg-convert', { input: svg })), 0, 0);
      const other = context.getImageData(0, 0, width, height).data;
      const differing = pixels.filter((value, index) => Math.abs(value - other[index]) > 96).length;
      assert.ok(differing < pixels.length / 2000, `${theme}: ${differing} values differ`);
      assert.ok(new Set(other).size > 100, 'It is not blank.');
    }
  },
);

test('a bad argument is named', () => {
  assert.throws(() => drawBoard('617'), TypeError);
  assert.throws(() => drawBoard(deal(1), { height: 5 }), TypeError);
  assert.throws(() => drawBoard(deal(1), { theme: 'auto' }), { name: 'RangeError', message: /“print”/ });
  for (const width of [0, -5, NaN, Infinity, '800"><script>'])
    assert.throws(() => drawBoard(deal(1), { width }), { name: 'RangeError', message: /^width/ });
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';
import { WEIGHTS } from '../../src/engine/screenshots/weights.ts';
import { addedScreenshotReader } from '../../src/host/screenshots/registry.ts';
import { drawTable, randomTable } from '../engine/screenshots/draw-table.js';

const { readScreenshot, ScreenshotError } = await import(pathToFileURL(join(dist, 'screenshots.js')));

test('the entry reads a picture without a DOM, and gives the reader to the page', () => {
  const table = randomTable(1, { heights: [0, 3, 0, 0], cells: 2 });
  assert.deepEqual(readScreenshot(drawTable(table).pixels()), { ...table, doubtful: [] });
  assert.equal(typeof addedScreenshotReader(), 'function');
});

test('the entry throws its own ScreenshotError', () => {
  assert.throws(() => readScreenshot({ width: 9, height: 9, data: new Uint8Array(324) }), ScreenshotError);
});

test('the whole builds leave the reader out, and its own files hold the weights once', () => {
  const copiesIn = (file) =>
    readFileSync(join(dist, file), 'utf8').split(WEIGHTS[0].weights.slice(0, 40)).length - 1;
  assert.deepEqual(
    ['freecell-game.js', 'index.js', 'freecell-screenshots.js', 'screenshots.js'].map(copiesIn),
    [0, 0, 1, 1],
  );
});

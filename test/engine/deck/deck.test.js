import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CAST } from '../../../src/engine/deck/courts/cast.ts';
import * as faces from '../../../src/engine/deck/courts/faces.ts';
import * as headwear from '../../../src/engine/deck/courts/headwear.ts';
import { LAYERS } from '../../../src/engine/deck/courts/part.ts';
import * as props from '../../../src/engine/deck/courts/props.ts';
import * as robes from '../../../src/engine/deck/courts/robes.ts';
import { mirrorPath, scalePath } from '../../../src/engine/deck/path.ts';

const tokens = (path) => path.match(/[a-z]|-?[\d.]+/gi).join(' ');

for (const [kind, wardrobe] of Object.entries({ faces, headwear, robes, props })) {
  test(`the twelve courts have twelve different ${kind}`, () => {
    const looks = CAST.map(({ parts }) => Object.values(wardrobe).filter((part) => parts.includes(part)));
    assert.equal(new Set(looks.map((look) => JSON.stringify(look))).size, 12);
  });
}

test('every part begins with an absolute move, so that parts can be joined in any order', () => {
  for (const part of CAST.flatMap(({ parts }) => parts)) {
    for (const layer of LAYERS) assert.match(part[layer] ?? 'M', /^M/);
  }
});

test('mirroring turns x and the sweep of arcs, and nothing else', () => {
  assert.equal(
    tokens(mirrorPath('M1 2h3V4q-5 6 7-8 1 1 .5 2a2 3 0 1 0 4 5z')),
    tokens('M-1 2h-3V4q5 6-7-8-1 1-0.5 2a2 3 0 1 1-4 5z'),
  );
});

test('a half turn keeps the sweep of arcs, and their radii positive', () => {
  assert.equal(tokens(scalePath('m2 4a6 6 0 1 1 8 0v2', -0.5, -0.5)), tokens('m-1-2a3 3 0 1 1-4 0v-1'));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isPileKey, neighbourOf, shortcutOf } from '../../../src/table/input/keys.ts';
import { layout } from '../../../src/engine/geometry/layout.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { FIRST_CELL, FOUNDATIONS } from '../../../src/engine/rules/pile.ts';

for (const [name, event, expected, lettersOn = true] of [
  ['Caps Lock', { key: 'H', code: 'KeyH' }, 'hint'],
  ['a Russian keyboard', { key: 'р', code: 'KeyH' }, 'hint'],
  ['Ctrl+Z on a German keyboard', { key: 'z', code: 'KeyY', ctrlKey: true }, 'undo'],
  ['Cmd+Shift+Z', { key: 'Z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'redo'],
  ['a Dvorak letter at the place of a shortcut', { key: 'd', code: 'KeyH' }, undefined],
  ['Ctrl+F', { key: 'f', code: 'KeyF', ctrlKey: true }, undefined],
  ['Alt+N', { key: 'n', code: 'KeyN', altKey: true }, undefined],
  ['N with letter shortcuts off', { key: 'n', code: 'KeyN' }, undefined, false],
  ['Ctrl+Z with letter shortcuts off', { key: 'z', code: 'KeyZ', ctrlKey: true }, 'undo', false],
]) {
  test(`${name} means ${expected ?? 'nothing'}`, () => assert.equal(shortcutOf(event, lettersOn), expected));
}

test('arrows go round the two rows', () => {
  const from = (pile, key) => neighbourOf(layout(deal(1), { width: 900, height: 700 }), pile, key);
  const spades = FOUNDATIONS[3];
  assert.deepEqual(
    [
      from(0, 'ArrowUp'),
      from(spades, 'ArrowDown'),
      from(spades, 'ArrowRight'),
      from(FIRST_CELL, 'ArrowLeft'),
    ],
    [FIRST_CELL, 7, 0, 7],
  );
});

test('Alt+Left is left to the browser', () => {
  assert.deepEqual(
    [isPileKey({ key: 'ArrowLeft' }), isPileKey({ key: 'ArrowLeft', altKey: true })],
    [true, false],
  );
});

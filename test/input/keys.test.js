import assert from 'node:assert/strict';
import { test } from 'node:test';
import { neighbourOf, shortcutOf } from '../../src/input/keys.ts';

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

test('arrows go round the two rows, and leave Alt+Left to the browser', () => {
  const from = (pile, key, more) => neighbourOf(pile, { key, ...more });
  assert.deepEqual(
    [from(0, 'ArrowUp'), from(15, 'ArrowDown'), from(15, 'ArrowRight'), from(8, 'ArrowLeft')],
    [8, 7, 0, 7],
  );
  assert.equal(from(3, 'ArrowLeft', { altKey: true }), undefined);
});

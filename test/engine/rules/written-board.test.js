import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deal } from '../../../src/engine/rules/deal.js';
import { rulesOf, STANDARD } from '../../../src/engine/rules/rules.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { parseWrittenBoard } from '../../../src/engine/rules/text/written-board.js';
import { damage, holds, positions } from './arbitraries.js';

test('what formatBoard writes reads back', () => {
  holds([positions], (position) => {
    assert.deepEqual(parseWrittenBoard(formatBoard(position), position.rules), position);
  });
});

test('damaged text reads only if formatBoard would have written it', () => {
  const scraps = fc.constantFrom('', ' ', '\n', ':', '-', 'KC', 'H-K', '0', 'x');
  holds([positions, damage(scraps)], (position, spoil) => {
    const text = spoil(formatBoard(position));
    const read = parseWrittenBoard(text, position.rules);
    if (read) assert.equal(formatBoard(read), text);
  });
});

test('other spellings, other rules and broken decks give nothing', () => {
  const text = formatBoard(deal(1));
  for (const other of [
    '',
    `${text}\n`,
    text.toLowerCase(),
    text.replace('KH', 'KC'),
    text.replace(' TC', ''),
  ]) {
    assert.equal(parseWrittenBoard(other, STANDARD), undefined, other);
  }
  assert.equal(parseWrittenBoard(text, rulesOf('freecell', 5)), undefined);
});

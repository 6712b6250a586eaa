import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal } from '../../../src/engine/rules/deal.ts';
import { rulesOf } from '../../../src/engine/rules/rules.ts';
import { board, dealOnBoard, setUp } from '../../../src/engine/solver/board.ts';
import { isLostWithin } from '../../../src/engine/solver/flood.ts';
import { solve } from '../../../src/engine/solver/search.ts';
import { Tree } from '../../../src/engine/solver/tree.ts';

const RULES = [rulesOf('seahaven'), rulesOf('bakers', 0), rulesOf('eight-off'), rulesOf('freecell', 1)];

test('a deal laid straight on the board is the deal that the game lays out', () => {
  for (const rules of RULES) {
    for (const number of [1, 617, 2 ** 31 + 5, 2 ** 33 - 1]) {
      setUp(deal(number, rules));
      const expected = [...board.words];
      dealOnBoard(number, rules);
      assert.deepEqual([...board.words], expected);
    }
  }
});

test('the flood proves just the losses that the reference search proves within as many positions', () => {
  const tree = new Tree();
  const answers = new Set();
  for (let number = 1; number <= 100; number++) {
    // The rules take turns, so that facts left over from another board would show.
    for (const rules of RULES) {
      const isLost = solve(deal(number, rules), { within: 299 }).status === 'unsolvable';
      dealOnBoard(number, rules);
      assert.equal(isLostWithin(tree, 300), isLost, `${rules.variant} ${number}`);
      answers.add(isLost);
    }
  }
  assert.equal(answers.size, 2);
});

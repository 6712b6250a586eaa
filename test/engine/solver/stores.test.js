import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { deal } from '../../../src/engine/rules/deal.js';
import { setUp, board } from '../../../src/engine/solver/board.js';
import { Frontier } from '../../../src/engine/solver/frontier.js';
import { Tree } from '../../../src/engine/solver/tree.js';
import { holds } from '../rules/arbitraries.js';

const { words } = board;

test('the tree holds a position once, whatever the order of its cascades', () => {
  const tree = new Tree();
  tree.reset(10);
  const { rules, piles } = deal(1);
  setUp({ rules, piles });
  assert.ok(tree.add(0, 0));
  setUp({ rules, piles: [...piles.slice(0, 8).reverse(), ...piles.slice(8)] });
  assert.ok(!tree.add(1, 0));
  assert.equal(tree.size, 1);
});

test('the tree tells apart boards whose hashes are equal', () => {
  // Among this many 32-bit hashes, about ten pairs are equal.
  const count = 300_000;
  const tree = new Tree();
  tree.reset(count);
  const put = (n) => words.fill(Math.imul(n, n) ^ 617).fill(n, 12, 13);
  for (let n = 1; n <= count; n++) {
    put(n);
    tree.add(0, 0);
  }
  assert.equal(tree.size, count);
  const expected = [...put(123_456)];
  assert.ok(!tree.add(0, 0));
  words.fill(0);
  tree.load(123_456);
  assert.deepEqual([...words], expected);
});

test('the frontier gives back every move, cheapest first', () => {
  holds(
    [fc.array(fc.integer({ min: -500, max: 1500 }), { maxLength: 3000, size: 'max' })],
    (costs) => {
      const frontier = new Frontier();
      costs.forEach((cost, node) => frontier.push(cost, node, node % 4096));
      const nodes = [];
      while (frontier.size) {
        frontier.pop();
        assert.equal(frontier.move, frontier.node % 4096);
        nodes.push(frontier.node);
      }
      assert.equal(new Set(nodes).size, costs.length);
      assert.deepEqual(
        nodes.map((node) => costs[node]),
        costs.toSorted((a, b) => a - b),
      );
      assert.ok(!frontier.lossy);
    },
    30,
  );
});

test('the frontier keeps moves of any cost, and owns up to those it drops', () => {
  const cleared = new Frontier();
  for (const cost of [1e6, -1e6]) cleared.push(cost, Math.sign(cost), 0);
  cleared.pop();
  assert.deepEqual([cleared.node, cleared.size, cleared.lossy], [-1, 1, false]);
  cleared.clear();
  assert.ok(cleared.lossy);

  const full = new Frontier();
  for (let node = 0; node < 2e6; node++) full.push(0, node, 0);
  assert.ok(full.size < 2e6 && full.lossy);
});

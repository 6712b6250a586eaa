import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { spotAt } from '../../../src/table/input/aim.ts';
import { dragOf } from '../../../src/table/input/drag.ts';
import { overlap } from '../../../src/engine/geometry/geometry.ts';
import { neighbourOf } from '../../../src/table/input/keys.ts';
import { layout } from '../../../src/engine/geometry/layout.ts';
import { DECK } from '../../../src/engine/rules/card.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { legalMoves } from '../../../src/engine/rules/move.ts';
import { FIRST_CELL, FIRST_FOUNDATION, isCascade, pilesOf } from '../../../src/engine/rules/pile.ts';
import { emptyPiles } from '../../../src/engine/rules/position.ts';
import { rulesOf, STANDARD } from '../../../src/engine/rules/rules.ts';
import { holds } from '../rules/arbitraries.js';

const UPRIGHT_PHONE = { width: 360, height: 560 };
const ALL_RULES = [
  ...Array.from({ length: 9 }, (_, cells) => rulesOf('freecell', cells)),
  rulesOf('eight-off'),
  rulesOf('seahaven'),
];

/** Up to 52 cards, anywhere: a cascade takes at most the 19 that a game can reach. */
const positions = fc
  .tuple(fc.constantFrom(...ALL_RULES), fc.array(fc.nat(30), { maxLength: 52, size: 'max' }))
  .map(([rules, choices]) => {
    const piles = emptyPiles();
    choices.forEach((choice, card) => {
      const pile = pilesOf(rules)[choice] ?? 0;
      if (piles[pile].length < (isCascade(pile) ? 19 : 1)) piles[pile].push(card);
    });
    return { rules, piles };
  });
const sizes = fc.record({
  width: fc.integer({ min: 280, max: 2400 }),
  height: fc.integer({ min: 200, max: 1400 }),
});
const tables = [positions, sizes, fc.boolean()];

const withCascadeOf = (length, rules = STANDARD) => ({
  rules,
  piles: emptyPiles().with(0, DECK.slice(0, length)),
});
const isWithin = (inner, { x = 0, y = 0, width, height }) =>
  inner.x > x - 0.01 &&
  inner.y > y - 0.01 &&
  inner.x + inner.width < x + width + 0.01 &&
  inner.y + inner.height < y + height + 0.01;

test('every pile of the rules is on the table and clear of the others, with its cards inside it', () =>
  holds(tables, (position, size, leftHanded) => {
    const { piles, cards } = layout(position, size, leftHanded);
    assert.deepEqual(new Set(piles.keys()), new Set(pilesOf(position.rules)));
    assert.equal(cards.size, position.piles.flat().length);
    for (const { pile, box } of piles.values()) {
      assert.ok(isWithin(box, size), `pile ${pile}`);
      for (const other of piles.values()) assert.ok(other.pile === pile || overlap(box, other.box) < 0.01);
      for (const card of position.piles[pile]) assert.ok(isWithin(cards.get(card), box));
    }
  }));

test('with few cards too, every pile is on the table and clear of the others, and a pointer on it finds it', () =>
  holds([fc.nat(2), fc.array(fc.nat(9), { minLength: 8, maxLength: 8 }), sizes], (cells, heights, size) => {
    const deck = [...DECK, ...DECK];
    const piles = emptyPiles().map((_, pile) => deck.splice(0, heights[pile] ?? 0));
    const position = { rules: rulesOf('freecell', cells), piles };
    const places = layout(position, size, false, true);
    for (const { pile, box } of places.piles.values()) {
      assert.ok(isWithin(box, size), `pile ${pile}`);
      for (const other of places.piles.values())
        assert.ok(other.pile === pile || overlap(box, other.box) < 0.01);
      for (const y of [box.y + 1, box.y + box.height - 1])
        assert.equal(spotAt(places, { x: box.x + box.width / 2, y }).pick.pile, pile);
    }
  }));

test('few cards are larger, on a phone either way up and on a wide screen', () => {
  const position = withCascadeOf(4, rulesOf('freecell', 1));
  for (const size of [UPRIGHT_PHONE, { width: 600, height: 330 }, { width: 1280, height: 600 }]) {
    const [usual, large] = [false, true].map(
      (fewCards) => layout(position, size, false, fewCards).card.width,
    );
    assert.ok(large > 1.2 * usual, `${large} px against ${usual}`);
  }
});

test('no move shifts a pile or changes the size of a card', () =>
  holds(tables, (position, size, leftHanded) => {
    const frameOf = ({ card, piles }) => [card, [...piles.values()].map(({ box }) => [box.x, box.y])];
    const bare = { ...position, piles: emptyPiles() };
    assert.deepEqual(frameOf(layout(position, size, leftHanded)), frameOf(layout(bare, size, leftHanded)));
  }));

test('a pointer on the strip of a card finds that card', () =>
  holds(tables, (position, size, leftHanded) => {
    const table = layout(position, size, leftHanded);
    for (const [card, { pile, index, x, y, width }] of table.cards) {
      const point = { x: x + width / 2, y: y + table.piles.get(pile).strip / 2 };
      const count = position.piles[pile].length - index;
      assert.deepEqual(spotAt(table, point), { pick: { pile, count }, card, isOnPile: true });
    }
  }));

test('cards carried onto a pile that takes them are dropped there', () =>
  holds([fc.constantFrom(...ALL_RULES), fc.integer({ min: 1, max: 1e6 }), sizes], (rules, number, size) => {
    const position = deal(number, rules);
    const table = layout(position, size);
    for (const { from, to, count } of legalMoves(position)) {
      const grip = table.cards.get(position.piles[from].at(-count));
      const drag = dragOf({ position, layout: table }, { pile: from, count }, grip, table.piles.get(to).box);
      assert.deepEqual([drag.target, drag.lit, drag.cards.length], [to, to, count]);
    }
  }));

test('in the editor one buried card is carried, to a pile that no rule allows', () => {
  const position = deal(1);
  const table = layout(position, UPRIGHT_PHONE);
  const [card] = position.piles[0];
  const board = { position, layout: table, editing: true };
  const drag = dragOf(board, { pile: 0, count: 7 }, table.cards.get(card), table.piles.get(5).box);
  assert.deepEqual([drag.cards, drag.lit], [[card], 5]);
});

test('Right visits every pile, Left undoes it, and Up and Down change rows', () =>
  holds(tables, (position, size, leftHanded) => {
    const table = layout(position, size, leftHanded);
    const visited = new Set();
    for (let pile = 0; !visited.has(pile); pile = neighbourOf(table, pile, 'ArrowRight')) {
      visited.add(pile);
      assert.equal(neighbourOf(table, neighbourOf(table, pile, 'ArrowRight'), 'ArrowLeft'), pile);
      for (const key of ['ArrowUp', 'ArrowDown']) {
        assert.notEqual(table.piles.get(neighbourOf(table, pile, key)).box.y, table.piles.get(pile).box.y);
      }
    }
    assert.equal(visited.size, table.piles.size);
  }));

test('the foundations are on the right, or on the left for the left hand', () =>
  holds(tables, (position, size, leftHanded) => {
    const { piles } = layout(position, size, leftHanded);
    assert.equal(piles.get(FIRST_FOUNDATION + 1).box.x < size.width / 2, leftHanded);
    if (position.rules.cells)
      assert.equal(piles.get(FIRST_CELL).box.x > piles.get(FIRST_FOUNDATION).box.x, leftHanded);
  }));

test('a phone on its side shows 22 px of each of 13 cards and 16 px of 19, under all rules', () => {
  for (const rules of ALL_RULES) {
    // The last is what is left inside a bare page's margins.
    for (const size of [
      { width: 590, height: 360 },
      { width: 550, height: 360 },
      { width: 534, height: 336 },
    ]) {
      const [long, longest] = [13, 19].map((cards) => layout(withCascadeOf(cards, rules), size).piles.get(0));
      const seen = JSON.stringify({ rules, size, long, longest });
      assert.ok(long.strip >= 22 && long.indexSize >= 16, seen);
      assert.ok(longest.strip >= 16 && longest.indexSize >= 15, seen);
    }
  }
});

test('at 360 px, cards are 40 px wide with any number of cells, and 31 px with ten cascades', () => {
  for (const rules of ALL_RULES) {
    const { card, strip, indexSize } = layout(deal(1, rules), UPRIGHT_PHONE);
    assert.ok(card.width >= (rules.cascades === 10 ? 31 : 40), `${card.width} px`);
    assert.ok(strip >= 26 && indexSize >= 16, `a strip of ${strip} px, an index of ${indexSize} px`);
  }
});

test('on a short phone, the cards of Eight Off are at least 32 px wide', () => {
  for (let width = 300; width <= 430; width += 10) {
    for (let height = 320; height <= 520; height += 10) {
      const { card } = layout(deal(1, rulesOf('eight-off')), { width, height });
      assert.ok(card.width >= 32, `${card.width} px on a table of ${width} x ${height}`);
    }
  }
});

test('the opening deal reaches over two thirds of the way down an upright phone', () => {
  const { y, height } = layout(deal(1), UPRIGHT_PHONE).piles.get(0).box;
  assert.ok(y + height > UPRIGHT_PHONE.height * (2 / 3));
});

test('a table with no size gives only finite places', () => {
  const { cards } = layout(deal(1), { width: 0, height: 0 });
  assert.ok([...cards.values()].flatMap(Object.values).every(Number.isFinite));
});

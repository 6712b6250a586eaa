import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { score } from '../../../scripts/screenshots/score.js';
import { DECK, formatCard } from '../../../src/engine/rules/card.ts';
import { assign, doubtsAbout } from '../../../src/engine/screenshots/assignment.ts';
import { cheapestMatching } from '../../../src/engine/screenshots/matching.ts';

test('no matching is cheaper than the one found', () => {
  const cheapest = ([row, ...rest], used = []) =>
    row
      ? Math.min(
          ...row.map((cost, at) => (used.includes(at) ? Infinity : cost + cheapest(rest, [...used, at]))),
        )
      : 0;
  const row = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 5, maxLength: 5 });
  const property = fc.property(fc.array(row, { maxLength: 5 }), (costs) => {
    const { total, columns } = cheapestMatching(costs.map((row) => new Float64Array(row)));
    assert.equal(new Set(columns).size, costs.length);
    assert.equal(total, cheapest(costs));
  });
  fc.assert(property, { seed: 1 });
});

/** A slot that looks like the cards that match a pattern. */
const slot = (pattern, isLoose = false) => ({
  costs: DECK.map((card) => (formatCard(card).match(pattern) ? 0 : 12)),
  belief: 7,
  isLoose,
});

/** Every card but those that match a pattern lies clearly in a cascade. */
function withRestInCascades(pattern, ...others) {
  const rest = DECK.map(formatCard).filter((card) => !card.match(pattern));
  const slots = [...others, ...rest.map((card) => slot(card))];
  const assignment = assign(slots);
  const cardIn = (index) => formatCard(DECK.find((card) => assignment.slotOf.get(card) === index));
  return {
    heights: assignment.heights,
    cards: others.map((_, index) => cardIn(index)),
    doubtful: doubtsAbout(assignment, slots).map(formatCard),
  };
}

test('a hidden suit follows from the other cards of its rank, unless two are hidden', () => {
  assert.deepEqual(withRestInCascades('9S', slot('9.')), {
    heights: [0, 0, 0, 0],
    cards: ['9S'],
    doubtful: [],
  });
  assert.deepEqual(withRestInCascades('9[CS]', slot('9.'), slot('9.')).doubtful, ['9C', '9S']);
});

test('a loose card is on a foundation only if the cards below it are absent', () => {
  assert.deepEqual(withRestInCascades('[A23]H', slot('3H', true)).heights, [0, 0, 3, 0]);
  assert.deepEqual(withRestInCascades('3H', slot('3H', true)).heights, [0, 0, 0, 0]);
  assert.deepEqual(withRestInCascades('[A234]H', slot('4H', true), slot('3H', true)).heights, [0, 0, 3, 0]);
});

test('a foundation that was not seen follows from the absent cards, and is doubtful', () => {
  assert.deepEqual(withRestInCascades('[A2345]D'), { heights: [0, 5, 0, 0], cards: [], doubtful: ['5D'] });
});

test('the measuring script counts a swap, and the wrong cards that are not marked', () => {
  const truth = { cells: ['2C', '3C'], foundations: ['AS'], cascades: [['9C', '9S'], ['KD']] };
  const scoreOf = (changes) => score({ ...truth, doubtful: ['9C'], ...changes }, truth);
  assert.equal(scoreOf({ cells: ['3C', '2C'] }).outcome, 'right');
  assert.deepEqual(scoreOf({ cascades: [['9S', '9C'], ['KD']] }), {
    wrong: ['9S', '9C'],
    unmarked: ['9S'],
    outcome: 'one swap',
  });
  assert.equal(scoreOf({ cascades: [[], ['KD', '9C', '9S']] }).outcome, 'wrong');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, deal, review, solve } from '../../src/engine.ts';
import { solve as search } from '../../src/engine/solver/search.ts';
import { createDevice } from '../game/rig.js';
import { describeHint, hintsOf, isTrue, RULES } from '../support/reasons.js';

for (const rules of RULES) {
  const { variant, cells } = rules;
  const name = `${variant} with ${cells} cells`;

  test(`in ${name}, every hint of 200 deals has a true reason`, () => {
    const hints = Array.from({ length: 200 }, (_, index) =>
      hintsOf(101 + index, rules, { effort: index % 4 ? 'quick' : 'short', maxNodes: 8000 }),
    ).flat();
    assert.ok(hints.length > 500, `Only ${hints.length} hints`);
    for (const hint of hints) assert.ok(isTrue(hint), describeHint(hint));
  });

  test(`in ${name}, the review of the win that gives par charges nothing, and finds par`, () => {
    const winnable = (position) => solve(position, { effort: 'quick', maxNodes: 3000 }).status === 'solved';
    const deals = Array.from({ length: 60 }, (_, index) => deal(index + 1, { variant, cells }));
    const starts = deals.filter(winnable).slice(0, 3);
    assert.equal(starts.length, 3);
    for (const start of starts) {
      const { moves } = solve(start, { effort: 'best' });
      const { shortest, steps } = review(start, moves);
      assert.equal(shortest, moves.length);
      assert.ok(steps.every(({ cost, better }) => cost === 0 && better === null));
    }
  });
}

/** Asks for the first hint at once, before any par is known. */
async function followHints(inputs, start) {
  const ports = { solve: async (position, effort, options) => search(position, { ...options, effort }) };
  const game = await createDevice().open(inputs, ports);
  while (game.state.status !== 'won') game.play([await game.hint()]);
  const { par, moves } = game.state;
  const { shortest, steps } = review(start, moves);
  const name = JSON.stringify(inputs);
  assert.deepEqual([moves.length, shortest], [par, par], name);
  assert.deepEqual(new Set(steps.map(({ cost }) => cost)), new Set([0]), name);
  game.close();
}

test('on each daily of a fortnight, the hints win in par, and the review charges none of them', async () => {
  for (let day = 1; day <= 14; day++) {
    const date = `2025-02-${String(day).padStart(2, '0')}`;
    await followHints({ date }, deal(dailyDeal(date)));
  }
});

/** HINTED_DEALS=50 tries more. */
const HINTED_DEALS = Number(process.env.HINTED_DEALS ?? 4);

for (const variant of ['freecell', 'eight-off', 'seahaven']) {
  test(`so it is with ${HINTED_DEALS} numbered deals of ${variant}, whose par is not yet known`, async () => {
    for (let dealNumber = 611; dealNumber < 611 + HINTED_DEALS; dealNumber++) {
      const start = deal(dealNumber, { variant });
      if (solve(start, { effort: 'quick' }).status === 'solved')
        await followHints({ dealNumber, variant }, start);
    }
  });
}

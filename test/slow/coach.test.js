import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, deal, review, solve } from '../../src/engine.ts';
import { solve as search } from '../../src/engine/solver/search.ts';
import { createDevice, idle } from '../game/rig.js';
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

test('on each daily of a fortnight, the hints win in par, and the review charges none of them', async () => {
  const ports = { solve: async (position, effort, options) => search(position, { ...options, effort }) };
  for (let day = 1; day <= 14; day++) {
    const date = `2025-02-${String(day).padStart(2, '0')}`;
    const game = await createDevice().open({ date }, ports);
    while (game.state.par === null) await idle();
    while (game.state.status !== 'won') game.play([await game.hint()]);
    const { par, moves } = game.state;
    const { shortest, steps } = review(deal(dailyDeal(date)), moves);
    assert.deepEqual([moves.length, shortest], [par, par], date);
    assert.ok(
      steps.every(({ cost }) => cost === 0),
      date,
    );
    game.close();
  }
});

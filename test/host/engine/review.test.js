import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, MoveError, replay, review, solve } from '../../../src/engine.ts';
import { SLOPPY_WIN } from '../../support/games.js';

/** Late in a game, so that the searches are short. */
const { position: ending } = replay(deal(34), SLOPPY_WIN.slice(0, -11));
const column = (steps, name) => steps.map((step) => step[name]);

test('the solver’s own win costs nothing', () => {
  const { moves } = solve(ending, { effort: 'best' });
  assert.deepEqual(review(ending, moves), {
    shortest: moves.length,
    steps: moves.map((notation) => ({ notation, winnable: true, cost: 0, better: null })),
  });
});

test('the costs of a longer win add up, and each better move would have cost nothing', () => {
  const played = SLOPPY_WIN.slice(-11);
  const { shortest, steps } = review(ending, played.join(' '));
  assert.deepEqual([shortest, column(steps, 'notation')], [5, played]);
  let needed = shortest;
  steps.forEach(({ cost, better }, index) => {
    assert.equal(better === null, cost === 0);
    if (better) {
      const { position } = replay(ending, [...played.slice(0, index), better]);
      assert.equal(solve(position).moves.length, needed - 1);
    }
    needed += cost - 1;
  });
  assert.equal(needed, 0);
});

test('a lost game has no costs from the losing move on, which has a better one', () => {
  const { position } = replay(deal(1), '1a 1b 1c');
  const { steps } = review(position, '1d 16');
  assert.deepEqual(
    [column(steps, 'winnable'), column(steps, 'cost')],
    [
      [false, false],
      [null, null],
    ],
  );
  assert.equal(solve(replay(position, steps[0].better).position, { effort: 'quick' }).status, 'solved');
  assert.equal(steps[1].better, null);
});

test('without a win from the start there is no shortest, and without moves no step', () => {
  assert.deepEqual(review(replay(deal(1), '1a 1b 1c 1d').position, '16'), {
    shortest: null,
    steps: [{ notation: '16', winnable: false, cost: null, better: null }],
  });
  assert.deepEqual(review(ending, ''), { shortest: 5, steps: [] });
});

test('bad input is refused as replay refuses it', () => {
  assert.throws(() => review(deal(1), '6a 6b 1a'), new MoveError('Move 3, “1a”: Free cell 1 is taken.'));
  assert.throws(() => review(deal(1), Array(10_001).fill('1a')), MoveError);
  assert.throws(() => review({}, ''), TypeError);
});

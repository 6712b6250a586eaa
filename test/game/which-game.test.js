import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chooseWinnable } from '../../src/engine/deals/choose.ts';
import { dailyDeal, dailyPuzzle } from '../../src/engine.ts';
import { answerNow } from '../../src/engine/solver-task.ts';
import { rulesOf } from '../../src/engine/rules/rules.ts';
import { seededRandom } from '../../scripts/random-play.js';
import { isAvailable } from '../../src/game/gate.ts';
import { createDevice, DAY, idle, openWithSilentStorage } from './rig.js';
import { tellFailure } from '../../src/game/panels.ts';

test("Finish yesterday's daily leads to that very game, and goes once it cannot help", async () => {
  const device = createDevice();
  await (await device.open({ daily: true })).win();
  await device.clock.pass(DAY);
  const evening = await device.open({ daily: true, level: 'easy' });
  evening.begin(3);
  evening.close();
  await device.clock.pass(DAY);
  const [game, waiting] = [await device.open({ daily: true }), await device.open({ daily: true })];
  game.begin();
  assert.equal(await game.run('finishYesterday'), true);
  assert.deepEqual(
    [game.state.level, game.state.date, game.state.moves],
    ['easy', '2026-03-11', evening.state.moves],
  );
  assert.equal(isAvailable(waiting.snapshot, 'finishYesterday'), true);
  await game.win();
  assert.deepEqual([isAvailable(waiting.snapshot, 'finishYesterday'), waiting.stats.dailyStreak], [false, 2]);
});

/** Each makes a save of deal 1, five moves long, reach the game only after `meanwhile`. */
const LATE_SAVES = {
  async 'slow storage'(device, meanwhile) {
    (await device.open({ dealNumber: 1 })).begin(5);
    const { game, answer } = await openWithSilentStorage(device, { dealNumber: 1 });
    meanwhile(game);
    answer();
    return game;
  },
  async 'an import'(device, meanwhile) {
    const elsewhere = await createDevice().open({ dealNumber: 1 });
    elsewhere.begin(5);
    const game = await device.open({ dealNumber: 1 });
    meanwhile(game);
    await game.host.importData(await elsewhere.host.exportData());
    return game;
  },
  async 'a second tab'(device, meanwhile) {
    const [game, tab] = [await device.open({ dealNumber: 1 }), await device.open({ dealNumber: 1 })];
    meanwhile(game);
    tab.begin(5);
    return game;
  },
};

for (const [cause, arrive] of Object.entries(LATE_SAVES)) {
  test(`a save that comes late by ${cause} is resumed on an untouched table`, async () => {
    const game = await arrive(createDevice(), () => {});
    await idle();
    assert.deepEqual([game.state.moveCount, game.events.at(-1).resumed, game.count('start')], [5, true, 0]);
  });

  test(`a save that comes late by ${cause} is offered beside a begun game`, async () => {
    const game = await arrive(createDevice(), (each) => each.play('8a'));
    await idle();
    assert.deepEqual([game.state.moves, game.notice], [['8a'], 'otherTryOpen goBack']);
    await game.run('goBack');
    assert.equal(game.state.moveCount, 5);
  });
}

test('after Restart, a move and a reload, the first try is offered', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.begin(5);
  await game.run('restart');
  game.play('8a');
  const again = await device.open({ dealNumber: 1 });
  assert.deepEqual([again.state.moves, again.notice], [['8a'], 'otherTryOpen goBack']);
});

test('a daily that was begun before the schedule changed can be finished, without New too', async () => {
  const device = createDevice();
  const first = await device.open({ daily: true, schedule: '2026-03-10:617' });
  first.begin(5);
  const game = await device.open({ daily: true, schedule: '2026-03-10:1', without: 'new archive' });
  assert.equal(await game.run('goBack'), true);
  await game.win();
  assert.deepEqual([game.state.dealNumber, game.stats.dailyStreak], [617, 1]);
});

test('a new level leaves a numbered deal on the table, even a won one, and holds for New', async () => {
  const game = await createDevice().open({ dealNumber: 1, level: 'hard' });
  await game.win();
  await game.request({ dealNumber: 1, level: 'easy' });
  assert.deepEqual([game.state.status, game.count('deal')], ['won', 1]);
  await game.run('newGame');
  assert.equal(game.state.level, 'easy');
});

for (const mended of [{ dealNumber: 1 }, { dealNumber: 2 }, {}]) {
  test(`the message about a bad attribute goes when that becomes ${JSON.stringify(mended)}`, async () => {
    for (const first of [{ dealNumber: 1 }, { dealNumber: 'x' }]) {
      const game = await createDevice().open(first);
      await game.request({ dealNumber: 'y' });
      assert.equal(game.notice, 'badDeal');
      await game.request(mended);
      assert.deepEqual([game.notice, game.state.status], [undefined, 'ready']);
    }
  });
}

test('where winnable deals are very rare, New draws from the whole range', () => {
  const random = seededRandom(1);
  const isWinnable = (number) => number % 50_000 === 0;
  // Stands in for the solver's sieve, which passes over the deals that it is given.
  const solve = ({ sieve }) => {
    const skipped = sieve ? sieve.deals.findIndex(isWinnable) + 1 : 0;
    return !sieve || skipped
      ? { status: 'solved', skipped }
      : { status: 'unsolvable', skipped: sieve.deals.length };
  };
  const choice = { rules: rulesOf('bakers', 0), level: null };
  const numbers = Array.from({ length: 30 }, () => answerNow(chooseWinnable(random, choice), solve));
  assert.ok(numbers.every(isWinnable));
  assert.equal(new Set(numbers).size, 30, 'the first million has only 20');
});

test('leaving a begun game warns that the win streak would end, and only if there was one', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.begin();
  await game.run('newGame');
  assert.equal(game.notice, 'dealtNumber goBack');
  await game.win();
  await game.run('newGame');
  game.begin();
  await game.run('restart');
  assert.deepEqual([game.notice, game.stats.winStreak], ['dealtNumber goBack', 1]);
  await game.run('newGame');
  assert.deepEqual([game.notice, game.stats.winStreak], ['dealtNumber winStreakOnMove goBack', 1]);
});

for (const inputs of [{ daily: true }, { daily: true, puzzle: true }]) {
  test(`midnight during the search leaves a day its own cards (${Object.keys(inputs)})`, async () => {
    const device = createDevice('2026-03-10T23:59:59Z');
    const solve = async (...question) => (
      device.clock.setTo('2026-03-11T00:00:01Z'),
      device.solve(...question)
    );
    const game = await device.open(inputs, { solve });
    const numberOf = inputs.puzzle ? dailyPuzzle : dailyDeal;
    assert.deepEqual([game.state.date, game.state.dealNumber], ['2026-03-10', numberOf('2026-03-10')]);
    await device.clock.pass(60_000);
    await game.requests.ready;
    assert.deepEqual([game.state.date, game.state.dealNumber], ['2026-03-11', numberOf('2026-03-11')]);
  });
}

test('an untouched tab follows the game in another to its win, with one deal event', async () => {
  const device = createDevice();
  const [watching, game] = [await device.open({ dealNumber: 1 }), await device.open({ dealNumber: 1 })];
  for (const move of game.winningLine()) await (game.play(move), idle());
  assert.deepEqual([watching.state.status, watching.count('deal'), watching.count('win')], ['won', 2, 0]);
  assert.equal(watching.stats.won, 1);
});

test('a daily that is resumed days later has the new one on offer', async () => {
  const device = createDevice();
  const game = await device.open();
  await game.run('daily');
  game.begin();
  game.close();
  await device.clock.pass(3 * DAY);
  assert.equal((await device.open()).notice, 'newDaily daily');
});

test('a panel that fails to load does not call off the deal', async () => {
  const device = createDevice();
  let game;
  const solve = (...question) => (
    game.runner.apply((state) => tellFailure(state, 'notLoaded')),
    device.solve(...question)
  );
  await device.open({ daily: true, onConnect: (opened) => (game = opened) }, { solve });
  assert.equal(game.state.status, 'ready');
});

test('a hint is given off the page too', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.close();
  assert.equal(game.move(await game.hint()), true);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyCandidates } from '../../src/engine/deals/candidates.ts';
import { parseDay } from '../../src/engine/deals/day.ts';
import { createDevice, DAY, idle, MINUTE } from './rig.js';

const datesWon = async (game) =>
  (await game.saved())
    .filter(({ status }) => status === 'won')
    .map(({ date }) => date)
    .sort();

async function winDaily(device, inputs = { daily: true }) {
  const game = await device.open(inputs);
  await game.win();
  game.close();
  return game;
}

test('only a proof skips a candidate', async () => {
  const date = '2005-07-22';
  const [unwinnable, second] = dailyCandidates(parseDay(date));
  assert.equal((await createDevice().open({ date })).state.dealNumber, second);
  const solve = async () => ({ status: 'unknown', moves: [] });
  assert.equal((await createDevice().open({ date }, { solve })).state.dealNumber, unwinnable);
});

test('winning days 1, 2 and 4 gives a streak of 1 and a best of 2, and 0 on day 6', async () => {
  const device = createDevice();
  let game;
  for (const wait of [0, DAY, 2 * DAY]) {
    await device.clock.pass(wait);
    game = await winDaily(device);
  }
  assert.deepEqual([game.stats.dailyStreak, game.snapshot.stats.bestDailyStreak], [1, 2]);
  await device.clock.pass(DAY);
  assert.equal(game.stats.dailyStreak, 1);
  await device.clock.pass(DAY);
  assert.equal(game.stats.dailyStreak, 0);
});

test('a daily begun at 23:59 and won at 00:01 credits the earlier day, and today is still open', async () => {
  const device = createDevice('2026-03-10T23:59Z');
  const game = await device.open({ daily: true });
  game.begin();
  await device.clock.pass(2 * MINUTE);
  assert.deepEqual([game.state.date, game.notice], ['2026-03-10', 'newDaily daily']);
  await game.win();
  assert.deepEqual([game.stats.dailyStreak, await datesWon(game)], [1, ['2026-03-10']]);
  await game.run('daily');
  assert.deepEqual([game.state.date, game.state.status], ['2026-03-11', 'ready']);
  await game.win();
  assert.equal(game.stats.dailyStreak, 2);
});

test('at midnight an untouched daily gives way, unless it was asked for by its date', async () => {
  const device = createDevice('2026-03-10T23:59Z');
  const games = [await device.open({ daily: true }), await device.open({ date: '2026-03-10' })];
  await device.clock.pass(MINUTE);
  assert.deepEqual(
    games.map(({ state }) => state.date),
    ['2026-03-11', '2026-03-10'],
  );
});

test('after a reload past midnight, the unfinished daily is one action away and mends the streak', async () => {
  const device = createDevice();
  await winDaily(device);
  await device.clock.pass(DAY);
  const evening = await device.open({ daily: true });
  evening.begin();
  evening.close();
  await device.clock.pass(DAY);
  const game = await device.open({ daily: true });
  assert.equal(game.notice, 'yesterdayOpen finishYesterday');
  await winDaily(device);
  game.send('goBack');
  await game.win();
  assert.deepEqual([game.state.date, game.stats.dailyStreak], ['2026-03-11', 3]);
});

test('a daily begun late, or won late, is shown as won but adds no streak', async () => {
  const device = createDevice();
  await winDaily(device, { date: '2026-03-09' });
  const game = await device.open({ daily: true });
  game.begin();
  await device.clock.pass(2 * DAY);
  await game.win();
  assert.equal(game.snapshot.stats.bestDailyStreak, 0);
  assert.deepEqual(await datesWon(game), ['2026-03-09', '2026-03-10']);
});

test('a won daily opens on its best result, with the score, and fires no win', async () => {
  const device = createDevice();
  const first = await winDaily(device);
  const again = await device.open({ daily: true });
  assert.deepEqual(again.state, first.state);
  assert.deepEqual(
    again.events.map(({ type, resumed }) => [type, resumed]),
    [['deal', true]],
  );
  assert.ok(again.state.par > 0);

  again.send('restart');
  again.play(['1a', ...Array(200).fill(['ab', 'ba']).flat()]);
  await again.win();
  assert.equal((await device.open({ daily: true })).state.moveCount, first.state.moveCount);
});

test('the score does not delay the deal, and is stored even if it comes after the win', async () => {
  const device = createDevice();
  let score;
  const solve = (position, effort) =>
    effort === 'best' ? new Promise((resolve) => (score = resolve)) : device.solve(position, effort);
  const game = await device.open({ daily: true }, { solve });
  await game.win();
  score({ status: 'solved', moves: game.state.moves });
  await idle();
  assert.equal((await device.open({ daily: true })).state.par, game.state.moveCount);
});

test('no timer runs for a hidden page or a numbered deal', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  assert.equal(device.clock.timers.size, 1);
  game.setPresent(false);
  assert.equal(device.clock.timers.size, 0);
  game.setPresent(true);
  await game.run('newGame');
  assert.equal(device.clock.timers.size, 0);
});

test('a restart after midnight keeps the streak, even across a reload', async () => {
  const device = createDevice('2026-03-10T23:50Z');
  const game = await device.open({ daily: true });
  game.begin();
  await device.clock.pass(15 * MINUTE);
  game.send('restart');
  assert.equal((await winDaily(device, { date: '2026-03-10' })).stats.dailyStreak, 1);
});

test('a previewed daily still counts on its day', async () => {
  const device = createDevice();
  (await device.open({ date: '2026-03-11' })).begin();
  await device.clock.pass(DAY);
  assert.equal((await winDaily(device)).stats.dailyStreak, 1);
});

test('Restart, New and Daily just before midnight keep the streak for a win just after', async () => {
  const device = createDevice('2026-03-10T23:55Z');
  const game = await device.open({ daily: true });
  game.begin();
  for (const command of ['restart', 'newGame', 'daily', 'restart']) await game.run(command);
  await device.clock.pass(10 * MINUTE);
  await game.win();
  assert.deepEqual([game.state.date, game.stats.dailyStreak], ['2026-03-10', 1]);
});

test("the streak stands while yesterday's daily can still keep it, and is not offered once that is won", async () => {
  const device = createDevice();
  await winDaily(device);
  await device.clock.pass(DAY);
  const evening = await device.open({ daily: true });
  evening.begin();
  await device.clock.pass(DAY);
  const morning = await device.open({ daily: true });
  assert.deepEqual([morning.stats.dailyStreak, morning.snapshot.stats.streakAtStake], [1, true]);
  assert.equal(morning.notice, 'yesterdayOpen finishYesterday');
  await evening.win();
  assert.deepEqual([morning.stats.dailyStreak, morning.notice], [2, undefined]);
  assert.equal((await device.open({ daily: true })).notice, undefined);
});

test("a won daily's result can be reached after a restart, and from another tab", async () => {
  const device = createDevice();
  const other = await device.open({ daily: true });
  const game = await device.open({ daily: true });
  await game.win();
  const { moveCount } = game.state;
  await game.run('restart');
  game.begin();
  for (const each of [game, other]) {
    assert.equal(each.host.openPanel('result'), true);
    assert.equal(each.snapshot.result.moveCount, moveCount);
  }
});

// A puzzle has one outcome, made from all its tries.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, DAY, idle } from './rig.js';
import { DAILY, MISS, MONDAY, toldOf, WIN } from '../storage/model/puzzle-acts.js';

const openDaily = async (device = createDevice(MONDAY), ports) =>
  device.open({ ...DAILY, links: true }, ports);

async function solve(game) {
  game.play(WIN);
  await idle();
  return toldOf(game);
}

async function fail(game) {
  game.play(MISS);
  await game.run('restart');
}

test('a puzzle that is solved again is still solved once, at the first try', async () => {
  const game = await openDaily();
  const first = await solve(game);
  assert.deepEqual([first.tries, first.hints], [1, 0]);
  await game.run('restart');
  await game.hint();
  await fail(game);
  const again = await solve(game);
  assert.deepEqual([again.shared, again.rows], [first.shared, first.rows]);
  assert.deepEqual([game.stats.won, game.stats.played, game.stats.winStreak], [1, 3, 1]);
});

test('a hint that there is no win is a hint, once for each position', async () => {
  const game = await openDaily();
  game.play(MISS.slice(0, 1));
  assert.deepEqual([await game.hint(), await game.hint(), game.state.hints], [null, null, 1]);
  game.play(MISS.slice(1));
  await game.hint();
  await game.run('restart');
  assert.equal((await solve(game)).hints, 1, 'Running out of moves is plain to see');
});

test('the answer, seen in another tab, is a hint here', async () => {
  const device = createDevice(MONDAY);
  const [game, other] = [await openDaily(device), await openDaily(device)];
  await other.run('solution');
  assert.deepEqual([(await solve(game)).hints, game.state.hints], [1, 1]);
});

test('running out of moves and undoing them all is a try, and taking back a slip is none', async () => {
  const game = await openDaily();
  for (const moves of [MISS.slice(0, 1), MISS]) {
    game.play(moves);
    while (await game.run('undo'));
  }
  assert.deepEqual([(await solve(game)).tries, game.stats.played], [2, 2]);
});

test('a puzzle that was failed yesterday can be finished today, for the streak', async () => {
  const device = createDevice(MONDAY);
  const evening = await openDaily(device);
  await fail(evening);
  evening.close();
  await device.clock.pass(DAY);
  const game = await openDaily(device);
  assert.equal(game.notice, 'yesterdayOpen finishYesterday');
  await game.run('finishYesterday');
  assert.deepEqual([game.state.date, game.state.moveCount], ['2027-01-04', 0]);
  assert.deepEqual([(await solve(game)).tries, game.stats.dailyStreak], [2, 1]);
});

test('a slip onto New after Try again has a way back', async () => {
  const game = await openDaily();
  await fail(game);
  await game.run('newGame');
  assert.equal(await game.run('goBack'), true);
  assert.deepEqual([game.state.date, game.state.moveCount], ['2027-01-04', 0]);
});

for (const way of ['Delete', 'Reset']) {
  test(`${way} takes a solved puzzle with all its tries`, async () => {
    const game = await openDaily();
    await fail(game);
    await solve(game);
    const [saved] = await game.library.list();
    await game.run(way === 'Delete' ? { type: 'deleteGame', saved } : 'resetRecords');
    assert.deepEqual([await game.library.list(), game.stats.played], [[], 0]);
    assert.equal((await solve(game)).tries, 1);
  });
}

test('against a friend, fewer hints win and then fewer tries, whatever the clock says', async () => {
  const device = createDevice(MONDAY);
  const friend = await openDaily(device);
  await fail(friend);
  friend.play(WIN.slice(0, 1));
  await device.clock.pass(90_000);
  friend.play(WIN.slice(1));
  const { token } = await toldOf(friend);
  const verdictAfter = async (...acts) => {
    const game = await openDaily(createDevice(MONDAY), { link: token });
    for (const act of acts) await act(game);
    return (await solve(game)).verdict;
  };
  const showAnswer = (game) => game.run('solution').then(() => game.run('close'));
  assert.equal(await verdictAfter(showAnswer), 'challengeMoreHints');
  assert.equal(await verdictAfter(), 'challengeFewerTries');
  assert.equal(await verdictAfter(fail), 'challengeEven');
  assert.equal(await verdictAfter(fail, fail), 'challengeMoreTries');
});

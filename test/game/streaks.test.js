// What a slip, a midnight, a reload or a wrong clock may and may not do to a streak.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDARD } from '../../src/engine/rules/rules.ts';
import { sharedText } from '../../src/features/result/summary.ts';
import { begun, openLibrary, textOf, times, win } from '../storage/samples.js';
import { createDevice, DAY, idle, MINUTE, words } from './rig.js';

const EASY = { rules: STANDARD, level: 'easy' };

/** A page with one win, and the next deal begun. */
async function afterOneWin(inputs = { dealNumber: 1 }) {
  const device = createDevice();
  const game = await device.open(inputs);
  await game.win();
  game.newGame(2);
  await idle();
  game.begin();
  return { device, game };
}

/** The daily of March 10 is won, that of the 11th is begun, and it is the 12th. */
async function afterMidnight() {
  const device = createDevice();
  const game = await device.open({ daily: true });
  await game.win();
  await device.clock.pass(DAY);
  await game.run('daily');
  game.begin();
  await device.clock.pass(DAY);
  return { device, game };
}

for (const slips of [['newGame'], ['daily'], ['newGame', 'newGame'], ['restart', 'newGame']]) {
  test(`${slips.join(', ')} and straight back costs no win streak`, async () => {
    const { game } = await afterOneWin();
    for (const slip of slips) await game.run(slip);
    assert.equal(game.stats.winStreak, 1);
    assert.match(game.notice, / winStreakOnMove goBack$/);
    await game.run('goBack');
    await game.win();
    game.newGame(3);
    game.begin();
    assert.deepEqual([game.stats.winStreak, game.notice], [2, undefined]);
  });
}

test('a slip from an old game, which a reload brought back, has a way back too', async () => {
  const device = createDevice();
  await openLibrary(device, [begun(0, { dealNumber: 1 }), ...times(100, (index) => win(index + 1))]);
  const game = await device.open({ dealNumber: 1 });
  await game.run('newGame');
  await game.library.importData(textOf([win(101)]));
  await game.run('goBack');
  assert.deepEqual([game.state.moves, game.stats.winStreak], [['1a'], 101]);
});

test('the first move in the other deal ends the streak and says so, and going back does not mend it', async () => {
  const { game } = await afterOneWin();
  await game.run('newGame');
  game.begin();
  assert.deepEqual([game.stats.winStreak, game.notice], [0, 'winStreakEnded']);
  await game.run('goBack');
  await game.win();
  assert.equal(game.stats.winStreak, 1);
});

test('neither a reload nor a look at a result hides that a game was left', async () => {
  const { device, game } = await afterOneWin({ daily: true });
  await game.run('daily');
  game.close();
  const again = await device.open({ daily: true });
  assert.deepEqual([again.state.status, again.stats.winStreak], ['won', 1]);
  again.newGame(3);
  again.begin();
  assert.equal(again.stats.winStreak, 0);
});

test('a reload that brings the left game back is a way back', async () => {
  const { device, game } = await afterOneWin();
  await game.run('newGame');
  game.close();
  assert.equal((await device.open({})).state.dealNumber, 2);
  const elsewhere = await device.open({ dealNumber: 3 });
  await elsewhere.win();
  assert.equal(elsewhere.stats.winStreak, 2);
});

test('a daily left for the next day’s keeps the win streak if it is won on that day', async () => {
  const { device, game } = await afterMidnight();
  await game.run('daily');
  await game.win();
  assert.equal(game.stats.winStreak, 2);
  assert.equal(await game.run('finishYesterday'), true);
  await game.run('restart');
  await game.win();
  await device.clock.pass(DAY);
  assert.deepEqual([game.stats.winStreak, game.stats.dailyStreak], [3, 3]);
});

test('and ends it once that day is over, though not by a clock that is wrong for a while', async () => {
  const { device, game } = await afterMidnight();
  await game.run('daily');
  await game.win();
  device.clock.setTo('2026-03-17T12:00Z');
  (await device.open({ daily: true })).close();
  device.clock.setTo('2026-03-12T23:59Z');
  assert.equal(game.stats.winStreak, 2);
  await device.clock.pass(MINUTE);
  assert.equal(game.stats.winStreak, 1);
});

test('yesterday’s daily has no grace when it is left for a random deal', async () => {
  const { game } = await afterMidnight();
  await game.run('newGame');
  game.begin();
  assert.equal(game.stats.winStreak, 0);
});

test('a streak that hangs on yesterday’s daily is not shared until it is safe', async () => {
  const { game } = await afterMidnight();
  await game.run('daily');
  await game.win();
  const shared = () => sharedText(words, game.snapshot, game.snapshot.result, '');
  assert.doesNotMatch(shared(), /Streak/);
  await game.run('finishYesterday');
  await game.win();
  await game.run('daily');
  assert.match(shared(), /Streak: 3 days/);
});

test('the game on offer after a reload is named', async () => {
  const device = createDevice();
  const said = async () => {
    const game = await device.open({ daily: true });
    return [words.tell(game.snapshot.notice.messages[0]), ...game.snapshot.notice.offers];
  };
  const game = await device.open({ daily: true });
  game.newGame(617);
  game.begin();
  assert.deepEqual(await said(), ['Deal 617 is unfinished.', 'goBack']);
  await game.run({ type: 'deal', request: { choice: EASY, day: game.snapshot.today - 3 } });
  game.begin();
  assert.deepEqual(await said(), ['The daily of Mar 7, 2026 is unfinished.', 'goBack']);
});

test('after yesterday’s daily of another level, today’s is the one that was begun', async () => {
  const device = createDevice();
  const evening = await device.open({ daily: true, level: 'easy' });
  evening.begin();
  evening.close();
  await device.clock.pass(DAY);
  const game = await device.open({ daily: true });
  game.begin(2);
  await game.run('finishYesterday');
  await game.win();
  await game.run('daily');
  assert.deepEqual([game.state.date, game.state.level, game.state.moveCount], ['2026-03-11', null, 2]);
});

for (const [when, wait] of [
  ['within a minute', (device) => device.clock.pass(MINUTE)],
  ['at the first move, if that comes sooner', (_, game) => assert.equal(game.move('1a'), false)],
]) {
  test(`a daily dealt by a clock that was ahead gives way to today’s ${when}`, async () => {
    const device = createDevice('2026-03-15T12:00Z');
    const game = await device.open({ daily: true });
    device.clock.setTo('2026-03-10T12:00Z');
    await wait(device, game);
    await idle();
    assert.equal(game.state.date, '2026-03-10');
    await game.win();
    assert.deepEqual([game.stats.won, game.stats.dailyStreak], [1, 1]);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle, SECOND } from './rig.js';
import { slowOnly } from '../support/suite.js';

const slowTest = slowOnly(test);

const tally = ({ stats }) => `${stats.won} of ${stats.played}`;

test('win, restart, win is 2 of 2, and New with no move plays nothing', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  await game.win();
  game.send('restart');
  await game.win();
  for (let presses = 0; presses < 5; presses++) game.newGame();
  await idle();
  assert.equal(tally(game), '2 of 2');
});

test('a game is played once, however often its first move is undone', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('1a');
  game.send('undo');
  game.close();
  const again = await device.open({ dealNumber: 1 });
  again.play('2a');
  await idle();
  assert.equal(tally(again), '0 of 1');
});

test('the best time and the fewest moves may come from different games', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  const line = game.winningLine();
  game.play(line.slice(0, 1));
  await device.clock.pass(9 * SECOND);
  game.play(line.slice(1));
  game.send('restart');
  game.play('1a ab');
  await device.clock.pass(4 * SECOND);
  game.play([...Array(100).fill('ba ab').join(' ').split(' '), ...game.winningLine()]);
  assert.deepEqual([game.stats.bestTimeMs, game.stats.fewestMoves], [4 * SECOND, line.length]);
});

test('a win listener reads the new figures', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  let heard;
  game.onEvent = (type) => type === 'win' && (heard = tally(game));
  await game.win();
  assert.equal(heard, '1 of 1');
});

test('set puzzles and future dailies leave no record', async () => {
  const device = createDevice();
  const future = await device.open({ date: '2026-03-11' });
  await future.win();
  const puzzle = await device.open({ board: future.state.startBoard });
  await puzzle.win();
  assert.equal(puzzle.count('win'), 1);
  assert.deepEqual(await puzzle.saved(), []);
  assert.equal(tally(puzzle), '0 of 0');
});

test('two games won at once both count, on both screens', async () => {
  const device = createDevice();
  const games = [await device.open({ dealNumber: 1 }), await device.open({ dealNumber: 2 })];
  await Promise.all(games.map((game) => game.win()));
  assert.deepEqual(games.map(tally), ['2 of 2', '2 of 2']);
});

test('one game won in two tabs counts once', async () => {
  const device = createDevice();
  const first = await device.open({ dealNumber: 1 });
  first.begin();
  const second = await device.open({ dealNumber: 1 });
  await Promise.all([first.win(), second.win()]);
  assert.deepEqual([first, second].map(tally), ['1 of 1', '1 of 1']);
});

test('a reset clears the records and the results, and a game under way still counts', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  await game.win();
  game.newGame(1);
  game.begin();
  await device.clock.pass(SECOND);
  assert.equal(await game.library.resetRecords(), true);
  assert.deepEqual(game.stats, {
    played: 0,
    won: 0,
    bestTimeMs: null,
    fewestMoves: null,
    dailyStreak: 0,
    winStreak: 0,
  });
  assert.deepEqual(
    (await game.saved()).map(({ status }) => status),
    ['unfinished'],
  );
  const other = await device.open({ dealNumber: 2 });
  other.begin();
  await game.win();
  assert.equal(tally(game), '1 of 2');
});

test('the win streak ends when another deal is begun with a begun game left, and only then', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  const streakAfter = async (...acts) => {
    for (const act of acts) await (game[act] ? game[act]() : game.run(act));
    return game.stats.winStreak;
  };
  assert.equal(await streakAfter('win', 'newGame', 'newGame', 'begin', 'restart', 'win'), 2);
  assert.equal(await streakAfter('newGame', 'begin', 'newGame'), 2);
  assert.equal(await streakAfter('begin'), 0);
  assert.equal(await streakAfter('win'), 1);
  assert.equal(await streakAfter('newGame', 'begin', 'restart', 'newGame', 'begin'), 0);
});

test('each set of rules has its own records, and the daily streak is one for all', async () => {
  const device = createDevice();
  const seahaven = await device.open({ daily: true, variant: 'seahaven' });
  await seahaven.win();
  const plain = await device.open({ dealNumber: 1 });
  assert.deepEqual([tally(seahaven), tally(plain), plain.stats.dailyStreak], ['1 of 1', '0 of 0', 1]);
});

test('a deal that is played again shows the best of its wins', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.win();
  const { moveCount } = game.state;
  await game.run('restart');
  game.play(['1a', ...Array(50).fill(['ab', 'ba']).flat()]);
  await game.win();
  assert.equal((await device.open({ dealNumber: 1 })).snapshot.best.moveCount, moveCount);
});

test('a reset takes a won daily off the table, in every tab', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  await game.win();
  const other = await device.open({ daily: true });
  await game.library.resetRecords();
  await idle();
  for (const each of [game, other])
    assert.deepEqual([each.state.status, each.snapshot.result], ['ready', undefined]);
});

slowTest('old games count, resume and are erased like recent ones', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.win();
  for (let number = 2; number <= 250; number++) {
    game.newGame(number);
    game.play('1a');
  }
  const again = await device.open({ dealNumber: 2 });
  assert.ok(Object.keys(await device.entries()).filter((key) => key.includes('recent')).length < 100);
  assert.deepEqual(
    [again.state.moves, tally(again), (await again.saved()).length],
    [['1a'], '1 of 250', 250],
  );
  await again.win();
  assert.deepEqual([again, game].map(tally), ['2 of 250', '2 of 250']);

  const { library } = again;
  await library.erase((await library.list()).find(({ dealNumber }) => dealNumber === 1));
  assert.equal(tally(await device.open()), '1 of 249');
});

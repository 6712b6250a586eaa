import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle, lengths, SECOND } from './rig.js';

test('storage keys keep records apart, and changing one keeps the game', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'none' });
  game.play('1a');
  await idle();
  assert.equal(device.databases.size, 0);
  game.requests.setStorageKey('a');
  await idle();
  assert.deepEqual([game.state.moves, game.stats.played], [['1a'], 1]);
  assert.deepEqual((await device.open({ dealNumber: 1, storageKey: 'a' })).state.moves, ['1a']);
  assert.equal((await device.open({ dealNumber: 1, storageKey: 'b' })).stats.played, 0);
});

test('consent given after the deal resumes the saved game, and other changes of key only offer it', async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 1 })).play('1a');
  const outcomes = [];
  for (const storageKey of ['none', 'other']) {
    const game = await device.open({ dealNumber: 1, storageKey });
    game.requests.setStorageKey('');
    await idle();
    outcomes.push([game.state.moveCount, game.notice]);
  }
  assert.deepEqual(outcomes, [
    [1, undefined],
    [0, 'otherTryOpen goBack'],
  ]);
});

test('consent given after a win keeps it, and withdrawn consent stops every write', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true, storageKey: 'none' });
  await game.win();
  game.requests.setStorageKey('');
  await idle();
  const { played, won, dailyStreak } = (await device.open()).stats;
  assert.deepEqual([played, won, dailyStreak], [1, 1, 1]);

  game.newGame(1);
  game.play('1a');
  await device.clock.pass(SECOND);
  const before = await device.entries();
  game.requests.setStorageKey('none');
  game.play('2b');
  assert.deepEqual(await device.entries(), before);
});

test("a game that changes key leaves the other key's save whole, counts once, and takes its result no further", async () => {
  const device = createDevice();
  const open = (storageKey) => device.open({ daily: true, storageKey });
  (await open('bob')).begin(12);
  const game = await open('alice');
  game.begin(2);
  game.requests.setStorageKey('bob');
  await game.win();
  const won = game.state.moveCount;
  game.requests.setStorageKey('carol');
  await idle();
  assert.deepEqual([game.state.status, game.snapshot.result], ['ready', undefined]);
  const [alice, bob, carol] = [await open('alice'), await open('bob'), await open('carol')];
  assert.deepEqual(await Promise.all([alice, bob, carol].map(lengths)), [[], [12, won], []]);
  assert.deepEqual(
    [alice, bob, carol].map(({ stats }) => [stats.played, stats.won]),
    [
      [0, 0],
      [2, 1],
      [0, 0],
    ],
  );
});

test('a game that goes to another key and back is there, and only there', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'a' });
  game.play('1a');
  for (const key of ['b', 'none', 'a']) {
    game.requests.setStorageKey(key);
    await idle();
  }
  const counts = [
    await lengths(await device.open({ storageKey: 'a' })),
    await lengths(await device.open({ storageKey: 'b' })),
  ];
  assert.deepEqual(counts, [[1], []]);
});

test('games played before consent join those that were saved', async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 617 })).begin(12);
  const game = await device.open({ dealNumber: 617, storageKey: 'none' });
  game.begin(2);
  await game.run('restart');
  game.begin();
  game.requests.setStorageKey('');
  assert.deepEqual(await lengths(game), [1, 2, 12]);
});

test('consent given while the daily is being chosen resumes the saved game', async () => {
  const device = createDevice();
  (await device.open({ daily: true })).begin(12);
  let game;
  const solve = (...question) => (game.requests.setStorageKey(''), device.solve(...question));
  await device.open({ daily: true, storageKey: 'none', onConnect: (opened) => (game = opened) }, { solve });
  assert.deepEqual([game.state.moveCount, game.count('deal')], [12, 1]);
});

test('a win stays under its key, though its par or a review comes after the key has changed', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'first' });
  game.play(game.winningLine());
  game.requests.setStorageKey('none');
  await idle();
  await game.run('review');
  game.requests.setStorageKey('second');
  await idle();
  const winsUnder = async (storageKey) => (await device.open({ dealNumber: 2, storageKey })).stats.won;
  assert.deepEqual([await winsUnder('first'), await winsUnder('second')], [1, 0]);
});

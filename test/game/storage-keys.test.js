import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle, lengths, SECOND } from './rig.js';
import { solvedPuzzle, textOf, times, win } from '../storage/samples.js';

async function changeKey(game, ...keys) {
  for (const key of keys) {
    game.requests.setStorageKey(key);
    await idle();
  }
}

const savedUnder = async (device, storageKey) => lengths(await device.open({ dealNumber: 2, storageKey }));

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

test('after any change of key, an untouched table takes the new key’s own game', async () => {
  for (const inputs of [{ dealNumber: 1 }, {}]) {
    for (const storageKey of ['none', '', 'ann']) {
      const device = createDevice();
      (await device.open({ dealNumber: 1, storageKey: 'bob' })).play('1a');
      const game = await device.open({ ...inputs, storageKey });
      await changeKey(game, 'bob');
      assert.deepEqual([game.state.dealNumber, game.state.moves, game.notice], [1, ['1a'], undefined]);
    }
  }
});

for (const route of [['bob'], ['none', 'bob'], ['', 'bob']]) {
  test(`from ann by ${JSON.stringify(route)} mid-game, Ann keeps her game and Bob sees his`, async () => {
    const device = createDevice();
    (await device.open({ daily: true, storageKey: 'bob' })).begin(12);
    const game = await device.open({ daily: true, storageKey: 'ann' });
    game.begin(2);
    await game.run('records');
    game.requests.setStorageKey(route[0]);
    assert.deepEqual([game.state.moves, game.snapshot.panel], [[], undefined]);
    await changeKey(game, ...route);
    assert.deepEqual([game.state.moveCount, game.stats.played], [12, 1]);
    const saved = await Promise.all(['ann', 'bob', ''].map((key) => savedUnder(device, key)));
    assert.deepEqual(saved, [[2], [12], []]);
    assert.ok(Object.values(await device.entries('ann')).every(({ erased }) => !erased));
    await changeKey(game, 'ann');
    assert.equal(game.state.moveCount, 2);
  });
}

test('every spelling of none stores nothing, and a key that only contains it is a key', async () => {
  const device = createDevice();
  for (const storageKey of ['None', ' none', 'NONE\n', '"none"', "' none '", '“None”', 'nonesuch', 'no ne']) {
    (await device.open({ dealNumber: 1, storageKey })).play('1a');
    await idle();
  }
  assert.deepEqual([...device.databases.keys()], ['nonesuch', 'no ne']);
});

test('consent saves all that was played under none, and empties it', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'none' });
  const puzzles = times(70, (index) => solvedPuzzle(index));
  await game.host.importData(
    textOf(
      times(500, (index) => win(index)),
      { format: 3, puzzles },
    ),
  );
  for (let number = 1; number <= 130; number++) {
    game.newGame(number);
    game.play('1a');
    await idle();
  }
  game.changeSettings({ oneTap: true });
  const before = await game.host.exportData();
  await changeKey(game, 'ann');
  const later = await device.open({ dealNumber: 1, storageKey: 'ann' });
  assert.deepEqual([later.stats.played, later.snapshot.settings.oneTap], [630, true]);
  assert.equal(await later.host.exportData(), before);
  await changeKey(game, 'none', 'bob');
  assert.deepEqual(await savedUnder(device, 'bob'), []);
});

test('a win under none is saved though the element has since turned to puzzles', async () => {
  const device = createDevice('2026-03-09T12:00Z');
  const game = await device.open({ dealNumber: 1, storageKey: 'none' });
  await game.win();
  await game.request({ puzzle: true, daily: true });
  await changeKey(game, '');
  assert.equal((await device.open({ dealNumber: 2 })).stats.won, 1);
});

test('a key that changes while the element is off the page is heeded at once', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'ann' });
  game.play('1a');
  game.requests.setConnected(false);
  await changeKey(game, 'bob');
  assert.deepEqual([game.state.moves, game.stats.played, game.move('2b')], [[], 0, false]);
  game.requests.setConnected(true);
  await idle();
  assert.deepEqual([game.state.status, await savedUnder(device, 'ann')], ['ready', [1]]);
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

test('from the unnamed key, the unfinished game on the table moves and the rest stay', async () => {
  for (const route of [['bob'], ['none', 'bob']]) {
    const device = createDevice();
    (await device.open({ dealNumber: 1, storageKey: 'bob' })).begin(12);
    const game = await device.open({ dealNumber: 3 });
    game.begin(5);
    game.newGame(1);
    game.begin(2);
    await changeKey(game, ...route);
    assert.equal(game.state.moveCount, 2);
    assert.deepEqual([await savedUnder(device, ''), await savedUnder(device, 'bob')], [[5], [2, 12]]);
  }
});

test('the unnamed key keeps its game while the new key refuses it', async () => {
  const device = createDevice();
  const openStore = (key) => ({
    ...device.openStore(key),
    ...(key === 'bob' && { update: () => Promise.reject(new Error('Quota exceeded')) }),
  });
  for (const route of [['bob'], ['none', 'bob']]) {
    const game = await device.open({ dealNumber: 1 }, { openStore });
    if (!game.state.moveCount) game.play('1a');
    await changeKey(game, ...route);
    assert.deepEqual([game.state.moveCount, await savedUnder(device, '')], [1, [1]]);
  }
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

test('a database that is deleted under a game costs nothing on the table, and the game is saved again', async () => {
  for (const count of [3, Infinity]) {
    const device = createDevice();
    const game = await device.open({ daily: true });
    game.begin(count);
    await idle();
    const { moves } = game.state;
    await game.library.load();
    await device.write(
      Object.fromEntries(Object.keys(await device.entries()).map((key) => [key, undefined])),
    );
    await game.run('records');
    assert.deepEqual([game.state.moves, game.stats.played, game.count('deal')], [moves, 1, 1]);
    assert.deepEqual((await device.open({ daily: true })).state.moves, moves);
  }
});

test('an old game that is erased in another tab is not taken for a lost one', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('1a');
  const [saved] = game.library.recent;
  game.close();
  const other = await device.open({ dealNumber: 2 });
  await other.host.importData(textOf(times(70, (index) => win(200_000 + index))));
  await other.library.erase(saved);
  await idle();
  assert.ok(`2/older/erased/${saved.id}` in (await device.entries()));
  game.requests.setConnected(true);
  await idle();
  assert.deepEqual([game.state.moves, game.stats.played], [[], 70]);
});

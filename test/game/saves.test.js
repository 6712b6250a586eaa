import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createDevice, HOUR, idle, SECOND } from './rig.js';

const sample = () => JSON.parse(readFileSync(new URL('stored-format-1.json', import.meta.url), 'utf8'));

test('a game comes back with its clock, its undo history and its redo line', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('6a 6b 1c');
  game.store.undo();
  await device.clock.pass(7 * SECOND);
  game.close();
  await device.clock.pass(HOUR);
  const again = await device.open({ dealNumber: 1 });
  assert.deepEqual(again.state, game.state);
  assert.deepEqual([again.state.elapsedMs, again.events[0].resumed], [7 * SECOND, true]);
  assert.deepEqual([again.store.redo(), again.state.moves], [true, ['6a', '6b', '1c']]);
});

test('a move by a waiting player is written at the flush, and sooner if anything depends on it', async () => {
  const AFTERWARDS = {
    'a flush': (game) => game.store.archive.flush(),
    'a hidden page': (game) => game.store.setPresent(false),
    'another deal': (game) => game.dealer.newGame(2),
    'another storage key': (game) => game.requests.setStorageKey('other'),
    'a read': (game) => game.store.archive.find('deal/1'),
  };
  for (const [name, act] of Object.entries(AFTERWARDS)) {
    const device = createDevice();
    const game = await device.open({ dealNumber: 1 }, { isAnswering: () => true });
    const savedCount = async () => (await idle(), await device.entries())['game/deal/1'].moveCount;
    game.play('6a');
    assert.equal(await savedCount(), 1, 'a first move does not wait');
    game.store.undo();
    assert.equal(await savedCount(), 1);
    act(game);
    assert.equal(await savedCount(), 0, name);
  }
});

test('a win by a waiting player is written at once', async () => {
  const device = createDevice();
  await (await device.open({ dealNumber: 1 }, { isAnswering: () => true })).win();
  assert.equal((await device.open({ dealNumber: 1 })).stats.won, 1);
});

test('the attributes choose which game is resumed, and with none it is the latest numbered one', async () => {
  const device = createDevice();
  const requests = [{ dealNumber: 1 }, { dealNumber: 17 }, { daily: true }];
  const states = [];
  for (const inputs of requests) {
    const game = await device.open(inputs);
    game.begin();
    game.close();
    states.push(game.state);
    await device.clock.pass(SECOND);
  }
  assert.deepEqual((await device.open()).state, states[1]);
  for (const [index, inputs] of requests.entries())
    assert.deepEqual((await device.open(inputs)).state, states[index]);
});

test("the game's own controls resume a deal, newGame starts it afresh, and a won deal opens fresh", async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('1a');
  game.dealer.newGame();
  await game.dealer.open({ dealNumber: 1, choice: game.dealer.choice }, "new");
  assert.deepEqual(game.state.moves, ['1a']);
  game.dealer.newGame(1);
  assert.deepEqual((await device.open({ dealNumber: 1 })).state.moves, []);
  await game.win();
  assert.equal((await device.open({ dealNumber: 1 })).state.status, 'ready');
});

test('a stale tab that is hidden does not replace newer moves', async () => {
  const device = createDevice();
  const stale = await device.open({ dealNumber: 1 });
  stale.play('1a');
  (await device.open({ dealNumber: 1 })).play('2b');
  await idle();
  stale.close();
  assert.deepEqual((await device.open({ dealNumber: 1 })).state.moves, ['1a', '2b']);
});

test('storage stops growing, and free play does not push out the daily', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  game.begin();
  const sizes = [];
  for (let deal = 1001; deal <= 1300; deal++) {
    await device.clock.pass(SECOND);
    game.dealer.newGame(deal);
    if (deal % 3) game.play('1a');
    if (deal % 3 === 2) game.dealer.restart();
    if (deal % 3 === 2) await game.win();
    await idle();
    if (deal === 1150 || deal === 1300) sizes.push(JSON.stringify(await device.entries()).length);
  }
  const keys = Object.keys(await device.entries());
  assert.ok(keys.length <= 23 && keys.includes('game/date/2026-03-10'), keys.join());
  assert.ok(sizes[1] < sizes[0] * 1.05, sizes.join());
});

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

test('when storage fills up, the game plays on, says so once, and the old save stays', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.begin();
  await idle();
  device.full = true;
  let warnings = 0;
  game.store.subscribe(
    (previous) => (warnings += !previous.storageFailedAt && !!game.store.snapshot.storageFailedAt),
  );
  for (const move of game.winningLine()) {
    game.play(move);
    await device.clock.pass(SECOND);
  }
  assert.deepEqual([warnings, game.store.snapshot.storageFailedAt, game.stats.won], [1, undefined, 1]);
  assert.equal((await device.entries())['game/deal/1'].moveCount, 1);
});

test('the stored sample of format 1 opens whole', async () => {
  const device = createDevice('2026-03-11T09:00Z');
  const stored = sample();
  await device.write(stored);
  const game = await device.open({ dealNumber: 617 });
  assert.deepEqual(game.stats, {
    played: 4,
    won: 2,
    bestTimeMs: 95_000,
    fewestMoves: stored.records.fewestMoves,
    dailyStreak: 2,
  });
  assert.deepEqual(
    [game.state.status, game.state.moves, game.state.elapsedMs],
    ['paused', ['8a', '8b'], 42_000],
  );
  assert.equal(game.store.snapshot.game.steps.length, 3);
  assert.equal(game.store.snapshot.settings.fourColours, true);
  assert.deepEqual((await device.open({ board: game.state.startBoard })).state.moves, ['1a']);
  assert.equal((await device.open({ daily: true })).state.moveCount, 1);
  for (const date of ['2026-03-09', '2026-03-10'])
    assert.equal((await device.open({ date })).state.status, 'won');
  assert.deepEqual(
    Object.keys(await device.entries()).filter((key) => /^(damaged|pending)/.test(key)),
    [],
  );
});

test('a damaged entry is set aside, and the rest still opens', async () => {
  const device = createDevice('2026-03-11T09:00Z');
  const stored = sample();
  const damaged = { ...stored['game/deal/617'], moves: '8a 8a 8a' };
  await device.write({ ...stored, 'game/deal/617': damaged, settings: 'yes' });
  const game = await device.open({ dealNumber: 617 });
  assert.deepEqual([game.state.status, game.stats.won], ['ready', 2]);
  const setAside = Object.entries(await device.entries()).filter(([key]) => key.startsWith('damaged/'));
  assert.deepEqual(
    setAside.map(([, value]) => value),
    ['yes', damaged],
  );
});

test('no damage to any field stops a game from opening and being played', () => {
  const stored = sample();
  const fields = Object.entries(stored).flatMap(([key, entry]) =>
    Object.keys(entry).map((field) => [key, field]),
  );
  const values = fc.oneof(fc.anything(), fc.maxSafeInteger(), fc.constantFrom(null, 0, '2026-03-11'));
  return fc.assert(
    fc.asyncProperty(fc.constantFrom(...fields), values, async ([key, field], value) => {
      const device = createDevice('2026-03-11T09:00Z');
      await device.write({ ...stored, [key]: { ...stored[key], [field]: value } });
      for (const [inputs, expected] of [
        [{ dealNumber: 617 }, { dealNumber: 617, date: null }],
        [{ daily: true }, { date: '2026-03-11' }],
        [{ date: '2026-03-09' }, { date: '2026-03-09' }],
      ]) {
        const { state, stats, store } = await device.open(inputs);
        assert.deepEqual(state, { ...state, ...expected });
        assert.ok(stats.won <= stats.played);
        assert.equal(store.snapshot.storageFailedAt, undefined);
      }
    }),
    { seed: 11982, numRuns: 150 },
  );
});

test('the way back never leads to an older copy of the game on the table', async () => {
  const game = await createDevice().open({ daily: true });
  game.begin();
  game.dealer.newGame();
  await game.dealer.openDaily();
  await game.win();
  game.dealer.resume();
  assert.equal(game.state.date, null);
});

test('with no attributes, a daily that the player went to comes back', async () => {
  const device = createDevice();
  const game = await device.open();
  await game.dealer.openDaily();
  game.begin();
  assert.deepEqual((await device.open()).state, game.state);
});

test("a reload offers the game that the player had gone on to from the page's deal", async () => {
  for (const inputs of [{ dealNumber: 1 }, { daily: true }]) {
    const device = createDevice();
    const game = await device.open(inputs);
    game.dealer.newGame(2);
    game.begin();
    const { moves } = game.state;
    game.close();
    assert.match((await device.open(inputs)).notice, /goBack/);

    await device.clock.pass(2 * HOUR);
    const later = await device.open(inputs);
    assert.equal(later.notice, undefined);
    later.dealer.resume();
    assert.deepEqual([later.state.dealNumber, later.state.moves], [2, moves]);
  }
});

test("a reload does not offer another page's deal", async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 2 })).begin();
  assert.equal((await device.open({ dealNumber: 1 })).store.snapshot.left, undefined);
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
    [0, 'dealtNumber goBack'],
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

  game.dealer.newGame(1);
  game.play('1a');
  await device.clock.pass(SECOND);
  const before = await device.entries();
  game.requests.setStorageKey('none');
  game.play('2b');
  assert.deepEqual(await device.entries(), before);
});

test('a win is kept even if storage failed for a moment earlier in the game', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  device.full = true;
  game.begin();
  await idle();
  device.full = false;
  await game.win();
  const { state, stats } = await device.open({ daily: true });
  assert.deepEqual([state.status, stats.played, stats.dailyStreak], ['won', 1, 1]);
});

test('an element that was off the page does not replace the moves made meanwhile', async () => {
  const device = createDevice();
  const away = await device.open({ dealNumber: 1 });
  away.play('1a');
  away.close();
  (await device.open({ dealNumber: 1 })).play('2b');
  await idle();
  away.store.setPresent(true);
  away.requests.setConnected(true);
  await idle();
  away.close();
  assert.deepEqual((await device.open({ dealNumber: 1 })).state.moves, ['1a', '2b']);
});

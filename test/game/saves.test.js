import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, HOUR, idle, lengths, SECOND, openWithSilentStorage } from './rig.js';
import { slowOnly } from '../support/suite.js';

const slowTest = slowOnly(test);

test('a game comes back with its clock, its undo history and its redo line', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('6a 6b 1c');
  game.send('undo');
  await device.clock.pass(7 * SECOND);
  game.close();
  await device.clock.pass(HOUR);
  const again = await device.open({ dealNumber: 1 });
  assert.deepEqual({ ...again.state, par: null }, game.state);
  assert.deepEqual([again.state.elapsedMs, again.events[0].resumed], [7 * SECOND, true]);
  assert.deepEqual([again.send('redo'), again.state.moves], [true, ['6a', '6b', '1c']]);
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
  game.newGame();
  await game.run({ type: 'deal', request: { dealNumber: 1, choice: game.snapshot.config.choice } });
  assert.deepEqual(game.state.moves, ['1a']);
  game.newGame(1);
  assert.deepEqual(game.state.moves, []);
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

test('the way back never leads to an older copy of the game on the table', async () => {
  const game = await createDevice().open({ daily: true });
  game.begin();
  game.newGame();
  await game.run('daily');
  await game.win();
  game.send('goBack');
  assert.equal(game.state.date, null);
});

test('with no attributes, a daily that the player went to comes back', async () => {
  const device = createDevice();
  const game = await device.open();
  await game.run('daily');
  game.begin();
  assert.deepEqual((await device.open()).state, game.state);
});

test("a reload does not offer another page's deal", async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 2 })).begin();
  assert.equal((await device.open({ dealNumber: 1 })).snapshot.previousGame, undefined);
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
  away.setPresent(true);
  away.requests.setConnected(true);
  await idle();
  away.close();
  assert.deepEqual((await device.open({ dealNumber: 1 })).state.moves, ['1a', '2b']);
});

for (const slips of [['restart'], ['restart', 'move', 'restart'], ['newGame'], ['newGame', 'move']]) {
  test(`a game can be had back after ${slips.join(', ')} and a reload`, async () => {
    const device = createDevice();
    const game = await device.open({ dealNumber: 617 });
    game.begin(12);
    const { moves } = game.state;
    for (const slip of slips) await (slip === 'move' ? game.begin() : game.run(slip));
    game.close();
    const again = await device.open({ dealNumber: 617 });
    again.send({
      type: 'resumeSaved',
      saved: (await again.library.list()).find(({ moveCount }) => moveCount === 12),
    });
    assert.deepEqual(again.state.moves, moves);
  });
}

test('"Back to previous game" survives a reload', async () => {
  const device = createDevice();
  const game = await device.open();
  game.begin(5);
  const { board } = game.state;
  await game.run('newGame');
  game.begin();
  const again = await device.open();
  await again.run('goBack');
  assert.equal(again.state.board, board);
});

for (const command of ['goBack', 'restart']) {
  test(`${command} in one tab leaves the moves made in another`, async () => {
    const device = createDevice();
    const first = await device.open({ dealNumber: 1 });
    const line = first.winningLine();
    first.play(line.slice(0, 3));
    await first.run('newGame');
    (await device.open({ dealNumber: 1 })).play(line.slice(3, 20));
    await idle();
    await first.run(command);
    first.close();
    assert.deepEqual(await lengths(first), [20]);
    assert.equal((await device.open({ dealNumber: 1 })).state.moveCount, 20);
  });
}

test('one game taken two ways keeps both lines, and is played once', async () => {
  const device = createDevice();
  const first = await device.open({ dealNumber: 1 });
  first.play('1a');
  const second = await device.open({ dealNumber: 1 });
  first.play('2b');
  second.play('3b 4c');
  await idle();
  assert.deepEqual([await lengths(first), first.stats.played], [[2, 3], 1]);

  const { library } = first;
  await library.erase(library.recent.find(({ moveCount }) => moveCount === 3));
  assert.deepEqual([await lengths(first), first.stats.played], [[2], 1]);
});

test("every reload offers the game that the player had gone on to from the page's deal", async () => {
  for (const inputs of [{ dealNumber: 1 }, { daily: true }]) {
    const device = createDevice();
    const game = await device.open(inputs);
    game.newGame(2);
    game.begin();
    game.close();
    assert.match((await device.open(inputs)).notice, /goBack/);
    await device.clock.pass(2 * HOUR);
    const later = await device.open(inputs);
    assert.match(later.notice, /goBack/);
    await later.run('goBack');
    assert.deepEqual([later.state.dealNumber, later.state.moves], [2, game.state.moves]);
  }
});

test('help stays with its deal through a restart, a reload and a review', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.run('hint');
  const again = await device.open({ dealNumber: 1 });
  await again.run('solution');
  await again.run('restart');
  await again.win();
  assert.equal(again.events.at(-1).hints, 2);
  await again.run('review');
  await again.run('restart');
  assert.equal(again.state.hints, 3);
});

test('a pause before the first move survives a reload, and the clock waits for a panel', async () => {
  const device = createDevice();
  await (await device.open({ dealNumber: 1 })).run('pause');
  const game = await device.open({ dealNumber: 1 });
  assert.equal(game.state.status, 'paused');
  await game.run('resume');
  game.begin();
  await game.run('help');
  await device.clock.pass(HOUR);
  game.send('close');
  await device.clock.pass(SECOND);
  assert.equal(game.state.elapsedMs, SECOND);
});

for (const instant of ['2025-03-10T12:00Z', '1970-01-01T00:00Z', '1969-12-31T00:00Z']) {
  slowTest(`a clock set back to ${instant} loses nothing`, async () => {
    const device = createDevice();
    const game = await device.open();
    for (let number = 1; number <= 130; number++) {
      game.newGame(number);
      game.play('1a');
    }
    device.clock.setTo(instant);
    game.newGame(617);
    game.begin(3);
    const again = await device.open();
    assert.deepEqual([again.state.moves, again.stats.played], [game.state.moves, 131]);
    assert.equal((await device.open({ daily: true })).state.status, 'ready');
    assert.ok(!Object.keys(await device.entries()).some((key) => key.startsWith('damaged')));
  });
}

test('when storage fills up, the game says so once, plays on, and catches up when there is room', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.begin();
  await idle();
  device.full = true;
  let warnings = 0;
  game.runner.subscribe((previous) => (warnings += !previous.warnedAt && !!game.snapshot.warnedAt));
  game.changeSettings({ sound: true });
  for (const move of game.winningLine()) {
    game.play(move);
    await device.clock.pass(SECOND);
  }
  assert.deepEqual([warnings, game.notice, game.stats.won], [1, undefined, 1]);
  assert.equal((await device.open({ dealNumber: 1 })).state.moveCount, 1);

  device.full = false;
  await game.run('newGame');
  const { stats, snapshot } = await device.open();
  assert.deepEqual([stats.won, snapshot.settings.sound, game.snapshot.isSaving], [1, true, true]);
});

test('erasing tells whether the device has it', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.win();
  device.full = true;
  const { library } = game;
  const [win] = library.recent;
  assert.deepEqual([await library.resetRecords(), await library.erase(win)], [false, false]);
  assert.equal((await device.open()).stats.won, 1);
});

test('storage that is silent holds up the deal for three seconds, and is used when it answers', async () => {
  const device = createDevice();
  const { game, answer } = await openWithSilentStorage(device, { dealNumber: 1 });
  assert.equal(game.notice, 'notSaving');
  game.play('1a');
  answer();
  await idle();
  assert.deepEqual([game.notice, (await device.open({ dealNumber: 1 })).state.moves], [undefined, ['1a']]);
});

test('help taken in another tab, or with a game that was deleted, still counts', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  game.begin();
  await (await device.open({ daily: true })).run('solution');
  game.begin();
  assert.equal(game.state.hints, 1);
  await game.library.erase(game.snapshot.game);
  await idle();
  assert.deepEqual([game.state.moveCount, game.state.hints], [0, 1]);
});

test('no number of untouched deals buries a begun game', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 617 });
  game.begin(5);
  for (let presses = 0; presses < 130; presses++) await game.run('newGame');
  const { dealNumber, moveCount } = (await device.open()).state;
  assert.deepEqual([dealNumber, moveCount], [617, 5]);
});

test('a write that is tried again does not undo a later one', async () => {
  const device = createDevice();
  let delayed;
  const openStore = (key) => {
    const store = device.openStore(key);
    const update = (...request) =>
      delayed
        ? new Promise((resolve) => delayed.push(() => resolve(store.update(...request))))
        : store.update(...request);
    return { ...store, update };
  };
  const game = await device.open({ dealNumber: 1 }, { openStore });
  const retries = (delayed = []);
  game.play('1a');
  delayed = undefined;
  game.play('2b');
  await idle();
  retries.forEach((retry) => retry());
  await idle();
  assert.deepEqual((await device.open({ dealNumber: 1 })).state.moves, ['1a', '2b']);
});

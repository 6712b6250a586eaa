import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, HOUR, idle, SECOND } from './rig.js';

test('a game comes back with its clock, its undo history and its redo line', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('6a 6b 1c');
  game.store.undo();
  await device.clock.pass(7 * SECOND);
  game.close();
  await device.clock.pass(HOUR);
  const again = await device.open({ dealNumber: 1 });
  assert.deepEqual({ ...again.state, par: null }, game.state);
  assert.deepEqual([again.state.elapsedMs, again.events[0].resumed], [7 * SECOND, true]);
  assert.deepEqual([again.store.redo(), again.state.moves], [true, ['6a', '6b', '1c']]);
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
  await game.dealer.open({ dealNumber: 1, choice: game.dealer.choice }, 'new');
  assert.deepEqual(game.state.moves, ['1a']);
  game.dealer.newGame(1);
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

const lengths = async (game) => (await game.saved()).map(({ moves }) => moves.length).sort((a, b) => a - b);

for (const slips of [['restart'], ['restart', 'move', 'restart'], ['newGame'], ['newGame', 'move']]) {
  test(`a game can be had back after ${slips.join(', ')} and a reload`, async () => {
    const device = createDevice();
    const game = await device.open({ dealNumber: 617 });
    game.begin(12);
    const { moves } = game.state;
    for (const slip of slips) await (slip === 'move' ? game.begin() : game.run(slip));
    game.close();
    const again = await device.open({ dealNumber: 617 });
    again.dealer.resume((await again.store.library.list()).find(({ moveCount }) => moveCount === 12));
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

  const { library } = first.store;
  await library.erase(library.recent.find(({ moveCount }) => moveCount === 3));
  assert.deepEqual([await lengths(first), first.stats.played], [[2], 1]);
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
  assert.deepEqual([game.state.status, game.store.snapshot.result], ['ready', undefined]);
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

test("every reload offers the game that the player had gone on to from the page's deal", async () => {
  for (const inputs of [{ dealNumber: 1 }, { daily: true }]) {
    const device = createDevice();
    const game = await device.open(inputs);
    game.dealer.newGame(2);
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
  game.store.closePanel();
  await device.clock.pass(SECOND);
  assert.equal(game.state.elapsedMs, SECOND);
});

for (const instant of ['2025-03-10T12:00Z', '1970-01-01T00:00Z', '1969-12-31T00:00Z']) {
  test(`a clock set back to ${instant} loses nothing`, async () => {
    const device = createDevice();
    const game = await device.open();
    for (let number = 1; number <= 130; number++) {
      game.dealer.newGame(number);
      game.play('1a');
    }
    device.clock.setTo(instant);
    game.dealer.newGame(617);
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
  game.store.subscribe((previous) => (warnings += !previous.warnedAt && !!game.store.snapshot.warnedAt));
  game.store.changeSettings({ sound: true });
  for (const move of game.winningLine()) {
    game.play(move);
    await device.clock.pass(SECOND);
  }
  assert.deepEqual([warnings, game.notice, game.stats.won], [1, undefined, 1]);
  assert.equal((await device.open({ dealNumber: 1 })).state.moveCount, 1);

  device.full = false;
  await game.run('newGame');
  const { stats, store } = await device.open();
  assert.deepEqual([stats.won, store.snapshot.settings.sound, game.store.snapshot.isSaving], [1, true, true]);
});

test('erasing tells whether the device has it', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.win();
  device.full = true;
  const { library } = game.store;
  const [win] = library.recent;
  assert.deepEqual([await library.resetRecords(), await library.erase(win)], [false, false]);
  assert.equal((await device.open()).stats.won, 1);
});

test('storage that is silent holds up the deal for three seconds, and is used when it answers', async () => {
  const device = createDevice();
  let answer;
  const silence = new Promise((resolve) => (answer = resolve));
  const openShelf = (key) => {
    const shelf = device.openShelf(key);
    const late =
      (name) =>
      (...args) =>
        silence.then(() => shelf[name](...args));
    return { ...shelf, read: late('read'), update: late('update') };
  };
  const opening = device.open({ dealNumber: 1 }, { openShelf });
  for (let tick = 0; tick <= 12; tick++) await idle().then(() => device.clock.pass(250));
  const game = await opening;
  assert.equal(game.notice, 'notSaving');
  game.play('1a');
  answer();
  await idle();
  assert.deepEqual([game.notice, (await device.open({ dealNumber: 1 })).state.moves], [undefined, ['1a']]);
});

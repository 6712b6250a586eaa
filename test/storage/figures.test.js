import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseDay } from '../../src/engine/deals/day.ts';
import { deal, replay, solve } from '../../src/engine.ts';
import { STANDARD } from '../../src/engine/rules/rules.ts';
import { createDevice, idle } from '../game/rig.js';
import { begun, left, openLibrary, textOf, times, win, winningLine, withMemory } from './samples.js';
import { slowOnly } from '../support/suite.js';

const slowTest = slowOnly(test);

const TODAY = parseDay('2026-03-10');
const recordsOf = (library) => library.stats(STANDARD, TODAY);
const recordsWith = async (games) => recordsOf(await openLibrary(createDevice(), games));

const openOnDeal46 = (device) => device.open({ dealNumber: 46 }, { solve: withMemory(device.solve) });

/** The values that `read` gives at each `statechange`, without repeats. */
function watch(game, read) {
  const seen = new Set();
  game.onEvent = (type) => type === 'statechange' && seen.add(read(game.stats));
  return seen;
}

test('one more game imported after 70 wins makes 71, at every statechange', async () => {
  const game = await openOnDeal46(createDevice());
  for (let count = 0; count < 70; count++) {
    game.play(winningLine(46));
    await game.run('restart');
  }
  const seen = watch(game, ({ won }) => won);
  await game.host.importData(textOf([win(1)]));
  await idle();
  assert.deepEqual([...seen], [71]);
});

slowTest(
  '160 wins in one visit count up one by one through a compaction, and a reset leaves none',
  async () => {
    const device = createDevice();
    const game = await openOnDeal46(device);
    const seen = watch(game, ({ won }) => won);
    for (let count = 0; count < 160; count++) {
      game.play(winningLine(46));
      await game.run('restart');
    }
    assert.deepEqual([...seen], times(161, Number));
    assert.ok('2/summary' in (await device.entries()));
    const library = await openLibrary(device);
    await library.erase((await library.list()).at(-1));
    await idle();
    assert.deepEqual([recordsOf(library).played, game.stats.played], [159, 159]);
    await library.resetRecords();
    await idle();
    assert.deepEqual([recordsOf(library).won, game.stats.won], [0, 0]);
  },
);

test('an old game that is played on counts once, even before storage has answered', async () => {
  const device = createDevice();
  await openLibrary(device, [begun(0, { dealNumber: 1 }), ...times(100, (index) => win(index + 1))]);
  const game = await device.open({ dealNumber: 1 });
  const seen = watch(game, ({ won, played }) => `${won} of ${played}`);
  await game.win();
  assert.deepEqual([...seen], ['100 of 101', '101 of 101']);
});

test('on a full disk, erasing old games takes their bests out of the records', async () => {
  const device = createDevice();
  await openLibrary(device, [win(0, { elapsedMs: 5 }), ...times(100, (index) => win(index + 1))]);
  const library = await openLibrary(device);
  device.full = true;
  await library.erase((await library.list()).at(-1));
  assert.deepEqual([recordsOf(library).won, recordsOf(library).bestTimeMs], [100, 200_000]);
  await library.resetRecords();
  assert.deepEqual([recordsOf(library).won, recordsOf(library).bestTimeMs], [0, null]);
});

for (const stamp of [2 ** 52 - 1, 2 ** 52 - 40, 2 ** 51, 1e14]) {
  test(`after a game with the stamp ${stamp}, later games count as usual`, async () => {
    const device = createDevice();
    const stamps = { dealtStamp: stamp, playedStamp: stamp };
    await openLibrary(device, [left(1, { ...stamps, leftStamp: stamp }), win(0, stamps)]);
    const game = await device.open({ dealNumber: 1 });
    const streaks = [];
    for (const isWon of [true, true, false, true]) {
      await (isWon ? game.win() : game.begin());
      await game.run('newGame');
      streaks.push((await device.open({ dealNumber: 1 })).stats.winStreak);
    }
    assert.deepEqual(streaks, [1, 2, 2, 1]);
  });
}

test("while yesterday's daily is unfinished, today's win does not take the streak above the best", async () => {
  const daily = (day, make) =>
    make(day, { date: `2026-03-${String(day).padStart(2, 0)}`, onDay: true, inTime: make === win });
  const won = [5, 6, 7, 8, 10].map((day) => daily(day, win));
  const streaks = async (games) => {
    const { dailyStreak, bestDailyStreak, streakAtStake } = await recordsWith([...won, ...games]);
    return [dailyStreak, bestDailyStreak, streakAtStake];
  };
  assert.deepEqual(await streaks([daily(9, begun)]), [4, 4, true]);
  assert.deepEqual(await streaks([daily(9, begun), ...times(70, (index) => begun(index + 20))]), [
    4,
    4,
    true,
  ]);
  assert.deepEqual(await streaks([daily(9, win)]), [6, 6, false]);
  assert.deepEqual(await streaks([]), [1, 4, false]);
});

test('a game won in two tabs by different moves is listed once, and deleted whole', async () => {
  const longer = ['1a', 'ab', ...solve(replay(deal(46), ['1a', 'ab']).position, { effort: 'quick' }).moves];
  const library = await openLibrary(createDevice(), [
    win(1),
    win(1, { moves: longer, version: { other: 9 } }),
  ]);
  const listed = await library.list();
  assert.deepEqual(
    listed.map(({ won, moveCount }) => [won, moveCount]),
    [[true, Math.min(longer.length, winningLine(46).length)]],
  );
  await library.erase(listed[0]);
  assert.deepEqual([await library.list(), recordsOf(library).won], [[], 0]);
});

test('the longest win streak outlasts compaction, and the summary of an earlier release', async () => {
  const device = createDevice();
  const games = times(200, (index) =>
    ([3, 43, 50, 70, 100, 130, 150, 170, 190].includes(index) ? left : win)(index),
  );
  const expected = { winStreak: 9, bestWinStreak: 39 };
  const streaksOf = (library) => ({ ...recordsOf(library), ...expected });
  const library = await openLibrary(device, games);
  assert.deepEqual(recordsOf(library), streaksOf(library));

  const summary = structuredClone((await device.entries())['2/summary']);
  const { bestWinStreak, bestTimeHelped, fewestMovesHelped, ...known } = summary.tally.byRules['freecell-4'];
  assert.deepEqual([bestWinStreak, bestTimeHelped, fewestMovesHelped], [39, false, false]);
  await device.write({
    '2/summary': { ...summary, tally: { byRules: { 'freecell-4': known }, runs: [], bestStreak: 0 } },
  });
  assert.deepEqual(recordsOf(await openLibrary(device)), recordsOf(library));
});

test('a game that is left twice ends two win streaks', async () => {
  const library = await openLibrary(createDevice(), [win(0), win(1), left(2), win(3), win(4), win(5)]);
  const game = (await library.list()).find(({ won }) => !won).restore();
  await library.save({ ...game, leftStamp: library.nextStamp(), revision: game.revision + 1 });
  const elsewhere = await recordsWith(JSON.parse(await library.exportData()).games);
  for (const { winStreak, bestWinStreak } of [recordsOf(library), elsewhere])
    assert.deepEqual([winStreak, bestWinStreak], [0, 3]);
});

test('a best is marked as helped until a win without help matches it', async () => {
  const marks = async (...games) => {
    const { bestTimeMs, bestTimeHelped, fewestMovesHelped } = await recordsWith(games);
    return [bestTimeMs, bestTimeHelped, fewestMovesHelped];
  };
  const helped = win(1, { hints: 2, elapsedMs: 9 });
  assert.deepEqual(await marks(helped), [9, true, true]);
  assert.deepEqual(await marks(helped, win(2)), [9, true, false]);
  assert.deepEqual(await marks(win(0, { elapsedMs: 9 }), helped), [9, false, false]);
  assert.deepEqual(await marks(win(0, { elapsedMs: 9, headStart: true, hints: 1 }), win(2)), [
    200_000,
    false,
    false,
  ]);
});

test("a deal's games and the records are the same objects until they change", async () => {
  const library = await openLibrary(createDevice(), [
    ...times(100, (index) => win(index)),
    begun(100, { dealNumber: 1 }),
  ]);
  const [{ dealKey }] = library.recent.filter(({ won }) => won);
  await library.load(dealKey);
  const before = [library.gamesOf(dealKey), recordsOf(library), library.settings];
  assert.equal(before[0].length, 100);
  await library.save({ ...library.recent[0].restore(), elapsedMs: 7, revision: 9 });
  await library.load(dealKey);
  const after = [library.gamesOf(dealKey), recordsOf(library), library.settings];
  assert.ok(after.every((each, index) => each === before[index]));
  await library.erase(before[0][0]);
  assert.deepEqual([library.gamesOf(dealKey).length, recordsOf(library).won], [99, 99]);
});

test('a listener that throws is reported as an error, and not as failing storage', async () => {
  const errors = [];
  const library = await openLibrary({ ...createDevice(), reportError: (error) => errors.push(error.name) });
  library.subscribe(() => null.field);
  await library.load();
  assert.deepEqual([errors, library.isFailing], [['TypeError'], false]);
});

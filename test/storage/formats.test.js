import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { createDevice, idle } from '../game/rig.js';
import { isQuick } from '../support/suite.js';

const sample = (format) =>
  JSON.parse(readFileSync(new URL(`stored-format-${format}.json`, import.meta.url), 'utf8'));
const keysLike = async (device, pattern) =>
  Object.keys(await device.entries()).filter((key) => pattern.test(key));

async function deviceWith(entries) {
  const device = createDevice('2026-03-11T09:00Z');
  await device.write(entries);
  return device;
}

for (const format of [1, 2]) {
  test(`the stored sample of format ${format} opens whole`, async () => {
    const device = await deviceWith(sample(format));
    const game = await device.open({ dealNumber: 617 });
    const { played, won, bestTimeMs, fewestMoves, dailyStreak } = game.stats;
    assert.deepEqual([played, won, bestTimeMs, fewestMoves, dailyStreak], [4, 2, 95_000, 50, 2]);
    const { status, moves, elapsedMs, undos } = game.state;
    assert.deepEqual([status, moves, elapsedMs, undos], ['paused', ['8a', '8b'], 42_000, 1]);
    assert.equal(game.snapshot.game.steps.length, 3);
    assert.equal(game.snapshot.settings.fourColours, true);
    assert.deepEqual((await device.open({ board: game.state.startBoard })).state.moves, ['1a']);
    assert.equal((await device.open({ daily: true })).state.moveCount, 1);
    for (const date of ['2026-03-09', '2026-03-10'])
      assert.equal((await device.open({ date })).state.status, 'won');
    if (format === 2) {
      const seahaven = await device.open({ dealNumber: 1, variant: 'seahaven' });
      assert.deepEqual([seahaven.state.moves, seahaven.stats.played], [['10a', '9d'], 1]);
    }
    assert.deepEqual(await keysLike(device, /^(?!2\/)/), []);
  });
}

test('totals and streaks for which format 1 kept no games stay, here and on a device that imports them', async () => {
  const old = sample(1);
  const records = {
    ...old.records,
    played: 400,
    won: 301,
    fewestMoves: 31,
    bestStreak: 44,
    runs: [[9540, 9564]],
  };
  const game = await (await deviceWith({ ...old, records })).open();
  const other = await (await deviceWith({})).open();
  for (let times = 0; times < 2; times++) await other.host.importData(await game.host.exportData());
  for (const { stats, snapshot } of [game, other]) {
    assert.deepEqual([stats.played, stats.won, stats.fewestMoves, stats.dailyStreak], [400, 302, 31, 26]);
    assert.equal(snapshot.stats.bestDailyStreak, 44);
  }
});

test('a game begun before a reset in format 1 is kept, and not counted', async () => {
  const { records, 'game/deal/617': saved } = sample(1);
  const wiped = { ...records, played: 0, won: 0, counted: [], resetAt: saved.savedAt + 1 };
  const game = await (await deviceWith({ records: wiped, 'game/deal/617': saved })).open();
  assert.deepEqual([game.state.moveCount, game.stats.played], [2, 0]);
});

test('a migration that cannot be written leaves format 1 as it was, and the games still open', async () => {
  const device = await deviceWith(sample(1));
  device.full = true;
  const game = await device.open({ dealNumber: 617 });
  assert.deepEqual([game.state.moveCount, game.stats.played, await device.entries()], [2, 4, sample(1)]);
  device.full = false;
  assert.equal((await device.open({ dealNumber: 617 })).stats.played, 4);
});

test('syncing while the migration cannot be written counts the old totals once', async () => {
  const old = sample(1);
  const device = await deviceWith({ ...old, records: { ...old.records, played: 100 } });
  device.full = true;
  const game = await device.open({ dealNumber: 3 });
  for (let round = 0; round < 3; round++)
    await game.host.importData(await game.host.exportData()).catch(() => {});
  assert.equal(game.stats.played, 100);
});

test('what a tab of format 1 saves after the migration comes over too, and counts once', async () => {
  const device = await deviceWith(sample(1));
  await device.open();
  const saved = sample(1)['game/deal/617'];
  await device.write({ 'game/deal/617': { ...saved, moveCount: 3, savedAt: saved.savedAt + 5 } });
  const game = await device.open({ dealNumber: 617 });
  assert.deepEqual([game.state.moveCount, game.stats.played], [3, 4]);

  // It finds no records, and so counts its win from nothing.
  const counted = ['played', 'won'].map((milestone) => `${saved.id}/${milestone}`);
  await device.write({ records: { ...sample(1).records, played: 1, won: 1, runs: [], counted } });
  const later = await device.open({ dealNumber: 617 });
  assert.deepEqual([later.state.status, later.stats.played, later.stats.won], ['ready', 4, 3]);
});

test('a bad field costs only itself, a bad game only that game, and both are set aside as they were', async () => {
  const stored = sample(2);
  const keyOf = (number) => Object.keys(stored).find((key) => stored[key].games?.[0]?.dealNumber === number);
  stored[keyOf(617)].games[0].elapsedMs = 'long';
  stored[keyOf(299907)].games[0].moves = '1h 1h';
  const device = await deviceWith({ ...stored, '2/setting/sound': 'loud' });
  const game = await device.open({ dealNumber: 617 });
  const { sound, fourColours } = game.snapshot.settings;
  assert.deepEqual([game.state.moveCount, game.state.elapsedMs, sound, fourColours], [2, 0, false, true]);
  assert.equal((await device.open({ daily: true })).state.status, 'ready');
  await idle();
  assert.equal((await keysLike(device, /^damaged/)).length, 2);
  await (await deviceWith({})).open().then(async ({ host }) => host.importData(await game.host.exportData()));
});

test('one bad setting of format 1 leaves the others', async () => {
  const { snapshot } = await (await deviceWith({ settings: { sound: 3, oneTap: true } })).open();
  assert.deepEqual([snapshot.settings.sound, snapshot.settings.oneTap], [false, true]);
});

for (const format of [1, 2]) {
  test(`no damage to any field of format ${format} stops a game from opening`, () => {
    const pathsIn = (value, path = []) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
        : [];
    const values = fc.oneof(fc.anything(), fc.maxSafeInteger(), fc.constantFrom(null, 0, '2026-03-11'));
    return fc.assert(
      fc.asyncProperty(fc.constantFrom(...pathsIn(sample(format))), values, async (path, value) => {
        const stored = sample(format);
        path.slice(0, -1).reduce((inner, key) => inner[key], stored)[path.at(-1)] = value;
        const device = await deviceWith(stored);
        for (const inputs of [{ dealNumber: 617 }, { date: '2026-03-11' }, { date: '2026-03-09' }]) {
          const { state, stats, snapshot } = await device.open(inputs);
          assert.deepEqual(state, { ...state, ...inputs });
          assert.ok(stats.won <= stats.played && snapshot.isSaving);
        }
      }),
      { seed: 11982, numRuns: isQuick ? 20 : 80 },
    );
  });
}

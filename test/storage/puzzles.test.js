import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { parseDay } from '../../src/engine/deals/day.ts';
import { STANDARD } from '../../src/engine/rules/rules.ts';
import { formatBoard } from '../../src/engine/rules/text/board-writer.ts';
import { createDevice, idle } from '../game/rig.js';
import { openLibrary, solvedPuzzle, textOf, times, win } from './samples.js';

const recordsOf = (library) => library.stats(STANDARD, parseDay('2026-03-10'));
const withPuzzles = (puzzles, games = [win(1)]) => textOf(games, { format: 3, puzzles });

async function player(puzzles) {
  const device = createDevice();
  const games = await openLibrary(device);
  assert.deepEqual(await games.importData(withPuzzles(puzzles)), { added: puzzles.length + 1, erased: 0 });
  return { device, games, puzzles: games.ofKind('puzzle') };
}

test('puzzles have their own list, records and streak, under keys of their own', async () => {
  const daily = solvedPuzzle(200, { date: '2026-03-10', onDay: true, inTime: true });
  const { device, games, puzzles } = await player([
    daily,
    ...times(130, (index) => solvedPuzzle(index, { dealNumber: index + 1 })),
  ]);
  const figures = async (library) => [
    (await library.list()).length,
    recordsOf(library).won,
    recordsOf(library).dailyStreak,
  ];
  assert.deepEqual(
    [await figures(games), await figures(puzzles)],
    [
      [1, 1, 0],
      [131, 131, 1],
    ],
  );
  assert.deepEqual(
    Object.keys(await device.entries()).filter((key) => !key.startsWith('puzzle/')),
    ['2/recent/game-1/'],
  );
  await games.resetRecords();
  assert.deepEqual(
    [await figures(games), await figures(puzzles)],
    [
      [0, 0, 0],
      [131, 131, 1],
    ],
  );
});

test('the stored and the exported sample of a puzzle, once reset and restored, open whole', async () => {
  const sample = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), 'utf8'));
  const exported = sample('exported-format-3.json');
  const [stored, importing] = [createDevice(), createDevice()];
  await stored.write(sample('stored-puzzles.json'));
  await (await openLibrary(importing)).importData(JSON.stringify(exported));
  for (const device of [stored, importing]) {
    const puzzles = (await openLibrary(device)).ofKind('puzzle');
    const [saved] = await puzzles.list();
    assert.deepEqual([saved.won, saved.restore().winIn, recordsOf(puzzles).won], [true, 3, 1]);
    assert.deepEqual(JSON.parse(await puzzles.exportData()), exported);
  }
});

test('a saved puzzle comes back with its number, position and goal', async () => {
  const { device, games, puzzles } = await player([solvedPuzzle(2)]);
  await puzzles.save({ ...puzzles.recent[0].restore(), id: 'second-try' });
  const again = (await openLibrary(device)).ofKind('puzzle');
  const { dealNumber, winIn, start } = (await again.list()).find(({ id }) => id === 'second-try').restore();
  assert.deepEqual([dealNumber, winIn, formatBoard(start)], [46, 1, solvedPuzzle(2).board]);
  assert.equal(games.recent[0].restore().winIn, null);
});

test('either kind exports both, always as format 3', async () => {
  const { games, puzzles } = await player([solvedPuzzle(2)]);
  const text = await games.exportData();
  assert.equal(await puzzles.exportData(), text);
  const data = JSON.parse(text);
  assert.deepEqual([data.format, data.games.length, data.puzzles.length], [3, 1, 1]);
  assert.ok(!('winIn' in data.games[0]));

  await puzzles.resetRecords();
  const after = await games.exportData();
  assert.deepEqual(Object.keys(JSON.parse(after)), ['format', 'games', 'totals', 'erased', 'puzzles']);
  assert.equal(JSON.parse(after).format, 3);
  const other = await player([solvedPuzzle(2)]);
  assert.deepEqual(await other.games.importData(after), { added: 0, erased: 1 });
  assert.equal((await games.restore(text, { erase: false })).added, 1);
  assert.equal(recordsOf(puzzles).won, 1);
});

test('a false puzzle, or one in the wrong list, refuses the whole text', async () => {
  const device = createDevice();
  const library = await openLibrary(device);
  for (const [text, key] of [
    [withPuzzles([solvedPuzzle(2, { moves: [] })]), 'dataFalseGame'],
    [withPuzzles([solvedPuzzle(2, { board: null })]), 'dataDamaged'],
    [withPuzzles([win(2)]), 'dataDamaged'],
    [withPuzzles([], [solvedPuzzle(2)]), 'dataDamaged'],
  ])
    assert.equal((await library.importData(text)).key, key);
  assert.deepEqual(await device.entries(), {});
});

test('games and puzzles share their settings', async () => {
  const { device, games, puzzles } = await player([]);
  puzzles.changeSettings({ sound: true });
  assert.equal(games.settings.sound, true);
  await idle();
  assert.equal((await openLibrary(device)).settings.sound, true);
});

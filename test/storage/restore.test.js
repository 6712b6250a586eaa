import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STANDARD } from '../../src/engine/rules/rules.ts';
import { createDevice } from '../game/rig.js';
import { begun, left, openLibrary, textOf, times, win } from './samples.js';

const recordsOf = (library) => library.stats(STANDARD, 0);
const restore = (library, text, erase = true) => library.restore(text, { erase });
const counts = ({ added, erased }) => [added, erased];
const TOTALS = { id: 'totals:1', played: 40, won: 30, bestStreak: 7 };

async function sync(a, b) {
  await a.importData(await b.exportData());
  await b.importData(await a.exportData());
  assert.equal(await a.exportData(), await b.exportData());
}

/** Two wins, a game under way and totals from format 1, with a backup of them. */
async function player() {
  const library = await openLibrary(createDevice());
  await library.importData(textOf([win(1), left(2), win(3)], { totals: [TOTALS] }));
  return { library, file: await library.exportData(), records: recordsOf(library) };
}

test('a file brings back the records after a reset, time and again, and says how many games it added', async () => {
  const { library, file, records } = await player();
  for (let round = 0; round < 3; round++) {
    await library.resetRecords();
    assert.deepEqual(await library.importData(file), { added: 0, erased: 0 });
    assert.equal(recordsOf(library).played, 0);
    assert.deepEqual(counts(await restore(library, file)), [2, 0]);
    assert.deepEqual(recordsOf(library), records);
    const again = await restore(library, file);
    assert.deepEqual([again.added, again.changesAnything, recordsOf(library)], [0, false, records]);
  }
});

test('a file brings back a deleted game under its id, recent or old', async () => {
  const library = await openLibrary(
    createDevice(),
    times(100, (index) => win(index)),
  );
  const file = await library.exportData();
  const games = await library.list();
  for (const game of [games[0], games[99]]) await library.erase(game);
  assert.deepEqual(counts(await restore(library, file)), [2, 0]);
  assert.deepEqual(
    (await library.list()).map(({ id }) => id),
    games.map(({ id }) => id),
  );
});

test('what is restored survives later syncs, and counts once if two devices restore it', async () => {
  const { library, file, records } = await player();
  const [second, third] = [await openLibrary(createDevice()), await openLibrary(createDevice())];
  await library.resetRecords();
  for (const other of [second, third]) await sync(library, other);
  for (const each of [library, second]) await restore(each, file);
  for (const other of [third, second]) await sync(library, other);
  for (const each of [library, second, third])
    assert.deepEqual([recordsOf(each), (await each.list()).length], [records, 3]);
});

test("another device's reset erases nothing here without a Yes", async () => {
  const { library, records } = await player();
  const other = await openLibrary(createDevice());
  await sync(library, other);
  await other.resetRecords();
  await other.importData(textOf([win(4)]));
  const file = await other.exportData();

  const preview = await library.previewRestore(file);
  assert.deepEqual([counts(preview), preview.lowersRecords, recordsOf(library)], [[1, 2], true, records]);
  assert.deepEqual(counts(await restore(library, file, false)), [1, 0]);
  assert.deepEqual([recordsOf(library).played, recordsOf(library).won], [44, 33]);
  assert.deepEqual(counts(await restore(library, file)), [0, 2]);
  assert.deepEqual(recordsOf(library), recordsOf(other));
});

test('a file that would erase only totals says so, and one that erases nothing here does not', async () => {
  const { library } = await player();
  const erasing = (id) => library.previewRestore(textOf([], { erased: [{ id, version: { tab: 50 } }] }));
  const [totals, unknown] = [await erasing(TOTALS.id), await erasing('never-here')];
  assert.deepEqual([totals.erased, totals.lowersRecords], [0, true]);
  assert.deepEqual([unknown.erased, unknown.lowersRecords], [0, false]);
});

test('restored totals count once beside their original', async () => {
  const { library, file, records } = await player();
  const untouched = await openLibrary(createDevice());
  await restore(untouched, file);
  await library.resetRecords();
  await restore(library, file);
  const later = await library.exportData();
  const preview = await untouched.previewRestore(later);
  assert.deepEqual([preview.erased, preview.lowersRecords], [0, false]);
  await restore(untouched, later, false);
  assert.deepEqual(recordsOf(untouched), records);
});

test('an earlier and a later backup of one game restore it once, in either order', async () => {
  const files = [textOf([begun(1)]), textOf([begun(1, { moves: ['1a', '2b'], version: { tab: 2 } })])];
  for (const order of [files, files.toReversed()]) {
    const library = await openLibrary(createDevice(), JSON.parse(files[1]).games);
    await library.erase(library.recent[0]);
    for (const file of order) await restore(library, file);
    assert.deepEqual(
      (await library.list()).map(({ moveCount }) => moveCount),
      [2],
    );
  }
});

test('deleting one restored branch of a game leaves the other', async () => {
  const branches = [begun(1), begun(1, { moves: ['2a'], version: { other: 1 } })];
  const library = await openLibrary(createDevice(), branches);
  for (const game of await library.list()) await library.erase(game);
  await restore(library, textOf(branches));
  await library.erase((await library.list())[0]);
  assert.equal((await library.list()).length, 1);
});

test('importData counts the games that it added and erased', async () => {
  const library = await openLibrary(createDevice(), [win(1), begun(2)]);
  const text = textOf([win(2), win(3), begun(4)], { erased: [{ id: 'game-1', version: { tab: 50 } }] });
  assert.deepEqual(await library.importData(text), { added: 2, erased: 1 });
  assert.deepEqual(await library.importData(text), { added: 0, erased: 0 });
});

test('a picture, an empty file or other JSON is not a file of saved games, but one cut short is damaged', async () => {
  const { library, file } = await player();
  for (const text of ['\ufffdPNG\r\n\u001a\n\0\0', '', ' \n', '[1]', '{"name":"x"}', '{\\rtf1 x}'])
    for (const outcome of [await library.previewRestore(text), await restore(library, text)])
      assert.equal(outcome.key, 'fileForeign');
  assert.equal((await restore(library, file.slice(0, -9))).key, 'dataUnreadable');
});

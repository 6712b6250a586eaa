// Compaction is planned outside its transaction, so anything can happen to the store in between.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { StoredLibrary } from '../../src/storage/stored-library.ts';
import { createDevice, idle } from '../game/rig.js';
import { begun, openLibrary, textOf, times, win } from './samples.js';

/** Imports one game into a store of 100, and runs `meanwhile` between the planning and the writing. */
async function importInterrupted(meanwhile) {
  const device = createDevice();
  const other = await openLibrary(device, [...times(99, (index) => win(index)), begun(99)]);
  const save = (elapsedMs) => other.save({ ...other.recent[0].restore(), elapsedMs, revision: elapsedMs });
  await save(5);
  const store = device.openStore('');
  const interruptions = [meanwhile];
  const update = async (prefixes, change) => {
    if (prefixes.length) await interruptions.pop()?.({ device, other, save });
    return store.update(prefixes, change);
  };
  const library = new StoredLibrary({ ...store, update }, device);
  assert.deepEqual(await library.importData(textOf([win(100)])), { added: 1, erased: 0 });
  assert.equal(interruptions.length, 0);
  await idle();
  return (await openLibrary(device)).list();
}

test('a save that another tab makes while compaction is planned is kept', async () => {
  const games = await importInterrupted(({ save }) => save(6));
  assert.deepEqual([games.length, games[1].elapsedMs], [101, 6]);
});

test('a compaction by another tab meanwhile is not written over', async () => {
  const games = await importInterrupted(({ other }) => other.importData(textOf([win(-1), win(101)])));
  assert.equal(games.length, 103);
});

test('a database that is deleted meanwhile gets the import, and no summary of games that are gone', async () => {
  const games = await importInterrupted(async ({ device }) =>
    device.write(Object.fromEntries(Object.keys(await device.entries()).map((key) => [key, undefined]))),
  );
  assert.deepEqual(
    games.map(({ id }) => id),
    ['game-100'],
  );
});

test('a game of 300,000 moves is refused, played or undone, and one past the limit of replay is not', async () => {
  const library = await openLibrary(createDevice());
  const shuffling = (length) => times(length, (index) => (index % 2 ? 'ba' : 'ab'));
  for (const fields of [{ moves: ['1a', ...shuffling(300_000)] }, { redo: shuffling(300_000) }]) {
    const refusal = await library.importData(textOf([win(1), begun(2, fields)]));
    assert.deepEqual(refusal, { key: 'dataLongGame', number: 2, count: 50_000 });
  }
  assert.deepEqual(await library.list(), []);
  assert.equal(
    (await library.importData(textOf([begun(2, { moves: ['1a', ...shuffling(10_002)] })]))).added,
    1,
  );
});

import assert from 'node:assert/strict';
import { mergeAll } from '../../../src/storage/game-record.ts';
import { eventually } from './until.js';

export const NOT_KEPT = /Progress is not being kept/;

/** Everything in the game's database, which must exist. It waits for writes already under way. */
export const readEntries = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await resultOf(indexedDB.open('freecell-game'));
    const store = database.transaction('entries').objectStore('entries');
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(resultOf));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });

/** The games in the database, the latest copy of each, newest first. */
export async function readGames(page) {
  const records = mergeAll(
    Object.entries(await readEntries(page)).flatMap(([key, record]) =>
      /^2\/(recent|older)\//.test(key) && record.games ? record : [],
    ),
  );
  return [...records.values()].flatMap(({ games }) => games).sort((a, b) => b.playedStamp - a.playedStamp);
}

export const savedGame = async (page, dealNumber) =>
  (await readGames(page)).find((game) => game.dealNumber === dealNumber);

export const writeEntries = (page, entries, version = 1) =>
  page.evaluate(
    (entries, version) =>
      new Promise((resolve, reject) => {
        const request = indexedDB.open('freecell-game', version);
        request.onupgradeneeded = ({ oldVersion }) =>
          oldVersion || request.result.createObjectStore('entries');
        request.onerror = () => reject(request.error);
        request.onsuccess = () => {
          const transaction = request.result.transaction('entries', 'readwrite');
          for (const key in entries) transaction.objectStore('entries').put(entries[key], key);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    entries,
    version,
  );

export const hasRecords = (player, expected) =>
  eventually(async () => {
    const stats = await player.stats();
    assert.deepEqual(stats, { ...stats, ...expected });
  });

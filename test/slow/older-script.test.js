// Release 7675dfa's own script, in another tab of the same site.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { useChromium } from '../browser/support/chromium.js';
import { hasRecords, readEntries } from '../browser/support/storage.js';
import { eventually } from '../browser/support/until.js';
import { left, solvedPuzzle, textOf, times, win } from '../storage/samples.js';

const chromium = useChromium();
const script = gunzipSync(readFileSync(new URL('../storage/release-7675dfa.js.gz', import.meta.url)));

async function openBoth() {
  const site = await chromium.newSite();
  const address = site.addFile('/older.js', script, { 'content-type': 'text/javascript' });
  const current = await chromium.openTab(site.addPage());
  const older = await chromium.openTab(site.addPage({ head: `<script src="${address}"></script>` }));
  for (const { player } of [current, older]) await player.dealt();
  return { current, older };
}

const exported = async ({ player }) => JSON.parse(await player.call('exportData'));
const puzzleEntries = async ({ page }) =>
  Object.entries(await readEntries(page)).filter(([key]) => key.startsWith('puzzle/'));

test('the older script plays, compacts and syncs beside puzzles, and neither sees nor harms them', async () => {
  const { current, older } = await openBoth();
  const games = times(450, (index) => (index === 300 ? left : win)(index));
  const puzzles = times(70, (index) => solvedPuzzle(index));
  await current.player.call('importData', textOf(games, { format: 3, puzzles }));
  const before = await puzzleEntries(current);
  const { edition } = (await readEntries(current.page))['2/summary'];
  await hasRecords(older.player, { played: 450, won: 449, winStreak: 149 });

  await older.player.run(async (game) => {
    for (let number = 100; number < 170; number++) {
      game.newGame(number);
      await game.ready;
      game.move('1a');
    }
  });
  await older.player.call('importData', textOf([win(500)]));
  assert.notEqual((await readEntries(current.page))['2/summary'].edition, edition);
  await hasRecords(current.player, { played: 521, won: 450 });
  await eventually(async () => {
    const { tally } = (await readEntries(current.page))['2/summary'];
    assert.equal(tally.byRules['freecell-4'].bestWinStreak, 300);
  });

  const [ours, theirs] = [await exported(current), await exported(older)];
  assert.deepEqual([ours.format, ours.puzzles.length, theirs.format], [3, 70, 2]);
  assert.deepEqual(ours.games, theirs.games);
  await assert.rejects(older.player.call('importData', JSON.stringify(ours)), /newer format \(3\)/);
  assert.deepEqual(await current.player.call('importData', JSON.stringify(theirs)), { added: 0, erased: 0 });
  assert.deepEqual(await puzzleEntries(current), before);
});

test('the older script takes in restored games, and passes on the tombstones of puzzles', async () => {
  const { older } = await openBoth();
  const erased = [
    { id: 'game-1', version: { tab: 50, recounted: 1 }, reset: true, stamp: 1 },
    { id: 'puzzle:puzzle-1', version: { tab: 50 }, reset: false, stamp: 1 },
  ];
  await older.player.call('importData', textOf([win(1, { version: { tab: 50, restored: 1 } })], { erased }));
  await hasRecords(older.player, { won: 1 });
  assert.deepEqual((await exported(older)).erased, erased);
});

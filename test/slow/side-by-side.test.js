import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from '../browser/support/chromium.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { gameTag } from '../browser/support/site.js';
import { hasRecords, readEntries } from '../browser/support/storage.js';
import { until } from '../browser/support/until.js';

const chromium = useChromium();
const line = winningLine(1);
const allButLast = line.slice(0, -1);

async function whenDealt(opening) {
  const tab = await opening;
  await tab.player.dealt();
  return tab;
}

const openGame = () => whenDealt(chromium.open());
const openAgain = (url) => whenDealt(chromium.openTab(url));

/** Each opens a second game beside the first, and returns its player. */
const NEIGHBOURS = {
  tabs: async ({ site }, dealNumber) =>
    (await openAgain(site.addPage({ body: gameTag(`deal-number="${dealNumber}"`) }))).player,
  async elements({ page, player }, dealNumber) {
    await player.run(
      (game, tag) => game.insertAdjacentHTML('afterend', tag),
      gameTag(`id="other" deal-number="${dealNumber}"`),
    );
    const other = new Player(page, { selector: '#other' });
    await other.dealt();
    return other;
  },
};

/** Both wait for one message, so that neither has heard of the other's win. */
async function winTogether(...finishes) {
  for (const [player, move] of finishes) {
    await player.run((game, move) => {
      (game.starter = new BroadcastChannel('start')).onmessage = () => game.move(move);
    }, move);
  }
  await finishes[0][0].run(() => new BroadcastChannel('start').postMessage('go'));
  for (const [player] of finishes) await until(async () => (await player.state()).status === 'won');
}

async function allCount(tab, players, records) {
  for (const player of players) await hasRecords(player, records);
  await hasRecords((await openAgain(tab.url)).player, records);
}

for (const [neighbours, openNeighbour] of Object.entries(NEIGHBOURS)) {
  test(`two ${neighbours} that win at once count two wins`, async () => {
    const tab = await openGame();
    const other = await openNeighbour(tab, 2);
    const otherLine = winningLine(2);
    await tab.player.play(allButLast);
    await other.play(otherLine.slice(0, -1));
    await winTogether([tab.player, line.at(-1)], [other, otherLine.at(-1)]);
    const fewestMoves = Math.min(line.length, otherLine.length);
    await allCount(tab, [tab.player, other], { played: 2, won: 2, fewestMoves });
  });

  test(`two ${neighbours} that hold one game and both win it count one win`, async () => {
    const tab = await openGame();
    await tab.player.play(allButLast);
    const other = await openNeighbour(tab, 1);
    assert.deepEqual((await other.state()).moves, allButLast);
    await winTogether([tab.player, line.at(-1)], [other, line.at(-1)]);
    await allCount(tab, [tab.player, other], { played: 1, won: 1 });
  });

  test(`two ${neighbours} on one deal play apart, and the later write is kept`, async () => {
    const tab = await openGame();
    const other = await openNeighbour(tab, 1);
    // A tab that nobody has touched would take up the other's game.
    if (neighbours === 'tabs') await tab.player.call('restart');
    await other.play(['1a', '2b']);
    await readEntries(other.page);
    await tab.player.play(['8d']);
    assert.deepEqual((await other.state()).moves, ['1a', '2b']);
    assert.deepEqual((await tab.player.state()).moves, ['8d']);
    assert.deepEqual((await (await openAgain(tab.url)).player.state()).moves, ['8d']);
  });
}

const isHidden = (page) => page.evaluate(() => document.hidden);

test('a stale tab that is hidden, then closed, does not overwrite newer moves', async () => {
  const stale = await openGame();
  await stale.player.play(line.slice(0, 2));
  const newer = await openAgain(stale.url);
  await newer.player.play(line.slice(2, 7));
  await readEntries(newer.page);

  for (const [shown, hidden] of [
    [stale, newer],
    [newer, stale],
    [stale, newer],
  ]) {
    await shown.page.bringToFront();
    await until(async () => (await isHidden(hidden.page)) && !(await isHidden(shown.page)));
  }
  await stale.page.close();
  await (await openAgain(stale.url)).player.shows(boardAfter(1, line.slice(0, 7)));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { Player } from '../browser/support/player.js';
import { installSearchGate } from '../browser/support/search-gate.js';
import { gameTag } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();

/** It cannot be won, and the proof is a long one. */
const LONG_PROOF = 2852003;
const MEMORY_CAP = 128 * 2 ** 20;

const THREADS = {
  'the worker': { find: (page) => until(() => page.workers()[0]) },
  'the main thread': { find: (page) => page, headers: { 'content-security-policy': "worker-src 'none'" } },
};

/** Asks for a hint, as `window.asked`, and returns with its search begun and held. */
async function holdSearch(dealNumber, { find, headers } = THREADS['the worker']) {
  const { page, player } = await chromium.open({ headers });
  await player.dealt();
  await player.call('hint');
  const thread = await find(page);
  await thread.evaluate(installSearchGate);
  await player.run((game, dealNumber) => {
    game.newGame(dealNumber);
    window.asked = game.hint();
  }, dealNumber);
  await until(() => thread.evaluate(() => globalThis.searchGate.isHolding()));
  const allow = (slices) => thread.evaluate((slices) => globalThis.searchGate.allow(slices), slices);
  return { page, player, thread, allow };
}

test('a worker killed before it finds a win is replaced, and the hint arrives', async () => {
  const { page, player } = await holdSearch(617);
  await page.evaluate(() => window.workers[0].terminate());
  assert.ok(await player.call('move', await page.evaluate(() => window.asked)));
  assert.equal(await page.evaluate(() => window.workers.length), 2);
});

test('a worker that dies in the middle of a proof is replaced, and the verdict arrives', async () => {
  const { page, player, thread, allow } = await holdSearch(LONG_PROOF);
  assert.equal(await allow(5), 5);
  await thread.evaluate(() => void setTimeout(close, 100));
  assert.equal(await page.evaluate(() => window.asked), null);
  await eventually(async () => assert.match(await player.message(), /This deal cannot be won/));
  assert.equal(await page.evaluate(() => window.workers.length), 2);
});

test('a worker killed while idle is replaced at the next hint', async () => {
  const { page, player } = await chromium.open();
  await player.dealt();
  await player.call('hint');
  await page.evaluate(() => window.workers[0].terminate());
  await player.call('newGame', 617);
  await player.takeHint();
});

test('when every worker dies, the daily is still the same, and a long search still settles', async () => {
  const { player } = await chromium.open({
    body: gameTag('date="2026-03-10" cells="2"'),
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        window.Worker = class extends Worker {
          postMessage(message, ...rest) {
            if (message.path?.includes('solve')) this.terminate();
            else super.postMessage(message, ...rest);
          }
        };
      }),
  });
  await player.run((game) => game.ready);
  assert.equal((await player.state()).dealNumber, dailyDeal('2026-03-10', { cells: 2 }));
  await player.run((game, dealNumber) => {
    Object.assign(game, { date: null, cells: null, dealNumber });
    return game.ready;
  }, LONG_PROOF);
  await player.call('hint');
  await eventually(async () => assert.match(await player.message(), /reached its limit/));
});

test('twenty games and a solver share one worker', async () => {
  const games = Array.from({ length: 20 }, (_, index) => gameTag(`deal-number="${index + 1}"`));
  const { page } = await chromium.open({
    body: `${games.join('')}<freecell-solver deal-number="617"></freecell-solver>`,
  });
  const played = await page.$$eval('freecell-game', (games) =>
    Promise.all(games.map((game) => game.ready.then(async () => game.move(await game.hint())))),
  );
  assert.deepEqual(played, Array(20).fill(true));
  await until(() => page.$eval('freecell-solver', (solver) => solver.status === 'solved'));
  assert.equal(await page.evaluate(() => window.workers.length), 1);
});

const WAYS_TO_MOVE_ON = {
  'makes a move': (player) => player.drag('1a'),
  'starts a new game': (player) => player.press('New'),
  'leaves the page that held the game': (player) => player.run((game) => game.remove()),
};

for (const [where, threadKind] of Object.entries(THREADS)) {
  for (const [what, moveOn] of Object.entries(WAYS_TO_MOVE_ON)) {
    test(`a search in ${where} stops when the player ${what}`, async () => {
      const { page, player, allow } = await holdSearch(LONG_PROOF, threadKind);
      assert.equal(await allow(8), 8);
      await moveOn(player);
      assert.equal(await page.evaluate(() => window.asked), null);
      assert.ok((await allow(8)) < 8, 'The search went on');
    });
  }

  test(`a long wait for ${where} shows "Thinking" until the hint comes`, async () => {
    const { player, thread } = await holdSearch(617, threadKind);
    assert.match(await player.text('.thinking'), /^Thinking/);
    await until(() =>
      player.run((game) =>
        game.shadowRoot
          .querySelector('.thinking')
          .checkVisibility({ opacityProperty: true, visibilityProperty: true }),
      ),
    );
    await thread.evaluate(() => globalThis.searchGate.remove());
    await eventually(async () => assert.match(await player.message(), /^Hint:/));
    assert.equal(await player.text('.thinking'), '');
  });
}

test("one game's cancelled search leaves another game's hint to arrive", async () => {
  const { page, player, thread } = await holdSearch(LONG_PROOF);
  await page.evaluate(async () => {
    const other = Object.assign(document.createElement('freecell-game'), { id: 'other', dealNumber: 617 });
    await document.body.appendChild(other).ready;
    window.askedToo = other.hint();
  });
  await player.play(['1a']);
  await thread.evaluate(() => globalThis.searchGate.remove());
  const other = new Player(page, { selector: '#other' });
  assert.ok(await other.call('move', await page.evaluate(() => window.askedToo)));
});

test("a long proof keeps the worker's memory under the cap", async (context) => {
  const { thread, allow } = await holdSearch(LONG_PROOF);
  const readings = [];
  do {
    await thread.client.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await thread.client.send('Runtime.getHeapUsage');
    readings.push(usedSize + backingStorageSize);
  } while ((await allow(8 + readings.length * 4)) > 0);
  const peak = Math.max(...readings);
  context.diagnostic(`${(peak / 2 ** 20).toFixed(1)} MB at the peak`);
  assert.ok(peak > readings[0], 'The readings follow the search');
  assert.ok(peak < MEMORY_CAP, `${peak} bytes`);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { useChromium } from '../browser/support/chromium.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { gameTag } from '../browser/support/site.js';
import {
  hasRecords,
  NOT_KEPT,
  readEntries,
  readGames,
  savedGame,
  writeEntries,
} from '../browser/support/storage.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium({ motion: true });
const line = winningLine(1);
const allButLast = line.slice(0, -1);

const noteEvents = (page) =>
  page.evaluateOnNewDocument(() => {
    window.heard = [];
    for (const type of ['deal', 'win'])
      addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  });

async function openGame(content) {
  const tab = await chromium.open({ prepare: noteEvents, ...content });
  await tab.player.dealt();
  return tab;
}

async function openAgain(url) {
  const tab = await chromium.openTab(url, noteEvents);
  await tab.player.dealt();
  return tab;
}

const WAYS_BACK = {
  async 'a reload'(tab) {
    await tab.page.reload();
    await tab.player.dealt();
    return tab;
  },
  async 'a closed tab'({ page, url }) {
    await page.close();
    return openAgain(url);
  },
};

for (const [way, comeBack] of Object.entries(WAYS_BACK)) {
  test(`${way} comes back to the position, the clock and the undo history`, async () => {
    const tab = await openGame();
    await tab.player.play(line.slice(0, 6));
    await tab.player.call('undo');
    // Time that passes after the last move is saved only as the page goes.
    const { elapsedMs: atLastMove } = await tab.player.state();
    await until(async () => (await tab.player.state()).elapsedMs > atLastMove + 1500);
    const left = await tab.player.state();

    const { page, player } = await comeBack(tab);
    const { elapsedMs } = await player.state();
    // The clock runs on, and par is found in its own time.
    const unsettled = { elapsedMs: 0, par: null };
    assert.deepEqual({ ...(await player.state()), ...unsettled }, { ...left, ...unsettled });
    assert.ok(elapsedMs >= left.elapsedMs, `${left.elapsedMs} ms came back as ${elapsedMs}`);
    const saved = await savedGame(page, 1);
    assert.ok(saved.elapsedMs >= left.elapsedMs, `${left.elapsedMs} ms was saved as ${saved.elapsedMs}`);
    assert.deepEqual(await page.evaluate(() => window.heard), [
      { type: 'deal', dealNumber: 1, date: null, resumed: true, reason: 'request' },
    ]);

    await player.press('Redo');
    await player.shows(boardAfter(1, line.slice(0, 6)));
    for (let count = 0; count < 6; count++) await player.press('Undo');
    await player.shows(boardAfter(1));
    await hasRecords(player, { played: 1, won: 0 });
  });
}

test('a reload in the same instant as the winning move gives one win', async () => {
  const { page, player } = await openGame();
  await player.play(allButLast);
  await readEntries(page);
  await Promise.all([
    page.waitForNavigation(),
    player.run((game, move) => game.move(move) && location.reload(), line.at(-1)),
  ]);
  assert.equal((await player.dealt()).status, 'ready');
  await hasRecords(player, { played: 1, won: 1, fewestMoves: line.length });

  await WAYS_BACK['a reload']({ page, player });
  await hasRecords(player, { played: 1, won: 1 });
  assert.deepEqual(await page.evaluate(() => window.heard.map(({ type }) => type)), ['deal']);
});

test('a reload in the same instant as a dragged move, with no frame after it, keeps the move', async () => {
  const { page, player } = await openGame();
  await player.play(['6a']);
  await player.shows();
  await player.carry('6S', 'cell-2');
  await player.run((game) =>
    game.addEventListener('move', () => {
      window.requestAnimationFrame = window.setTimeout = () => {};
      location.reload();
    }),
  );
  await Promise.all([page.waitForNavigation(), page.mouse.up()]);
  assert.deepEqual((await player.dealt()).moves, ['6a', '1b']);
});

test('a crash keeps the moves made before it', async () => {
  const { page, player, url, errors } = await openGame();
  await player.play(line.slice(0, 4));
  await player.drag(line[4]);
  await readEntries(page);
  const session = await page.createCDPSession();
  // A crashed page never answers.
  session.send('Page.crash').catch(() => {});
  await until(() => errors.length);
  assert.match(errors.pop(), /crashed/);
  await page.close();
  await (await openAgain(url)).player.shows(boardAfter(1, line.slice(0, 5)));
});

test('a page that names no deal resumes the unfinished game, which the daily does not replace', async () => {
  const { page, player, site, url } = await openGame({ body: gameTag('') });
  await player.play(['1a']);
  const free = await player.state();
  const dailyUrl = site.addPage({ body: gameTag('date="2024-02-29"') });
  await page.goto(dailyUrl);
  await player.dealt();
  await player.play(['2a', '3b']);
  const daily = await player.state();

  await page.goto(url);
  await player.shows(free.board);
  await page.goto(dailyUrl);
  await player.shows(daily.board);
});

test('the clock stands still while another tab is in front', async () => {
  const { page, player, site } = await openGame();
  await player.play(['1a']);
  await chromium.openTab(site.addPage({ head: '', body: '' }));
  await until(() => page.evaluate(() => document.hidden));
  const { elapsedMs } = await player.state();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
  assert.equal((await player.state()).elapsedMs, elapsedMs);
  await page.bringToFront();
  await until(async () => (await player.state()).elapsedMs > elapsedMs);
});

test('damaged entries are set aside, and the rest still opens', async () => {
  const { page, player, site, url } = await openGame();
  await player.play(line.slice(0, 3));
  await player.call('newGame', 2);
  await player.play(['1a']);
  await until(async () => (await savedGame(page, 2))?.moves);
  await page.goto(site.addPage({ head: '', body: '' }));
  const [key, folder] = Object.entries(await readEntries(page)).find(
    ([, value]) => value.games?.[0].dealNumber === 1,
  );
  const damaged = { ...folder.games[0], moves: '1h 1h 1h' };
  await writeEntries(page, { [key]: { ...folder, games: [damaged] }, '2/recent/nonsense/': 'loud' });

  await page.goto(url);
  await player.shows(boardAfter(1));
  await hasRecords(player, { played: 1 });
  await player.run((game) => (game.dealNumber = 2));
  await player.shows(boardAfter(2, ['1a']));
  assert.doesNotMatch(await player.message(), NOT_KEPT);
  const setAside = Object.entries(await readEntries(page)).filter(([key]) => key.startsWith('damaged/'));
  assert.deepEqual(new Set(setAside.map(([, value]) => value)), new Set([damaged, 'loud']));
});

test('a newer version in another tab can upgrade the database, which is then left alone', async () => {
  const { page, player, site } = await openGame();
  await player.play(['1a']);
  const newer = await chromium.openTab(site.addPage({ head: '', body: '' }));
  await writeEntries(newer.page, { records: 'of a new kind' }, 2);
  const upgraded = await readEntries(newer.page);

  await page.bringToFront();
  await player.drag('2b');
  await eventually(async () => assert.match(await player.message(), NOT_KEPT));
  assert.deepEqual(await readEntries(page), upgraded);
});

test('storage-key="none" and the solver touch no storage, until the key is changed', async () => {
  const { page, player } = await openGame({
    body: `${gameTag('deal-number="1" storage-key="none"')}<freecell-solver deal-number="2"></freecell-solver>`,
    prepare: (page) =>
      page.evaluateOnNewDocument(() => {
        window.touched = new Set();
        const stores = [
          'indexedDB',
          'localStorage',
          'sessionStorage',
          'caches',
          'cookieStore',
          'BroadcastChannel',
        ];
        for (const [owner, names] of [
          [window, stores],
          [document, ['cookie']],
          [navigator, ['storage', 'locks']],
        ]) {
          for (const name of names) {
            const value = owner[name];
            const touch = () => window.touched.add(name) && value;
            Object.defineProperty(owner, name, { get: touch, set: touch });
          }
        }
      }),
  });
  await player.play(line);
  await hasRecords(player, { played: 1, won: 1 });
  await player.run((game) => (game.daily = true));
  await until(async () => (await player.state()).date);
  await player.play(['1a']);
  await player.call('openPanel', 'archive');
  await player.box('freecell-month-view button');
  await until(() => page.$eval('freecell-solver', (solver) => solver.status === 'solved'));
  assert.deepEqual(await page.evaluate(() => [...window.touched]), []);
  assert.doesNotMatch(await player.message(), NOT_KEPT);

  const { date } = await player.state();
  await player.run((game) => game.removeAttribute('storage-key'));
  assert.ok(await page.evaluate(() => window.touched.has('indexedDB')));
  await until(() => page.evaluate(async () => (await indexedDB.databases()).length));
  await until(async () => (await readGames(page)).some((game) => game.date === date && game.moves === '1a'));
});

test('a connection that the browser has closed is opened again', async () => {
  const { page, player, site, url } = await openGame();
  await player.play(line.slice(0, 2));
  await readEntries(page);
  const session = await page.createCDPSession();
  await session.send('Storage.clearDataForOrigin', { origin: site.host.origin, storageTypes: 'indexeddb' });
  await player.play(line.slice(2, 4));
  await until(() => page.evaluate(async () => (await indexedDB.databases()).length));
  await (await openAgain(url)).player.shows(boardAfter(1, line.slice(0, 4)));
});

test('a `win` listener that blocks its page holds up no other tab', async () => {
  const { page, player, url } = await openGame();
  const other = await openAgain(url);
  await other.player.call('newGame', 2);
  await page.bringToFront();
  await player.run((game) => game.addEventListener('win', () => alert('Well done')));
  const shown = new Promise((resolve) => page.once('dialog', resolve));
  const winning = player.play(line);
  const dialog = await shown;
  await other.player.play(['1a']);
  await until(async () => (await savedGame(other.page, 2)).moves === '1a');
  await dialog.accept();
  await winning;
  for (const each of [player, other.player]) await hasRecords(each, { played: 2, won: 1 });
  assert.doesNotMatch(await other.player.message(), NOT_KEPT);
});

test('fifty elements on one page all save', async () => {
  const body = Array.from({ length: 50 }, (_, index) => gameTag(`deal-number="${index + 1}" hidden`)).join(
    '',
  );
  const { page } = await openGame({ body });
  const warned = await page.$$eval('freecell-game', async (games) => {
    await Promise.all(games.map((game) => game.ready));
    for (const game of games) game.move('1a');
    await games[0].exportData();
    return games.filter((game) => game.shadowRoot.textContent.includes('not being kept')).length;
  });
  assert.deepEqual([warned, (await readGames(page)).filter(({ moves }) => moves === '1a').length], [0, 50]);
});

test('what format 1 stored opens whole', async () => {
  const site = await chromium.newSite();
  const { page, player } = await chromium.openTab(site.addPage({ head: '', body: '' }));
  await writeEntries(
    page,
    JSON.parse(readFileSync(new URL('../storage/stored-format-1.json', import.meta.url))),
  );
  await page.goto(site.addPage({ body: gameTag('deal-number="617"') }));
  const { status, moves, elapsedMs } = await player.dealt();
  assert.deepEqual([status, moves, elapsedMs], ['paused', ['8a', '8b'], 42_000]);
  await hasRecords(player, { played: 4, won: 2 });
});

test('a game comes back beside a stored value over 64 kB, as the records of a long win streak are', async () => {
  const { page, player } = await openGame();
  await player.play(line.slice(0, 3));
  // Chromium would compress a plainer value to less.
  const padding = Array.from({ length: 20_000 }, (_, index) => Math.sin(index));
  await writeEntries(page, { '2/setting/padding': padding });
  await page.reload();
  assert.deepEqual((await player.dealt()).moves, line.slice(0, 3));
});

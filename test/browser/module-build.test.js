import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, deal, formatBoard } from '../../src/engine.ts';
import { useChromium } from './support/chromium.js';
import { boardAfter, winningLine } from './support/lines.js';
import { openModuleBuild } from './support/module-build.js';
import { Player } from './support/player.js';
import { gameTag } from './support/site.js';
import { hasRecords, savedGame } from './support/storage.js';
import { eventually, until } from './support/until.js';

const chromium = useChromium();

/** Waits for the message about a missing part, and the way out. */
async function offersReload(player) {
  await eventually(async () => assert.match(await player.message(), /could not be loaded/));
  await player.box('button', 'Reload');
}

const reload = (player) => Promise.all([player.page.waitForNavigation(), player.press('Reload')]);

test('with only the entry, as when it is cached and its chunks are gone, a game is played, saved and won, and a reload is offered', async () => {
  const line = winningLine(1);
  const { page, player, served, reconnect } = await openModuleBuild(chromium);
  await player.shows(boardAfter(1));
  assert.equal(served.length, 1);

  for (const [index, button] of ['Hint', 'More'].entries()) {
    await player.press(button);
    await offersReload(player);
    assert.equal(await player.text('.thinking'), '');
    await player.drag(line[index]);
  }
  assert.equal(await player.call('hint'), null);
  await until(async () => (await savedGame(page, 1))?.moves === line.slice(0, 2).join(' '));
  await page.reload();
  await player.shows(boardAfter(1, line.slice(0, 2)));

  await player.play(line.slice(2, -1));
  await player.drag(line.at(-1));
  await offersReload(player);
  await until(async () => (await savedGame(page, 1)).status === 'won');

  reconnect();
  await reload(player);
  await hasRecords(player, { played: 1, won: 1 });
  await player.press('More');
  await player.box('button', 'Records');
});

test('without the solver no cards stand in for the daily, and a reload deals it', async () => {
  const body = gameTag('date="2026-03-10"');
  const { player, reconnect } = await openModuleBuild(chromium, { body, refused: /solver|quick-win/ });
  await offersReload(player);
  await player.run((game) => game.ready);
  assert.equal(await player.text('[data-card]'), '');

  reconnect();
  await reload(player);
  assert.equal((await player.dealt()).dealNumber, dailyDeal('2026-03-10'));
});

test('a plain daily takes one scan, and not the whole solver', async () => {
  const body = gameTag('date="2026-03-10"');
  const { player } = await openModuleBuild(chromium, { body, refused: /solver-client/ });
  assert.equal((await player.dealt()).dealNumber, dailyDeal('2026-03-10'));
});

const PAGES = {
  'a daily': gameTag('date="2026-03-10"'),
  'a level’s daily': gameTag('date="2026-03-10" level="medium"'),
  'a puzzle': gameTag('date="2026-03-10" puzzle'),
  'a set board': gameTag(`board="${formatBoard(deal(1))}"`),
};

for (const [name, body] of Object.entries(PAGES)) {
  test(`for ${name} the entry asks for every part before any has come, and nothing shifts`, async () => {
    const site = await chromium.newSite();
    const held = [];
    let isHolding = true;
    const { page, player } = await chromium.openTab(
      site.addPage({ head: site.moduleTag, body }),
      async (tab) => {
        await tab.setRequestInterception(true);
        tab.on('request', (request) => {
          if (!request.url().match(/\/module\/(?!freecell-game\.js)/)) request.continue();
          else if (isHolding) held.push(request);
          else request.abort();
        });
      },
    );
    // Requests keep their order, so the page has made all of its own once a later one is answered.
    await page.evaluate(() => fetch(location.href));
    await page.evaluate(() => addEventListener('deal', () => (window.dealtAt = performance.now())));
    isHolding = false;
    for (const request of held) await request.continue();
    assert.equal((await player.dealt()).status, 'ready');
    const shifts = await page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer
        .takeRecords()
        .flatMap(({ startTime, value }) => (startTime < window.dealtAt ? [] : value));
    });
    assert.deepEqual(shifts, []);
  });
}

test('the solver’s page offers a reload without the solver, and then solves', async () => {
  const body = '<freecell-solver deal-number="1"></freecell-solver>';
  const { page, reconnect } = await openModuleBuild(chromium, { body, refused: /solver-client/ });
  const solver = new Player(page, { selector: 'freecell-solver' });
  await offersReload(solver);

  reconnect();
  await reload(solver);
  await eventually(async () => assert.match(await solver.message(), /^Solved in \d+ moves/));
});

test('loaded with a query, it fetches each file once, and a late part keeps the host’s phrases', async () => {
  const site = await chromium.newSite();
  const { player } = await chromium.openTab(site.addPage({ head: site.moduleTag.replace('.js', '.js?v=2') }));
  await player.dealt();
  const isOpen = await player.run((game) => {
    game.constructor.addPhrases('en', { played: 'Begun' });
    return game.openPanel('records');
  });
  assert.equal(isOpen, true);
  await eventually(async () => assert.match(await player.text('dialog'), /Begun ?0/));
  await player.call('closePanel');
  await player.takeHint();

  const files = site.cdn.requests.map((path) => path.split('?')[0]);
  assert.deepEqual(files, [...new Set(files)]);
});

test('a part that failed to load is fetched again when it is next wanted', async () => {
  const { player, reconnect } = await openModuleBuild(chromium, { refused: /\/menu-/ });
  await player.dealt();
  await player.press('More');
  await offersReload(player);
  reconnect();
  await player.press('More');
  await player.box('button', 'Records');
});

test('a sync whose code fails to load tells the host, and is tried again at the next move', async () => {
  const listen = `<script>errors = []; addEventListener('sync', ({ detail }) => errors.push(detail.error), true)</script>`;
  const body = listen + gameTag('deal-number="1" storage-key="ann" sync-url="/no-such-page"');
  const { page, player, reconnect } = await openModuleBuild(chromium, { body, refused: /sync/ });
  await player.dealt();
  assert.equal(await until(() => page.evaluate('errors[0]')), 'Part of the game could not be loaded.');

  reconnect();
  await player.drag('1a');
  await eventually(async () => assert.match(await page.evaluate('errors.at(-1)'), /Freecell-Key|status/));
});

test('a programming error reaches window.onerror, and is not told as a missing part', async () => {
  const { page, player, errors } = await chromium.open();
  await player.dealt();
  await page.evaluate(() => void (window.onerror = (message) => void (window.reported = message)));
  await player.play(winningLine(1));
  await player.run((game) =>
    game.addEventListener('share', ({ detail }) => (detail.text = Object.create(null))),
  );
  await player.press('Share');
  await until(() => page.evaluate(() => window.reported));
  assert.match(errors.splice(0).join(), /TypeError|primitive/);
  assert.doesNotMatch(await player.message(), /could not be loaded/);
});

import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, describe } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAIN_HOST, useChromium } from '../browser/support/chromium.js';
import { testHosts } from '../browser/support/hosts.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { gameTag } from '../browser/support/site.js';
import { hasRecords, NOT_KEPT, readEntries, savedGame, writeEntries } from '../browser/support/storage.js';
import { eventually, until } from '../browser/support/until.js';

const line = winningLine(617);

async function win(player) {
  await player.call('newGame', 617);
  await player.play(line);
}

const warns = ({ player }) => eventually(async () => assert.match(await player.message(), NOT_KEPT));

/** Once the warning has gone it stays away, and records are kept for the visit. */
async function playsOnUnwarned({ player }) {
  await player.run(() => {
    const { now } = Date;
    Date.now = () => now() + 60_000;
  });
  await win(player);
  await hasRecords(player, { played: 2, won: 1 });
  await player.call('newGame', 1);
  await player.drag('1a');
  assert.doesNotMatch(await player.text('[part~=message], [aria-live]'), NOT_KEPT);
}

/** A page of the same site without the game, from which to set up its storage. */
const blankPage = (site) => site.addPage({ head: '', body: '' });

async function setQuota(page, site, quotaSize) {
  const session = await page.createCDPSession();
  await session.send('Storage.overrideQuotaForOrigin', { origin: site.host.origin, quotaSize });
}

/** The host uses up the quota. Lowering it is not enough, since Chromium remembers how much was left. */
async function fillStorage(page, site) {
  await setQuota(page, site, 1);
  await page.evaluate(async () => {
    const request = indexedDB.open('host');
    request.onupgradeneeded = () => request.result.createObjectStore('filler', { autoIncrement: true });
    await new Promise((resolve) => (request.onsuccess = request.onerror = resolve));
    const fits = (size) =>
      new Promise((resolve) => {
        const transaction = request.result.transaction('filler', 'readwrite');
        transaction.objectStore('filler').add(crypto.getRandomValues(new Uint8Array(size)));
        transaction.oncomplete = transaction.onabort = ({ type }) => resolve(type === 'complete');
      });
    for (let size = 32_768; request.result && size >= 1;) if (!(await fits(size))) size /= 2;
  });
}

/** Runs in the page. Starts 300 games: from `firstDeal` on, or without it the deal on the table each time. */
async function startGames(game, firstDeal) {
  // Dealing the cards out 600 times would take far longer than saving.
  game.style.display = 'none';
  for (let count = 0; count < 300; count++) {
    if (firstDeal) game.newGame(firstDeal + count);
    else game.restart();
    game.move('1a');
    // Waits for the write, so that the two tabs' writes interleave.
    await new Promise(
      (resolve) =>
        (indexedDB.open('freecell-game').onsuccess = ({ target }) => {
          target.result.transaction('entries').objectStore('entries').count().onsuccess = resolve;
          target.result.close();
        }),
    );
  }
}

const twoBusyTabs = (chromium, { restarts }) => ({
  scriptTags: 3,
  async last({ url, player }) {
    const other = (await chromium.openTab(url)).player;
    await other.dealt();
    await Promise.all([player.run(startGames, !restarts && 1000), other.run(startGames, !restarts && 2000)]);
    for (const each of [player, other]) await hasRecords(each, { played: 601 });
    await other.page.reload();
    await other.dealt();
    assert.equal((await other.stats()).played, 601);
  },
});

describe('with storage allowed', () => {
  const chromium = useChromium();

  testHosts(chromium, {
    'sandbox="allow-scripts"': {
      page: (site) => ({
        head: '',
        body: `<iframe sandbox="allow-scripts" src="${site.addPage({
          head: `<script>window.violations ??= []</script>${site.scriptTag}`,
        })}" style="width: 1000px; height: 850px; border: 0"></iframe>`,
      }),
      inFrame: true,
      first: warns,
      // Forms and `confirm()` are dead here.
      async last(tab) {
        const { page, player } = tab;
        await playsOnUnwarned(tab);
        await player.press('More');
        await player.press('New game');
        await player.box('input');
        await page.keyboard.type('11982\n');
        await player.shows(boardAfter(11982));

        await player.press('More');
        await player.press('Records');
        await player.press('Reset records');
        await eventually(async () => assert.match(await player.text('dialog'), /Erase your records/));
        await player.press('Reset records');
        await hasRecords(player, { played: 0, won: 0 });
      },
    },

    'storage that is full': {
      async first(tab) {
        const { page, player, site } = tab;
        await player.dealt();
        await player.call('newGame', 2);
        await player.play(['1a']);
        await until(async () => (await savedGame(page, 2))?.moves);
        await player.call('newGame', 1);
        await player.shows();
        await fillStorage(page, site);
        tab.saved = await savedGame(page, 2);
      },
      prepare: (page, site) => setQuota(page, site, 200_000),
      async last(tab) {
        await warns(tab);
        assert.deepEqual(await savedGame(tab.page, 2), tab.saved);
        assert.equal((await savedGame(tab.page, 1)).moves, '');
        await tab.player.run((game) => (game.dealNumber = 2));
        await tab.player.shows(boardAfter(2, ['1a']));
      },
    },

    'storage that never answers': {
      async page(site) {
        const { page } = await chromium.openTab(blankPage(site));
        await writeEntries(page, {});
        // A transaction that never ends holds up every other.
        await page.evaluate(
          () =>
            new Promise((resolve) => {
              indexedDB.open('freecell-game').onsuccess = ({ target }) => {
                const store = target.result.transaction('entries', 'readwrite').objectStore('entries');
                const spin = () => (store.get('').onsuccess = () => resolve(void spin()));
                spin();
              };
            }),
        );
      },
      first: warns,
      last: playsOnUnwarned,
    },

    'a database from a newer version': {
      async page(site) {
        const { page } = await chromium.openTab(blankPage(site));
        await writeEntries(page, { records: 'of a new kind', 'game/deal/1': { shape: 'unknown' } }, 2);
      },
      first: warns,
      async last(tab) {
        await playsOnUnwarned(tab);
        assert.deepEqual(await tab.page.evaluate(() => indexedDB.databases()), [
          { name: 'freecell-game', version: 2 },
        ]);
        assert.deepEqual(await readEntries(tab.page), {
          records: 'of a new kind',
          'game/deal/1': { shape: 'unknown' },
        });
      },
    },

    'plain http': {
      page: (site) => site.addPage().replace('127.0.0.1', PLAIN_HOST),
      async last({ page, player }) {
        assert.deepEqual(
          await page.evaluate(() => [navigator.locks, navigator.clipboard, crypto.randomUUID].map(Boolean)),
          [false, false, false],
        );
        await win(player);
        await player.shows();
        await player.press('Share');
        await player.box('textarea');
        const text = await player.run((game) => game.shadowRoot.querySelector('textarea').value);
        assert.match(text, new RegExp(`^FreeCell deal 617\n.+\n${line.length} moves[^]*${PLAIN_HOST}`));
        await until(async () => (await savedGame(page, 617)).status === 'won');
      },
    },

    'two tabs starting 600 deals between them': twoBusyTabs(chromium, { restarts: false }),
    'two tabs restarting one deal 600 times between them': twoBusyTabs(chromium, { restarts: true }),

    'two elements on a page': {
      page: () => ({ body: gameTag() + gameTag('id="other" deal-number="2"') }),
      async last({ page, player }) {
        const other = new Player(page, { selector: '#other' });
        await hasRecords(other, { played: 1, won: 0 });
        await win(other);
        await hasRecords(player, { played: 2, won: 1, fewestMoves: line.length });
      },
    },

    'the back-forward cache': {
      scriptTags: Infinity,
      async last({ page, player, site }) {
        // The browser may decline to keep a busy page. The game then loads afresh, for another try.
        const [left, back] = await until(async () => {
          await player.shows();
          await readEntries(page);
          await player.run((game) => {
            const note = ({ type }) =>
              (window[type] = { at: performance.now(), clock: game.state.elapsedMs });
            addEventListener('pagehide', note);
            addEventListener('pageshow', note);
          });
          await page.goto(blankPage(site));
          await sleep(1000);
          await page.evaluate(() => history.back());
          await player.dealt();
          return page.evaluate(() => window.pagehide && [window.pagehide, window.pageshow]);
        });
        const away = back.at - left.at;
        assert.ok(away >= 1000 && back.clock - left.clock < away / 2, JSON.stringify({ left, back }));
        await until(() =>
          page.$eval('freecell-game', (game, clock) => game.state.elapsedMs > clock, back.clock),
        );
        await player.drag('1b');
        await until(async () => (await savedGame(page, 1)).moves === '8a 1b');
      },
    },
  });
});

describe('with site data blocked in the browser', () => {
  const profile = mkdtempSync(join(tmpdir(), 'freecell-profile-'));
  const BLOCK = 2;
  mkdirSync(join(profile, 'Default'));
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ profile: { default_content_setting_values: { cookies: BLOCK } } }),
  );
  const chromium = useChromium({ userDataDir: profile });
  after(() => rmSync(profile, { recursive: true, maxRetries: 5 }));

  testHosts(chromium, {
    'the game says so once, and plays on': {
      async first(tab) {
        await assert.rejects(
          tab.page.evaluate(() => typeof localStorage),
          /denied/,
        );
        await warns(tab);
      },
      last: playsOnUnwarned,
    },
  });
});

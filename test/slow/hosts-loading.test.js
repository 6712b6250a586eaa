import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { dist } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { testHosts } from '../browser/support/hosts.js';
import { boardAfter } from '../browser/support/lines.js';
import { gameTag } from '../browser/support/site.js';
import { eventually } from '../browser/support/until.js';

const chromium = useChromium({ motion: true });
const script = join(dist, 'freecell-game.js');

testHosts(chromium, {
  'a script served without CORS headers': {
    async last({ site }) {
      assert.deepEqual(site.cdn.requests, ['/freecell-game.js']);
      assert.equal((await fetch(site.scriptUrl)).headers.get('access-control-allow-origin'), null);
      // That request was the test's, not the page's.
      site.cdn.requests.pop();
    },
  },

  'a page opened from a file': {
    page(_site, context) {
      const folder = mkdtempSync(join(tmpdir(), 'freecell-page-'));
      context.after(() => rmSync(folder, { recursive: true }));
      const file = join(folder, 'page.html');
      writeFileSync(file, `<!doctype html><script src="${pathToFileURL(script)}"></script>${gameTag()}`);
      return pathToFileURL(file).href;
    },
  },

  'the script loaded as a module': {
    page(site) {
      const url = site.addFile('/freecell-game.js', readFileSync(script), {
        'content-type': 'text/javascript',
      });
      return { head: `<script type="module" src="${url}"></script>` };
    },
  },

  'the script included twice': {
    page: ({ scriptTag }) => ({ body: gameTag() + scriptTag }),
    scriptTags: 2,
  },

  'a page that is not in UTF-8': {
    page: ({ scriptTag, cdn }) => ({
      head: `${scriptTag}<script src="${cdn.origin}/locales/ja.js"></script>`,
      headers: { 'content-type': 'text/html; charset=windows-1252' },
    }),
    alsoLoads: /\/locales\/ja\.js$/,
    async last({ page, player }) {
      assert.equal(await page.evaluate(() => document.characterSet), 'windows-1252');
      await player.run((game) => game.newGame('x'));
      await eventually(async () => assert.match(await player.message(), /“x”/));
      await player.run((game) => (game.lang = 'ja'));
      await eventually(async () => assert.match(await player.text('[part~=toolbar]'), /ヒント/));
    },
  },

  "style-src 'self'": {
    page: () => ({ headers: { 'content-security-policy': "style-src 'self'" } }),
    // The celebration, the review and the playback set styles of their own.
    async last({ player }) {
      await player.run(async (game) => {
        while (game.state.status !== 'won') game.move(await game.hint());
      });
      await player.shows();
      await eventually(async () => {
        await player.press('Review game');
        assert.ok(await player.text('.study-frame'));
      });
      await player.box('.graph');
    },
  },

  'properties set before the script loads': {
    page: ({ scriptTag }) => ({
      head: '',
      body: `${gameTag('')}<script>
        Object.assign(document.querySelector('freecell-game'), { dealNumber: 1, theme: 'dark', storageKey: 'early' });
      </script>${scriptTag}`,
    }),
    async last({ player }) {
      assert.equal(
        await player.run((game) => game.shadowRoot.querySelector('[data-theme]').dataset.theme),
        'dark',
      );
      const databases = await player.run(async () => (await indexedDB.databases()).map(({ name }) => name));
      assert.deepEqual(databases, ['freecell-game:early']);
      await player.run((game) => (game.dealNumber = 617));
      await player.shows(boardAfter(617));
    },
  },

  'daily="false", as React 18 writes it': {
    page: () => ({ body: gameTag('daily="false" deal-number="1"') }),
    async last({ player }) {
      assert.deepEqual(await player.run((game) => [game.daily, game.state.date]), [false, null]);
    },
  },

  'unconverted properties, as React 19 and Vue set them': {
    page: () => ({
      body: `<script>
        const game = document.createElement('freecell-game');
        game.addEventListener('invalid-input', ({ detail }) => reportError(new Error(detail.message)));
        Object.assign(game, { dealNumber: '1', daily: undefined, date: '', board: null, theme: null, storageKey: undefined });
        document.body.append(game);
      </script>`,
    }),
    async last({ player }) {
      for (const nothing of ['""', 'null', 'undefined']) {
        await player.page.evaluate(`game.dealNumber = game.date = game.board = ${nothing}; game.ready`);
        assert.deepEqual((await player.state()).moves, ['8a'], nothing);
      }
      await player.run((game) => (game.dealNumber = '617'));
      assert.equal((await player.dealt()).dealNumber, 617);
      await player.run((game) => (game.daily = ''));
      assert.match((await player.dealt()).date, /^\d{4}-/);
    },
  },
});

test('the script and every language file are pure ASCII', () => {
  const languages = readdirSync(join(dist, 'locales')).map((name) => join(dist, 'locales', name));
  assert.notEqual(languages.length, 0);
  assert.deepEqual(
    [script, ...languages].filter((file) => readFileSync(file).some((byte) => byte > 127)),
    [],
  );
});

for (const [kind, attributes] of Object.entries({ classic: '', module: 'type="module"' })) {
  // With no storage to wait for, the deal is ready soonest.
  test(`the first deal event waits for a ${kind} inline script further down`, async () => {
    const site = await chromium.newSite();
    const slowScript = site.addFile('/slow.js', '', { 'content-type': 'text/javascript' });
    const url = site.addPage({
      body: `${gameTag('deal-number="617" storage-key="none"')}
        <script ${attributes} src="${slowScript}"></script>
        <script ${attributes}>
          window.heard = [];
          document.addEventListener('deal', ({ detail }) => heard.push(detail));
        </script>`,
    });
    const { page } = await chromium.openTab(url, async (page) => {
      await page.setRequestInterception(true);
      page.on('request', async (request) => {
        if (request.url() === slowScript) {
          await page.waitForFunction(
            () => document.querySelector('freecell-game')?.state?.status === 'ready',
            {
              polling: 25,
            },
          );
        }
        await request.continue();
      });
    });
    assert.deepEqual(await page.evaluate(() => window.heard), [
      { dealNumber: 617, date: null, resumed: false, reason: 'request' },
    ]);
  });
}

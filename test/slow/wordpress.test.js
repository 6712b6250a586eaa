import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { dist, root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { boardAfter } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { eventually, until } from '../browser/support/until.js';
import { PASSWORD, unlessWordPress, WordPress } from './support/wordpress.js';

const readProjectFile = (path) => readFileSync(join(root, path), 'utf8');
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

describe('the WordPress plugin', { skip: unlessWordPress }, () => {
  const chromium = useChromium();
  const site = new WordPress();
  before(() => site.start());
  after(() => site.stop());

  /** The editor asks for fonts from elsewhere, which no test should wait for. */
  async function stayOnSite(page) {
    page.setDefaultTimeout(120_000);
    const session = await page.createCDPSession();
    await session.send('Network.enable');
    await session.send('Network.setBlockedURLs', { urls: ['https://*'] });
  }

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  async function logIn(user, path) {
    const address = `${site.origin}/wp-login.php?reauth=1&redirect_to=${encodeURIComponent(path)}`;
    const { page } = await chromium.openTab(address, stayOnSite);
    // Not typed: the page moves the focus a moment after it has loaded.
    await page.$eval('#user_login', (field, user) => (field.value = user), user);
    await page.$eval('#user_pass', (field, password) => (field.value = password), PASSWORD);
    await follow(page, '#wp-submit');
    return page;
  }

  /** Publishes as whoever is logged in, through the editor's own API, and opens the post. */
  async function publish(content) {
    const { page } = await chromium.openTab(`${site.origin}/readme.html`, stayOnSite);
    const post = await page.evaluate(async (content) => {
      const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
      const body = new URLSearchParams({ title: 'Cards', status: 'publish', content, _wpnonce: nonce });
      return (await fetch('/?rest_route=/wp/v2/posts', { method: 'POST', body })).json();
    }, content);
    assert.equal(post.author, 2);
    // Or the game of an earlier post would be resumed.
    const session = await page.createCDPSession();
    await session.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'indexeddb' });
    return chromium.openTab(post.link, stayOnSite);
  }

  const pluginFiles = ({ requests }) =>
    requests.flatMap((address) => /\/plugins\/freecell-game\/([^?]+)/.exec(address)?.[1] ?? []).sort();

  async function playsAMove(page) {
    const player = new Player(page);
    await player.run((game) => game.scrollIntoView({ block: 'center' }));
    await player.shows(boardAfter(1));
    await player.drag('8a');
    return player;
  }

  test('the zip installs from the admin page', async () => {
    const page = await logIn('admin', '/wp-admin/plugin-install.php?tab=upload');
    await (await page.$('#pluginzip')).uploadFile(join(dist, 'freecell-game-wordpress.zip'));
    await follow(page, '#install-plugin-submit');
    await follow(page, 'a[href*="action=activate"]');
    assert.match(await page.$eval('tr.active .plugin-title', (cell) => cell.textContent), /^FreeCell/);
  });

  test('an Author adds the block in the editor, sets its options and publishes a game', async () => {
    const page = await logIn('author', '/wp-admin/post-new.php');
    const field = (label) => page.locator(`::-p-xpath(//*[@id = //label[. = "${label}"]/@for])`);
    await page.locator('.edit-post-welcome-guide button[aria-label^=Close]').click();
    await page.locator('.block-editor-default-block-appender__content').click();
    await page.keyboard.type('/freecell');
    await page.locator('.components-autocomplete__result::-p-text(FreeCell)').click();
    await field('Show').fill('game');
    await field('Deal number').fill('1');
    await field('Theme').fill('dark');
    await page.locator('button::-p-text(Leave out)').click();
    await field('Hints').click();
    await eventually(async () => {
      const frame = await (await page.$('[data-type="freecell-game/game"] iframe')).contentFrame();
      const shown = await frame.$eval('freecell-game', (game) => [game.state.dealNumber, game.without]);
      assert.deepEqual(shown, [1, 'hint']);
    });
    await page.locator('.editor-post-publish-panel__toggle').click();
    await page.locator('.editor-post-publish-panel .editor-post-publish-button').click();
    const link = await page.waitForSelector('.post-publish-panel__postpublish-buttons a');

    const tab = await chromium.openTab(await link.evaluate(({ href }) => href), stayOnSite);
    const player = await playsAMove(tab.page);
    assert.deepEqual(await player.run(attributesOf), {
      'deal-number': '1',
      theme: 'dark',
      without: 'hint',
      lang: 'en-US',
    });
    assert.deepEqual(pluginFiles(tab), ['freecell-game.css', 'freecell-game.js']);
  });

  test('the manual’s shortcodes give the daily and a solution', async () => {
    const [, shortcodes] = /^```text\n(\[freecell.*?)^```/ms.exec(readProjectFile('docs/embedding.md'));
    const { page, player } = await publish(shortcodes);
    assert.ok((await player.dealt()).date);
    await page.waitForFunction(() => document.querySelector('freecell-solver').status === 'solved');
  });

  test('a shortcode takes every attribute of its element, and a board of several lines', async () => {
    const elements = JSON.parse(readProjectFile('custom-elements.json')).modules[0].declarations;
    const given = elements.map(({ attributes }) => attributes.map(({ name }) => name).sort());
    const [game, solver] = given.map((names) => names.map((name) => `${name}="x"`).join(' '));
    const { page } = await publish(
      `[freecell board="${boardAfter(1)}"]\n\n[freecell ${game}]\n\n[freecell_solver ${solver}]`,
    );
    await playsAMove(page);
    const taken = await page.$$eval('freecell-game, freecell-solver', (all) =>
      all.map((element) => element.getAttributeNames().sort()),
    );
    assert.deepEqual(taken.slice(1), given);
  });

  test('other attributes are dropped, and values stay text', async () => {
    const text = '"><b>bold</b> [freecell_solver]';
    // As the editor stores it.
    const block = String.raw`{"level":"\u0022\u003e\u003cb\u003ebold\u003c/b\u003e [freecell_solver]","onclick":"void 0"}`;
    const { page } = await publish(
      `[freecell onclick="void 0" style="color: red" hidden deal_number=1 share-url="https://paper.example/?a=1&b=2" theme='" title="x']
      <!-- wp:freecell-game/game ${block} /-->`,
    );
    const [fromShortcode, fromBlock] = await page.$$('freecell-game');
    assert.deepEqual(await fromShortcode.evaluate(attributesOf), {
      'deal-number': '1',
      'share-url': 'https://paper.example/?a=1&b=2',
      theme: '" title="x',
      lang: 'en-US',
    });
    assert.deepEqual(await fromBlock.evaluate(attributesOf), { level: text, daily: '', lang: 'en-US' });
    assert.equal(await page.$('freecell-solver, .entry-content b'), null);
  });

  test('the tag itself, pasted by an Author, is a game with only its own attributes', async () => {
    const { page } = await publish(
      '<!-- wp:html --><freecell-game deal-number="1" onclick="void 0"></freecell-game><!-- /wp:html -->',
    );
    const player = await playsAMove(page);
    assert.deepEqual(await player.run(attributesOf), { 'deal-number': '1' });
  });

  test('a post with no game loads nothing of the plugin', async () => {
    assert.deepEqual(pluginFiles(await publish('Only words about FreeCell.')), []);
  });

  test('a German site with a classic theme gets a German game, and the style sheet in its head', async () => {
    await site.evaluate(`update_option( 'WPLANG', 'de_DE' ); switch_theme( 'classic' );`);
    const tab = await publish('[freecell deal-number="1"]');
    const player = await playsAMove(tab.page);
    await player.box('[part~=table][lang^=de]');
    await until(() => tab.page.$('head #freecell-game-css'));
    assert.deepEqual(pluginFiles(tab), ['freecell-game.css', 'freecell-game.js', 'locales/de.js']);
  });

  test('PHP has logged nothing about the plugin', () => {
    const lines = existsSync(site.log) ? readFileSync(site.log, 'utf8').split('\n') : [];
    assert.deepEqual(
      lines.filter((line) => line.includes('freecell-game')),
      [],
    );
  });
});

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { unzipSync } from 'fflate';
import { attributesOf as declaredFor, COLOURS } from '../../scripts/attributes.js';
import { dist, root } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt } from '../browser/support/date.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { serve } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';
import { lookOf } from './support/look.js';
import { unlessWordPress, WordPress } from './support/wordpress.js';
import { browsing } from './support/wordpress-browsing.js';
import { testSync } from './support/wordpress-sync.js';

const readProjectFile = (path) => readFileSync(join(root, path), 'utf8');
const attributesOf = (element) =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

describe('the plugin’s zip', () => {
  const files = () => unzipSync(readFileSync(join(dist, 'freecell-game-wordpress.zip')));
  const textOf = (name) => Buffer.from(files()[`freecell-game/${name}`]).toString();

  test('every script is named so that optimisers skip it, and imports others by such names', () => {
    const scripts = Object.entries(files()).filter(([name]) => name.endsWith('.js'));
    const chunks = readdirSync(join(dist, 'module')).filter((name) => name.endsWith('.js'));
    assert.ok(scripts.length > chunks.length);
    for (const [name, bytes] of scripts) {
      assert.match(name, /\.min\.js$/);
      const code = Buffer.from(bytes)
        .toString()
        .replace(/^\/\*!.*/, '');
      if (name.includes('/module/'))
        assert.deepEqual(
          chunks.filter((chunk) => code.includes(chunk)),
          [],
          name,
        );
    }
  });

  test('it is small enough for PHP’s default limit on uploads', () => {
    assert.ok(statSync(join(dist, 'freecell-game-wordpress.zip')).size < 2e6);
  });

  test('its header keeps other plugins’ updates away, and readme.txt agrees with it', () => {
    const [header, readme] = ['freecell-game.php', 'readme.txt'].map(textOf);
    const field = (text, name) => new RegExp(`^(?: \\* )?${name}: (.+)$`, 'm').exec(text)[1];
    assert.equal(field(header, 'Update URI'), 'false');
    assert.equal(field(readme, 'Stable tag'), JSON.parse(readProjectFile('package.json')).version);
    assert.equal(field(readme, 'Stable tag'), field(header, 'Version'));
    for (const name of ['Requires at least', 'Requires PHP', 'License'])
      assert.equal(field(readme, name), field(header, name));
    assert.match(readme, /^=== FreeCell ===\n(.+\n)+\n.{1,150}\n\n== Description ==/);
  });
});

describe('the WordPress plugin', { skip: unlessWordPress }, () => {
  const chromium = useChromium();
  const site = new WordPress();
  before(() => site.start());
  after(() => site.stop());

  const { follow, forgetGames, logIn, open, publish } = browsing(chromium, site);

  const pluginFiles = ({ requests }) =>
    requests.flatMap((address) => /\/plugins\/freecell-game\/([^?]+)/.exec(address)?.[1] ?? []).sort();
  const withoutChunks = (files) =>
    [...new Set(files)].filter((name) => !/^module\/(?!freecell-\w+\.min)/.test(name));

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
    await site.evaluate(`update_option( 'timezone_string', '' ); update_option( 'gmt_offset', 2 );`);
    const page = await logIn('author', '/wp-admin/post-new.php');
    const field = (label) => page.locator(`::-p-xpath(//*[@id = //label[. = "${label}"]/@for])`);
    await page.locator('.edit-post-welcome-guide button[aria-label^=Close]').click();
    await page.locator('.block-editor-default-block-appender__content').click();
    await page.keyboard.type('/freecell');
    await page.locator('.components-autocomplete__result::-p-text(FreeCell)').click();
    await field('Show').fill('game');
    await field('Deal number').fill('1');
    await field('Theme').fill('dark');
    await field('Height').fill('600');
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

    const tab = await open(await link.evaluate(({ href }) => href));
    const player = await playsAMove(tab.page);
    assert.deepEqual(await player.run(attributesOf), {
      'deal-number': '1',
      theme: 'dark',
      without: 'hint',
      'time-zone': 'Etc/GMT-2',
      lang: 'en-US',
      style: 'height: 600px',
    });
    assert.deepEqual(withoutChunks(pluginFiles(tab)), ['freecell-game.css', 'module/freecell-game.min.js']);
  });

  test('a teaser takes the time zone of the block that it leads to, and says if it leads nowhere', async () => {
    const block = await publish('<!-- wp:freecell-game/game {"time-zone":"America/New_York"} /-->');
    const href = block.page.url();
    const { page } = await publish(
      `[freecell_teaser href="${href}"] [freecell_teaser href="${href}" time-zone="UTC"] [freecell_teaser]`,
    );
    const zones = await page.$$eval('freecell-teaser', (all) =>
      all.map((each) => each.getAttribute('time-zone')),
    );
    assert.deepEqual(zones, ['America/New_York', 'UTC', null]);
    assert.match(
      await page.$eval('.freecell-game-note', ({ textContent }) => textContent),
      /a teaser without href/,
    );
  });

  test('a site’s offset from UTC is given as a zone that every browser knows', async () => {
    const zoneAt = (offset) =>
      site.evaluate(`update_option( 'gmt_offset', ${offset} ); echo freecell_game_time_zone();`);
    assert.match(await zoneAt(5.5), /^Asia\/(Colombo|Kolkata)$/);
  });

  test('the manual’s shortcodes give the daily and a solution', async () => {
    const [, shortcodes] = /^```text\n(\[freecell.*?)^```/ms.exec(readProjectFile('docs/embedding.md'));
    const { page, player } = await publish(shortcodes);
    assert.ok((await player.dealt()).date);
    await page.waitForFunction(() => document.querySelector('freecell-solver').status === 'solved');
  });

  test('a shortcode takes every attribute of its element but the host’s own, and a board of several lines', async () => {
    const elements = ['game', 'solver', 'teaser'];
    const shortcodes = elements.map((element) => {
      const attributes = declaredFor(element).map(({ name }) => `${name}="x"`);
      return `[freecell${element === 'game' ? '' : `_${element}`} ${attributes.join(' ')}]`;
    });
    const { page } = await publish([`[freecell board="${boardAfter(1)}"]`, ...shortcodes].join('\n\n'));
    await playsAMove(page);
    const taken = await page.$$eval('freecell-game, freecell-solver, freecell-teaser', (all) =>
      all.map((element) => element.getAttributeNames().sort()),
    );
    const namesOf = (element) => declaredFor(element).map(({ name }) => name);
    assert.deepEqual(
      taken.slice(1),
      elements.map((element) =>
        namesOf(element)
          .filter((name) => name !== 'sync-url')
          .sort(),
      ),
    );
  });

  test('a shortcode is read as editors type it, and they are told of what it cannot use', async () => {
    const typed = [
      'storageKey=“news” Without = “hint review” DAILY',
      'storage_key=„news“&nbsp;without=&#8221;hint review&#8221; daily',
      'storage–key=‘news’, without=”hint review" daily colour=red',
    ];
    const link = 'https://paper.example/?a=1&amp;b=2';
    const { page } = await publish(
      [
        `[freecell board="${boardAfter(1).trim().replaceAll('\n', '<br>')}" share-url="<a href="${link}">${link}</a>"]`,
        ...typed.map((attributes) => `[freecell ${attributes}]`),
      ].join('\n\n'),
    );
    const player = await playsAMove(page);
    assert.equal(await player.run((game) => game.shareUrl), 'https://paper.example/?a=1&b=2');
    for (const game of (await page.$$('freecell-game')).slice(1)) {
      assert.deepEqual(await game.evaluate(attributesOf), {
        'storage-key': 'news',
        without: 'hint review',
        daily: '',
        lang: 'en-US',
      });
    }
    const notes = await page.$$eval('.freecell-game-note', (all) => all.map((note) => note.textContent));
    assert.deepEqual(notes, ['FreeCell cannot use: colour=red. Only editors see this note.']);
    assert.doesNotMatch(await (await fetch(page.url())).text(), /cannot use/);
  });

  test('a shortcode takes each colour property, as a colour only', async () => {
    const colours = ['#c00', 'Teal', 'rgb(0 0 0 / 50%)', 'oklch(70% 0.1 200)'];
    const given = COLOURS.map(({ name }, index) => [name, colours[index % colours.length]]);
    const others = ['banana', 'url(/x.png)', 'red; display: none', '#c0', 'var(--x)', 'rgb(0) url(x)'];
    const { page } = await publish(
      `[freecell deal-number=1 ${given.map(([name, colour]) => `${name}="${colour}"`).join(' ')}]
      ${others.map((text) => `[freecell-solver table-background="${text}"]`).join('\n')}`,
    );
    const styles = await page.$$eval('freecell-game, freecell-solver', (all) =>
      all.map((each) => each.getAttribute('style')),
    );
    assert.deepEqual(styles, [
      given.map(([name, colour]) => `--freecell-${name}: ${colour}`).join('; '),
      ...others.map(() => null),
    ]);
  });

  test('other attributes are dropped, and values stay text', async () => {
    const text = '"><b>bold</b> [freecell_solver]';
    // As the editor stores it.
    const block = String.raw`{"level":"\u0022\u003e\u003cb\u003ebold\u003c/b\u003e [freecell_solver]","onclick":"void 0"}`;
    const { page } = await publish(
      `[freecell onclick="void 0" style="color: red" hidden without="&quot;a&quot; &#91;b&#93;" deal_number=1 share-url="https://paper.example/?a=1&b=2" theme='" title="x']
      <!-- wp:freecell-game/game ${block} /-->`,
    );
    const [fromShortcode, fromBlock] = await page.$$('freecell-game');
    assert.deepEqual(await fromShortcode.evaluate(attributesOf), {
      without: '"a" [b]',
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
      '<!-- wp:html --><freecell-game deal-number="1" onclick="void 0" sync-url="/x"></freecell-game><!-- /wp:html -->',
    );
    const player = await playsAMove(page);
    assert.deepEqual(await player.run(attributesOf), { 'deal-number': '1' });
  });

  test('a tag in an Administrator’s post takes no sync-url either', async () => {
    const tag = `<freecell-game title='a sync-url=b' SYNC-URL = "/x" storage-key=all></freecell-game>`;
    const html = await site.evaluate(`echo apply_filters( 'the_content', ${JSON.stringify(tag)} );`);
    assert.match(html, /<freecell-game title='a sync-url=b' +storage-key=all>/);
  });

  test('where the module entry fails, the one-file script takes its place', async () => {
    const tab = await publish('[freecell deal-number="1"] [freecell_teaser href="/"]', {
      blocked: ['*/module/*'],
    });
    await until(() => tab.page.$eval('freecell-teaser', ({ state }) => state));
    await playsAMove(tab.page);
    assert.ok(pluginFiles(tab).includes('freecell-game.min.js'));
  });

  test('a past daily that is shared gives the friend those cards, and nothing of the reader’s address', async () => {
    const post = (await publish('[freecell daily]')).page.url();
    const { page, player } = await open(`${post}&token=secret#freecell=2026-03-01`, {
      prepare: (page) =>
        page.evaluateOnNewDocument(() => (navigator.share = async ({ text }) => (window.shared = text))),
    });
    const { date, dealNumber } = await player.dealt();
    await player.run((game) => game.scrollIntoView({ block: 'center' }));
    await player.play(winningLine(dealNumber));
    await player.press('Share');
    const link = (await until(() => page.evaluate(() => window.shared))).split('\n').at(-1);
    assert.deepEqual([date, link], ['2026-03-01', `${post}#freecell=2026-03-01`]);
    await forgetGames(page);
    assert.equal((await (await open(link)).player.dealt()).dealNumber, dealNumber);
  });

  test('the studio’s shortcodes give what its preview showed', async (context) => {
    const studio = await serve(staticFiles({ '/': join(dist, 'site') }));
    context.after(studio.close);
    const now = frozenAt('2027-06-14T22:30Z');
    const address = 'https://paper.example/cards?a=[1]&copy=2';
    const choices = {
      ...{ level: 'weekly', 'time-zone': 'Europe/Berlin', lang: 'de', theme: 'paper', without: 'hint' },
      ...{ 'accent-color': '9C2A1F', 'panel-background': 'ivory', 'share-url': address, href: address },
    };
    for (const show of ['game', 'teaser']) {
      const tag = `freecell-${show}`;
      const { page } = await chromium.openTab(
        `${studio.origin}/studio.html?${new URLSearchParams({ show, ...choices })}`,
        now,
      );
      const preview = await lookOf(page, tag);
      assert.deepEqual(
        [preview.state[0], ...preview.colours.slice(0, 2)],
        ['2027-06-15', 'paper', '#9c2a1f'],
      );
      await page.click('studio-code input[value=wordpress]');
      const shortcode = await page.$eval('pre', ({ textContent }) => textContent);
      const tab = await publish(`<!-- wp:shortcode -->${shortcode}<!-- /wp:shortcode -->`, { prepare: now });
      await tab.page.$eval(tag, (element) => element.scrollIntoView());
      assert.deepEqual(await lookOf(tab.page, tag), preview);
      assert.equal(await tab.page.$eval(tag, (element) => element.shareUrl ?? element.href), address);
      assert.equal(await tab.page.$('.freecell-game-note'), null);
      assert.deepEqual(withoutChunks(pluginFiles(tab)), [
        'freecell-game.css',
        'locales/de.min.js',
        `module/${tag}.min.js`,
      ]);
    }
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
    assert.deepEqual(withoutChunks(pluginFiles(tab)), [
      'freecell-game.css',
      'locales/de.min.js',
      'module/freecell-game.min.js',
    ]);
  });

  test('a tag or a shortcode in a template is a game, in the language of what is round it', async () => {
    for (const [html, lang] of [
      ['<div lang="fr-CA"><freecell-game deal-number="1"></freecell-game></div>', 'fr'],
      ['[freecell deal-number="1"]', 'de'],
    ]) {
      await site.evaluate(`update_option( 'footer', '${html}' );`);
      const { page } = await publish('Only words.');
      await (await playsAMove(page)).box(`[part~=table][lang^=${lang}]`);
      assert.equal((await page.$$('link[href*="freecell-game.css"]')).length, 1);
      await page.close();
    }
    await site.evaluate(`delete_option( 'footer' ); delete_option( 'WPLANG' );`);
  });

  testSync(chromium, site);

  test('PHP has logged nothing about the plugin', () => {
    const lines = existsSync(site.log) ? readFileSync(site.log, 'utf8').split('\n') : [];
    assert.deepEqual(
      lines.filter((line) => line.includes('freecell-game')),
      [],
    );
  });
});

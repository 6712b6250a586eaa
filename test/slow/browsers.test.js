import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browser.js';
import { unlessInstalled } from '../../scripts/programs.js';
import { TALL_CASCADE } from '../support/positions.js';
import { DESKTOP, launchChromium } from '../browser/support/chromium.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { cardSelector, pileSelector, Player } from '../browser/support/player.js';
import { gameTag, startSite } from '../browser/support/site.js';
import { hasRecords } from '../browser/support/storage.js';
import { eventually, until } from '../browser/support/until.js';
import { launchWebKit } from '../browser/support/webkit.js';

/** FREECELL_SHOTS names a folder in which to leave a screenshot of each scene. */
const shots = process.env.FREECELL_SHOTS;

const BROWSERS = {
  Chromium: { launch: launchChromium },
  Firefox: {
    skip: !findFirefox() && 'needs Firefox (Debian package firefox-esr)',
    launch: () => puppeteer.launch({ browser: 'firefox', executablePath: findFirefox(), timeout: 120_000 }),
  },
  WebKit: {
    skip:
      unlessInstalled('WebKitWebDriver', 'webkit2gtk-driver') ||
      unlessInstalled('xvfb-run', 'xvfb') ||
      unlessInstalled('xauth', 'xauth'),
    launch: launchWebKit,
  },
};

const SIZES = { phone: { width: 360, height: 740 }, desktop: DESKTOP };

const WATCH_PAGE = `<script>
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  window.workerAnswers = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', () => workerAnswers++);
    }
  };
</script>`;

const line = winningLine(1);

for (const [name, { launch, skip }] of Object.entries(BROWSERS)) {
  describe(name, { skip }, () => {
    const sites = [];
    let browser;
    let page;
    let player;

    before(async () => {
      browser = await launch();
      page = await browser.newPage();
      await page.setViewport(DESKTOP);
      player = new Player(page);
    });
    afterEach(async () => assert.deepEqual(await page.$eval('html', () => window.errors), []));
    after(async () => {
      await browser?.close();
      for (const site of sites) site.close();
    });

    async function open(content) {
      const site = await startSite();
      sites.push(site);
      await page.goto(site.addPage({ head: WATCH_PAGE + site.scriptTag, ...content }));
    }

    test('a whole game is won by dragging', async (context) => {
      context.diagnostic(await browser.version());
      await open({ css: 'freecell-game { --freecell-move-duration: 20ms }' });
      for (const move of line) await player.drag(move);
      await player.shows(boardAfter(1, line));
      assert.match(await player.text('freecell-result-card .notice'), /You won!/);
      await hasRecords(player, { played: 1, won: 1, fewestMoves: line.length });
    });

    test('clicks and keys make moves', async () => {
      await open();
      await player.shows();
      for (const selector of [cardSelector('6S'), pileSelector('cell-3')]) {
        const { x, y } = await player.grip(selector);
        await page.mouse.click(x, y);
      }
      await player.shows(boardAfter(1, ['1c']));
      await page.keyboard.press('u');
      await player.shows(boardAfter(1));
    });

    test('a hint comes from the worker', async () => {
      await open();
      await player.shows();
      await player.takeHint();
      await player.drag(await player.call('hint'));
      assert.ok(await player.run(() => window.workerAnswers));
    });

    test('a hint comes where workers are forbidden', async () => {
      await open({ headers: { 'content-security-policy': "worker-src 'none'; style-src 'self'" } });
      await player.shows();
      await player.takeHint();
      assert.equal(await player.run(() => window.workerAnswers), 0);
    });

    test('a saved game comes back after a reload', async () => {
      await open();
      for (const move of line.slice(0, 2)) await player.drag(move);
      const { elapsedMs } = await player.state();
      await player.drag(line[2]);
      await page.reload();
      await player.shows(boardAfter(1, line.slice(0, 3)));
      assert.ok((await player.state()).elapsedMs >= elapsedMs, 'The clock lost time');
      await player.press('Undo');
      await player.shows(boardAfter(1, line.slice(0, 2)));
      await hasRecords(player, { played: 1, won: 0 });
    });

    for (const [style, width] of Object.entries({ 'zoom: 1.25': 800, 'scale: 0.75': 480 })) {
      test(`a drag lands where it is dropped under ${style}`, async () => {
        await open({
          css: `body { margin: 0 } freecell-game { width: 640px; height: 560px; ${style} }`,
        });
        await player.shows();
        // WebKit leaves zoom out of the boxes that it reports, though not out of the pointer's place.
        const factor = width / (await player.run((game) => game.getBoundingClientRect().width));
        const moveTo = async (selector) => {
          const { x, y } = await player.grip(selector);
          await page.mouse.move(Math.round(x * factor), Math.round(y * factor));
        };
        await moveTo(cardSelector('TC'));
        await page.mouse.down();
        await moveTo(pileSelector('cell-2'));
        await page.mouse.up();
        await player.shows(boardAfter(1, ['8b']));
      });
    }

    test('a game moved into another document plays on', async () => {
      await open({
        css: 'iframe { position: fixed; inset: 0; width: 900px; height: 700px; border: 0 }',
        body: `${gameTag()}<iframe srcdoc="<!doctype html><body>"></iframe>`,
      });
      await player.shows();
      await player.run((game) => document.querySelector('iframe').contentDocument.body.append(game));
      const inFrame = (action) =>
        new Function(
          'frame',
          '...args',
          `return (${action})(frame.contentDocument.body.firstChild, ...args)`,
        );
      const moved = new Player({
        mouse: page.mouse,
        $eval: (_selector, action, ...args) => page.$eval('iframe', inFrame(action), ...args),
      });
      await moved.drag('8a');
      await moved.takeHint();
      await moved.press('More');
      await moved.press('Records');
      await eventually(async () => assert.match(await moved.text('dialog'), /Played ?1/));
    });

    for (const [size, { width, height }] of Object.entries(SIZES)) {
      test(`every card is in its place at ${size} size`, async () => {
        const shoot = async (scene) => {
          if (!shots) return;
          mkdirSync(shots, { recursive: true });
          // WebKit hands over its last painted frame, which may be of the scene before.
          await sleep(500);
          await page.screenshot({ path: join(shots, `${size}-${scene}-${name.toLowerCase()}.png`) });
        };
        // WebKit's window has a fixed size, so the element is given this one too.
        const css = `body { margin: 0; --freecell-move-duration: 0s }
          body > * { width: min(${width}px, 100vw); height: min(${height}px, 100vh) }`;
        await page.setViewport({ width, height });

        await open({ css, body: gameTag('deal-number="1" theme="classic"') });
        await player.shows(boardAfter(1));
        await shoot('deal');

        await player.play(line.slice(0, 14));
        await player.takeHint();
        await player.shows(boardAfter(1, line.slice(0, 14)));
        await shoot('mid-game');

        await player.run((game, board) => void Object.assign(game, { board, theme: 'dark' }), TALL_CASCADE);
        await player.shows(TALL_CASCADE);
        await shoot('tallest-cascade');

        await player.press('More');
        await player.press('Past dailies');
        await player.box('freecell-month-view button');
        await until(() =>
          player.run((game) => !game.shadowRoot.querySelector('dialog').getAnimations().length),
        );
        await shoot('dialog');

        await open({ css, body: '<freecell-solver deal-number="1" theme="light"></freecell-solver>' });
        const solver = new Player(page, { selector: 'freecell-solver' });
        await eventually(async () => assert.match(await solver.message(), /^Solved in \d+ moves/));
        await solver.press('Next');
        await solver.shows(boardAfter(1, await solver.run((solver) => solver.moves.slice(0, 1))));
        await shoot('solver');
      });
    }
  });
}

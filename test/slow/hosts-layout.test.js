import assert from 'node:assert/strict';
import { useChromium } from '../browser/support/chromium.js';
import { hoversOver, testHosts } from '../browser/support/hosts.js';
import { boardAfter } from '../browser/support/lines.js';
import { cardSelector, pileSelector } from '../browser/support/player.js';
import { gameTag } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const inParent = (style) => ({ body: `<div style="${style}">${gameTag()}</div>` });

/** A parent that takes its width from its content must get a game that is wide enough and fits the page. */
const shrinkingParent = (content) => ({
  page: () => content,
  async last({ page, player }) {
    for (const width of [1100, 360]) {
      await page.setViewport({ width, height: 740 });
      await player.shows();
      const table = await player.box('[part~=table]');
      assert.ok(table.width >= width * 0.8 && table.right <= width, `${table.width} px wide in ${width}`);
    }
  },
});

/** Where every part is and how its text is set. */
const readLayout = (game) => {
  const origin = game.getBoundingClientRect();
  return [...game.shadowRoot.querySelectorAll('[data-card], .rank, button, dt')].map((part) => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const { font, color, letterSpacing, textTransform, textShadow, textAlign } = getComputedStyle(part);
    const box = [x - origin.x, y - origin.y, width, height].map(Math.round);
    return [box, font, color, letterSpacing, textTransform, textShadow, textAlign].join(' ');
  });
};

/** A host whose styles must make no difference. `revert` takes them away in the page. */
const leavesNoMark = (content, revert) => ({
  page: () => content,
  async first({ page, player }) {
    await player.shows();
    const styled = await player.run(readLayout);
    const restore = await page.evaluateHandle(revert);
    await player.shows();
    assert.deepEqual(styled, await player.run(readLayout));
    await restore.evaluate((restore) => restore());
  },
});

function withoutSheet() {
  document.styleSheets[0].disabled = true;
  return () => (document.styleSheets[0].disabled = false);
}

const topmostAt = (page, { x, y }) =>
  page.evaluate((x, y) => document.elementFromPoint(x, y).localName, x, y);

testHosts(useChromium({ motion: true }), {
  'a flex parent': shrinkingParent(inParent('display: flex')),
  'a centring flex column': shrinkingParent(
    inParent('display: flex; flex-direction: column; align-items: center'),
  ),
  'a centring grid parent': shrinkingParent(inParent('display: grid; place-items: center')),
  'a floated parent': shrinkingParent(inParent('float: left')),
  'an inline-block parent': shrinkingParent(inParent('display: inline-block')),
  'a table cell': shrinkingParent({ body: `<table><tr><td>${gameTag()}</td></tr></table>` }),

  'hidden, then shown': {
    page: () => inParent('display: none'),
    async first({ player }) {
      await player.dealt();
      await player.run((game) => (game.parentElement.style = 'width: 700px'));
    },
  },

  'a banner pushes the page down in the middle of a drag': {
    async last({ page, player }) {
      await player.carry('6S', 'cell-2');
      await hoversOver(player, '6S', 'cell-2');
      await player.run((game) =>
        game.insertAdjacentHTML('beforebegin', '<div style="height: 150px">Sale</div>'),
      );
      const { x, y } = await player.grip(pileSelector('cell-3'));
      await page.mouse.move(x, y);
      await hoversOver(player, '6S', 'cell-3');
      await page.mouse.up();
      await player.shows(boardAfter(1, ['8a', '1c']));
    },
  },

  'a scaled-down ancestor': { page: () => inParent('transform: scale(0.6)') },
  'a scaled-up ancestor': {
    page: () => inParent('width: 700px; transform: scale(1.3); transform-origin: 0 0'),
  },
  'a zoomed ancestor': { page: () => inParent('zoom: 1.25') },
  'a page scrolled a long way': {
    page: () => inParent('margin: 3000px 0'),
    first: ({ player }) => player.run((game) => game.scrollIntoView()),
  },

  'moved in the DOM': {
    page: () => ({ body: `${gameTag()}<aside style="width: 600px"></aside>` }),
    async last({ player }) {
      await player.run((game) => {
        window.deals = 0;
        game.addEventListener('deal', () => window.deals++);
        document.querySelector('aside').append(game);
      });
      await player.drag('1b');
      await player.run(async (game) => {
        game.remove();
        await new Promise((resolve) => setTimeout(resolve));
        document.body.prepend(game);
      });
      await player.drag('2c');
      await player.shows(boardAfter(1, ['8a', '1b', '2c']));
      assert.equal(await player.run(() => window.deals), 0);
    },
  },

  'moved into another document': {
    page: ({ addFile }) => ({
      body: `<iframe src="${addFile('/empty.html', '<!doctype html><body>', { 'content-type': 'text/html' })}"
        style="width: 900px; height: 800px; border: 0"></iframe>${gameTag()}`,
    }),
    inFrame: true,
    first: ({ page }) =>
      page.$eval('freecell-game', async (game) => {
        await game.ready;
        await game.updateComplete;
        frames[0].document.body.append(game);
      }),
    // These parts are first made after the move, in a document that does not know their tags.
    async last({ player }) {
      await player.press('More');
      await player.press('Records');
      await eventually(async () => assert.match(await player.text('dialog'), /Played ?1/));
      await player.press('Close');
      await player.press('More');
      await player.press('Show solution');
      await player.press('Next');
      await player.press('Back to game');
      await player.drag('1b');
    },
  },

  'dir="rtl"': leavesNoMark({ body: `<div dir="rtl">${gameTag()}</div>` }, () => {
    const parent = document.querySelector('[dir]');
    parent.dir = 'ltr';
    return () => (parent.dir = 'rtl');
  }),
  'font-size: 62.5% on the root': leavesNoMark({ css: 'html { font-size: 62.5% }' }, withoutSheet),
  'inherited text styles': leavesNoMark(
    {
      css: `body {
        font: italic small-caps 900 40px/3 serif; color: lime; letter-spacing: 5px; word-spacing: 20px;
        text-transform: uppercase; text-align: right; text-indent: 30px; text-shadow: 2px 2px red;
        white-space: pre; word-break: break-all;
      }
      freecell-game { position: absolute; inset: 0 0 auto }`,
    },
    () => {
      const [rule] = document.styleSheets[0].cssRules;
      rule.selectorText = 'aside';
      return () => (rule.selectorText = 'body');
    },
  ),

  'a fixed header': {
    page: () => ({
      css: 'header { position: fixed; z-index: 1; inset: 0 0 auto; height: 100px } body { margin: 100px 0 900px }',
      body: `<header></header>${gameTag()}`,
    }),
    async last({ page, player }) {
      const grip = await player.grip(cardSelector('6S'));
      await page.mouse.move(grip.x, grip.y);
      await page.mouse.down();
      await page.mouse.move(grip.x, 90);
      await until(async () => (await player.box('.dragged')).y < 90);
      assert.equal(await topmostAt(page, { x: grip.x, y: 95 }), 'header');
      await page.mouse.move(grip.x, grip.y);
      await page.mouse.up();

      // Panels have the highest z-index in the game.
      await player.call('pause');
      await page.evaluate((top) => scrollTo(0, top), (await player.box('.notice')).y);
      assert.equal(await topmostAt(page, await player.grip('.notice')), 'header');
    },
  },

  'the hidden attribute': {
    page: () => ({ body: gameTag('deal-number="1" hidden') }),
    async first({ player }) {
      await player.dealt();
      assert.equal(await player.run((game) => game.getClientRects().length), 0);
      await player.run((game) => (game.hidden = false));
    },
  },

  'forced colours': {
    async prepare(page) {
      const session = await page.createCDPSession();
      await session.send('Emulation.setEmulatedMedia', {
        features: [
          { name: 'forced-colors', value: 'active' },
          { name: 'prefers-color-scheme', value: 'dark' },
        ],
      });
    },
    async last({ player }) {
      const styleOf = (selector, property) =>
        player.run(
          (game, selector, property) => getComputedStyle(game.shadowRoot.querySelector(selector))[property],
          selector,
          property,
        );
      const channels = async (...where) => (await styleOf(...where)).match(/\d+/g).slice(0, 3).map(Number);
      assert.ok(await player.run(() => matchMedia('(forced-colors: active)').matches));
      const [red, green] = await channels(`${cardSelector('JD')} .rank`, 'color');
      assert.ok(red > green + 100, 'Diamonds are red');
      assert.ok(
        Math.max(...(await channels(`${cardSelector('6S')} .rank`, 'color'))) < 80,
        'Spades are dark',
      );
      assert.ok(Math.min(...(await channels(cardSelector('6S'), 'backgroundColor'))) > 180, 'Paper is light');
      assert.equal(await styleOf('.hinted', 'outlineStyle'), 'solid');
    },
  },
});

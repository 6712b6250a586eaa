import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { Player } from './support/player.js';
import { gameTag } from './support/site.js';
import { eventually, until } from './support/until.js';

const chromium = useChromium();

const boxed = (attributes = '') => `<div style="height: 400px"></div>
  <div style="width: 500px; transform: translateX(20px); overflow: hidden; contain: paint">
    ${gameTag(`deal-number="1" style="max-height: 500px" ${attributes}`)}
  </div>
  <button id="pay" style="margin-bottom: 2000px">Pay</button>`;

/** As on an iPhone. */
function removeFullscreenApi() {
  delete Element.prototype.requestFullscreen;
  delete Document.prototype.fullscreenEnabled;
}
const withoutApi = (page) => page.evaluateOnNewDocument(removeFullscreenApi);

const isFull = (player) =>
  player.run((game) => {
    const { width, height } = game.shadowRoot.querySelector('[part=table]').getBoundingClientRect();
    return width === innerWidth && height === innerHeight;
  });

const pageAsSeen = (player) =>
  player.run((game) => ({
    scrollY,
    height: document.documentElement.scrollHeight,
    table: game.shadowRoot.querySelector('[part=table]').getBoundingClientRect().toJSON(),
  }));

async function enter(player) {
  await player.press('More');
  await player.press('Full screen');
  await until(() => isFull(player));
}

for (const [way, prepare] of [['the Fullscreen API'], ['a popover', withoutApi]]) {
  test(`by ${way}, the table leaves a clipped box with larger cards, plays, and gives the page back as it was`, async () => {
    const { page, player } = await chromium.open({ body: boxed(), prepare });
    await player.dealt();
    await page.evaluate(() => scrollTo(0, 250));
    const before = await pageAsSeen(player);
    const { width } = await player.box('[data-card]');
    for (const leave of [() => page.keyboard.press('Escape'), () => player.press('Leave full screen')]) {
      await enter(player);
      await until(async () => (await player.box('[data-card]')).width > 1.5 * width);
      await player.drag('1a');
      await page.keyboard.press('u');
      await page.evaluate(() => scrollBy(0, 300));
      await leave();
      await eventually(async () => assert.deepEqual(await pageAsSeen(player), before));
      assert.equal(await player.text(':focus'), 'More');
    }
    assert.deepEqual((await player.state()).moves, []);
  });

  test(`by ${way}, it ends when the host holds an action or hides the game, and the page can be used`, async () => {
    const { page, player } = await chromium.open({ body: boxed(), prepare });
    await player.dealt();
    await player.run((game) => {
      game.addEventListener('action', (event) => event.detail.name === 'hint' && event.preventDefault());
      window.payments = 0;
      document.getElementById('pay').onclick = () => window.payments++;
    });
    const ends = [() => player.press('Hint'), () => player.run((game) => (game.hidden = true))];
    for (const [index, end] of ends.entries()) {
      await page.evaluate(() => scrollTo(0, 250));
      await enter(player);
      await end();
      await until(() => player.run((game) => !game.shadowRoot.querySelector(':fullscreen, [popover]')));
      await page.click('#pay');
      assert.equal(await page.evaluate(() => window.payments), index + 1);
    }
  });
}

test('it is not offered with without="fullscreen", nor in an iframe that may not have it, nor in a browser with neither way', async () => {
  const site = await chromium.newSite();
  const iframe = (allow) =>
    `<iframe src="${site.cdn.origin}/embed.html?deal-number=1" allow="${allow}" width="500" height="600"></iframe>`;
  const offers = [];
  const oldBrowser = `<script>(${removeFullscreenApi})(); delete HTMLElement.prototype.showPopover</script>${gameTag()}`;
  for (const body of [oldBrowser, gameTag('without="fullscreen"'), iframe(''), iframe('fullscreen')]) {
    const { page } = await chromium.openTab(site.addPage({ body }));
    const player = new Player(page, { frame: page.frames()[1] });
    await player.dealt();
    await player.press('More');
    await player.box('dialog button', 'Settings');
    offers.push((await player.text('dialog')).includes('Full screen'));
  }
  assert.deepEqual(offers, [false, false, false, true]);
});

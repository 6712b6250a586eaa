// What is shared from a real page's address, and how a link arrives at one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { winningLine } from './support/lines.js';
import { gameTag } from './support/site.js';
import { eventually, until } from './support/until.js';

const chromium = useChromium();
const PAST = '2024-03-01';

/** Opens a page at an address that has `ending` after its path. */
async function openAt(ending, { body, head = '' }) {
  const site = await chromium.newSite();
  const html = `<!doctype html><title>Host</title>${site.scriptTag}${head}${body}`;
  site.addFile(`/play${ending.split('#')[0]}`, html, { 'content-type': 'text/html' });
  const url = site.addFile('/play', html, { 'content-type': 'text/html' });
  const tab = await chromium.openTab(url + ending);
  await tab.player.dealt();
  return { ...tab, url };
}

test('a shared result holds nothing of the reader’s own address, and a relative share-url is resolved', async () => {
  const { url, player } = await openAt('?email=ann@x.example&token=T#access_token=A', {
    body: gameTag(),
    head: '<link rel="canonical" href="">',
  });
  await player.play(winningLine(1));
  assert.equal(await player.sharedAddress(), url);
  await player.run((game) => (game.shareUrl = '#game'));
  await eventually(async () => assert.equal(await player.sharedAddress(), `${url}#game`));
  await player.run((game) => (game.shareUrl = '/cards?from=share'));
  await eventually(async () =>
    assert.equal(await player.sharedAddress(), new URL('/cards?from=share', url).href),
  );
});

test('under a router, a link keeps the route, opens by pushState, and is not opened again by Back', async () => {
  const { url, page, player } = await openAt('#/games?tab=2', { body: gameTag('deal-number="1" links') });
  await player.play(winningLine(1));
  const link = await player.sharedAddress();
  assert.ok(link.startsWith(`${url}#/games?freecell=1`), link);

  await player.call('newGame', 2);
  await page.evaluate((link) => history.pushState(null, '', `${link}).?utm_source=x`), link);
  await until(async () => (await player.state()).challenge);
  await player.call('newGame', 3);
  await page.evaluate(async () => {
    const changed = () => new Promise((resolve) => addEventListener('hashchange', resolve, { once: true }));
    location.hash = 'comments';
    await changed();
    history.back();
    await changed();
  });
  assert.equal((await player.dealt()).dealNumber, 3);
});

test('a paywall whose listener is in a deferred script holds a past daily in the address', async () => {
  const paywall = `document.querySelector('freecell-game').addEventListener('action', (event) => {
    event.preventDefault();
    window.held = event.detail;
  })`;
  const site = await chromium.newSite();
  const script = site.addFile('/paywall.js', paywall, { 'content-type': 'text/javascript' });
  const url = site.addPage({ body: `${gameTag('daily')}<script defer src="${script}"></script>` });
  let sendScript;
  const isSent = new Promise((resolve) => (sendScript = resolve));
  const { page, player } = await chromium.openTab(`${url}#freecell=${PAST}`, async (page) => {
    await page.setRequestInterception(true);
    page.on('request', async (request) => {
      if (request.url() === script) await isSent;
      await request.continue();
    });
    // The script is kept back until the element has started, and has had time to read the address.
    void until(() => page.$('freecell-game >>> button')).then(() => setTimeout(sendScript, 300));
  });
  assert.notEqual((await player.dealt()).date, PAST);
  assert.equal(await page.evaluate(() => window.held.name), 'archive');
  await page.evaluate(() => window.held.proceed());
  assert.equal((await player.dealt()).date, PAST);
});

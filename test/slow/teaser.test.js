import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dailyDeal, dailyPuzzle, deal, drawBoard, puzzle } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt, setTime } from '../browser/support/date.js';
import { winningLine } from '../browser/support/lines.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();
const TODAY = '2027-06-15';
const NOON = frozenAt(`${TODAY}T12:00Z`);

const tag = (attributes = '') => `<freecell-teaser href="/cards" ${attributes}></freecell-teaser>`;
const script = ({ cdn }) => `<script src="${cdn.origin}/freecell-teaser.js"></script>`;
const module = ({ cdn }) => `<script type="module" src="${cdn.origin}/module/freecell-teaser.js"></script>`;

const stateIs = (page, state, selector = 'freecell-teaser') =>
  eventually(async () => assert.deepEqual(await page.$eval(selector, (teaser) => teaser.state), state));
const textOf = (page) =>
  page.$eval('freecell-teaser >>> a', (link) => link.innerText.replace(/\s+/g, ' ').trim());
const showsCards = (page, position, selector = 'freecell-teaser') =>
  eventually(async () =>
    assert.deepEqual(
      await page.$$eval(`${selector} >>> [data-card]`, (cards) => cards.map(({ dataset }) => dataset.card)),
      drawBoard(position).match(/(?<=data-card=")\w\w/g),
    ),
  );

test('it follows a game in another tab and midnight, and creates no database', async () => {
  const site = await chromium.newSite();
  const listen = `<script>const heard = []; addEventListener('statechange', ({ target }) => heard.push(target.state.status))</script>`;
  const { page } = await chromium.openTab(
    site.addPage({ head: listen + module(site), body: tag('storage-key="ann"') }),
    NOON,
  );
  await stateIs(page, { date: TODAY, status: 'new', streak: 0 });
  await showsCards(page, deal(dailyDeal(TODAY)));
  assert.equal(await textOf(page), 'Daily FreeCell Tue, Jun 15 Play');
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);

  const { player } = await chromium.openTab(
    site.addPage({ body: '<freecell-game daily storage-key="ann"></freecell-game>' }),
    NOON,
  );
  await player.dealt();
  const [first, ...rest] = winningLine(dailyDeal(TODAY));
  await player.play([first]);
  await stateIs(page, { date: TODAY, status: 'begun', streak: 0 });
  assert.match(await textOf(page), /Continue$/);
  await player.play(rest);
  await stateIs(page, { date: TODAY, status: 'won', streak: 1 });
  assert.match(await textOf(page), /Solved 1 day in a row$/);

  await setTime(page, '2027-06-16T00:00:01Z');
  await page.bringToFront();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await stateIs(page, { date: '2027-06-16', status: 'new', streak: 1 });
  await showsCards(page, deal(dailyDeal('2027-06-16')));
  assert.deepEqual(await page.evaluate('heard'), ['new', 'begun', 'won', 'new']);

  assert.equal(
    await page.$eval('freecell-teaser', (teaser) => ((teaser.storageKey = 'bob'), teaser.state)),
    null,
  );
  await stateIs(page, { date: '2027-06-16', status: 'new', streak: 0 });
});

test('it takes rules, zone and schedule as the game does', async () => {
  const site = await chromium.newSite();
  const cases = [
    ['puzzle', TODAY, puzzle(dailyPuzzle(TODAY)).position],
    [
      'level="weekly" time-zone="Pacific/Auckland"',
      '2027-06-16',
      deal(dailyDeal('2027-06-16', { level: 'medium' })),
    ],
    [`variant="seahaven" schedule="${TODAY}:1" storage-key="None"`, TODAY, deal(1, { variant: 'seahaven' })],
    [`schedule="${TODAY}:11982"`, TODAY, deal(dailyDeal(TODAY))],
  ];
  const body = cases.map(([attributes], index) => tag(`id="t${index}" ${attributes}`)).join('');
  const { page } = await chromium.openTab(site.addPage({ head: script(site) + script(site), body }), NOON);
  for (const [index, [, date, position]] of cases.entries()) {
    await stateIs(page, { date, status: 'new', streak: 0 }, `#t${index}`);
    await showsCards(page, position, `#t${index}`);
  }
  assert.match(await textOf(page), /^FreeCell puzzle Tue, Jun 15 · Win in 4 Play$/);
});

test('it reads a database of the first format, and leaves it as it was', async () => {
  const site = await chromium.newSite();
  const stored = JSON.parse(
    readFileSync(new URL('../storage/stored-format-1.json', import.meta.url), 'utf8'),
  );
  const { page } = await chromium.openTab(site.addPage({ head: script(site), body: '' }));
  const keysAfter = (entries) =>
    page.evaluate(
      (entries) =>
        new Promise((resolve) => {
          const request = indexedDB.open('freecell-game', 1);
          request.onupgradeneeded = () => request.result.createObjectStore('entries');
          request.onsuccess = () => {
            const store = request.result.transaction('entries', 'readwrite').objectStore('entries');
            for (const [key, value] of Object.entries(entries)) store.put(value, key);
            store.getAllKeys().onsuccess = ({ target }) => resolve(target.result);
          };
        }),
      entries,
    );
  const before = await keysAfter(stored);
  await page.evaluate((html) => (document.body.innerHTML = html), tag());
  await until(() => page.$('freecell-teaser >>> [data-card]'));
  assert.ok(before.includes('records'));
  assert.deepEqual(await keysAfter({}), before);
});

test('it is a link for the keyboard and a screen reader, but only to http or https', async () => {
  const site = await chromium.newSite();
  const target = site.addFile('/cards', 'The game', { 'content-type': 'text/html' });
  const body = `<freecell-teaser href="javascript:alert(1)"></freecell-teaser>${tag()}`;
  const { page } = await chromium.openTab(site.addPage({ head: script(site), body }), NOON);
  await page.keyboard.press('Tab');
  const { children } = await page.accessibility.snapshot();
  const links = children.filter(({ role }) => role === 'link');
  assert.deepEqual(
    links.map(({ name }) => name),
    ['Daily FreeCell Tue, Jun 15 Play'],
  );
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  assert.equal(page.url(), target);
});

test('it holds its size before it loads, and its words fit at every size in every language', async () => {
  const site = await chromium.newSite();
  const sizes = [
    '',
    'width:300px;height:100px',
    'width:300px;height:180px',
    'width:300px;height:250px',
    'float:left',
  ];
  const body = sizes.map((style) => tag(`level="weekly" style="${style}"`)).join('');
  const head = `<link rel="stylesheet" href="${site.cdn.origin}/freecell-game.css">`;
  const { page } = await chromium.openTab(site.addPage({ head, body }), NOON);
  const boxes = () =>
    page.$$eval('freecell-teaser', (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const before = await boxes();
  assert.deepEqual([before[0].height, before.at(-1).width], [120, 300]);

  const { player } = await chromium.openTab(
    site.addPage({ body: '<freecell-game daily></freecell-game>' }),
    NOON,
  );
  await player.dealt();
  await player.play(winningLine(dailyDeal(TODAY)));
  await page.bringToFront();
  await page.addScriptTag({ url: `${site.cdn.origin}/freecell-teaser.js` });
  await until(() => page.$$eval('freecell-teaser', (all) => all.every(({ state }) => state?.streak)));
  assert.deepEqual(await boxes(), before);

  for (const lang of ['en', 'de', 'es', 'fr', 'pt', 'ja', 'zh', 'ar']) {
    if (lang !== 'en') await page.addScriptTag({ url: `${site.cdn.origin}/locales/${lang}.js` });
    await page.evaluate((lang) => (document.documentElement.lang = lang), lang);
    await until(() => page.$(`freecell-teaser >>> [lang=${lang}]`));
    const cutOff = await page.$$eval('freecell-teaser >>> .words > *', (lines) =>
      lines
        .filter((line) => {
          const [box, room] = [line, line.closest('a')].map((each) => each.getBoundingClientRect());
          const isOutside =
            box.top < room.top || box.bottom > room.bottom || box.left < room.left || box.right > room.right;
          return isOutside || line.scrollWidth > line.clientWidth;
        })
        .map(({ textContent }) => textContent),
    );
    assert.deepEqual(cutOff, [], lang);
  }
});

test('a host’s phrases reach it, on a page with no game and through the game’s script', async () => {
  const site = await chromium.newSite();
  const { page } = await chromium.openTab(site.addPage({ head: module(site), body: tag('lang="nl"') }), NOON);
  await stateIs(page, { date: TODAY, status: 'new', streak: 0 });
  const add = (tag, phrases) =>
    page.evaluate((tag, phrases) => customElements.get(tag).addPhrases('nl', phrases), tag, phrases);

  await add('freecell-teaser', { teaserActions: 'Speel|Ga verder|Opgelost' });
  await eventually(async () => assert.match(await textOf(page), /^Daily FreeCell di 15 jun.* Speel$/));
  await page.addScriptTag({ url: `${site.cdn.origin}/freecell-game.js` });
  await add('freecell-game', { teaserGame: 'FreeCell van de dag' });
  await eventually(async () => assert.match(await textOf(page), /^FreeCell van de dag .* Speel$/));
});

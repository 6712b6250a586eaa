import assert from 'node:assert/strict';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { writeServiceWorker } from '../../scripts/build/site.js';
import { dist } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { dailyDeal, dailyPuzzle } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt } from '../browser/support/date.js';
import { Player } from '../browser/support/player.js';
import { serve } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';
import { scratchFolder } from '../package/project.js';

const chromium = useChromium();
const site = join(dist, 'site');

const isControlled = (page) => until(() => page.evaluate(() => !!navigator.serviceWorker.controller));

async function opensPanel(player, name) {
  assert.ok(await player.call('openPanel', name), name);
  await eventually(async () => assert.match(await player.text('dialog'), /\w.{60}/s, name));
  await player.call('closePanel');
}

test('in a folder, the site can be installed, and after one visit all of it works with no network', async (context) => {
  const server = await serve(staticFiles({ '/fun/cards/': site }));
  context.after(server.close);
  const home = `${server.origin}/fun/cards/`;
  const first = await chromium.openTab(home, frozenAt('2027-06-15T12:00Z'));
  await isControlled(first.page);
  const session = await first.page.createCDPSession();
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  server.close();

  const TOMORROW = frozenAt('2027-06-16T12:00Z');
  const { page, player } = await chromium.openTab(`${home}?utm_source=mail`, TOMORROW);
  assert.equal((await player.dealt()).dealNumber, dailyDeal('2027-06-16'));
  assert.ok(await player.call('move', await player.call('hint')));
  for (const name of ['help', 'new', 'games', 'archive', 'records', 'settings'])
    await opensPanel(player, name);

  await page.goto(`${home}puzzle.html`);
  assert.equal((await player.dealt()).dealNumber, dailyPuzzle('2027-06-16'));
  await page.goto(`${home}solver.html?deal=617`);
  await until(() =>
    new Player(page, { selector: 'freecell-solver' }).run(({ status }) => status === 'solved'),
  );
  await page.goto(`${home}studio.html?show=teaser&lang=de`);
  await page.waitForSelector('.result img[alt^="Tägliches"]');
});

test('at a host’s root, the worker answers only for the site’s own files, and spares the host’s worker', async (context) => {
  const files = staticFiles({ '/': site });
  const server = await serve((request, response) => {
    if (request.url === '/theirs.js') response.writeHead(200, { 'content-type': 'text/javascript' }).end('');
    else if (/^\/(puzzle|news\/|news\/index\.html)$/.test(request.url))
      response.writeHead(200, { 'content-type': 'text/html' }).end('The host’s own');
    else files(request, response);
  });
  context.after(server.close);
  const { page } = await chromium.openTab(`${server.origin}/solver.html`);
  await isControlled(page);
  for (const path of ['/puzzle', '/news/', '/news/index.html', '/missing.html'])
    assert.equal((await page.goto(server.origin + path)).fromServiceWorker(), false, path);
  assert.equal((await page.goto(`${server.origin}/solver.html?a=1&b`)).fromServiceWorker(), true);

  await page.goto(`${server.origin}/news/`);
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.getRegistration()).unregister();
    await navigator.serviceWorker.register('/theirs.js');
  });
  await page.goto('about:blank');
  await page.evaluateOnNewDocument(() => {
    const { getRegistration } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = () => (window.outcome = 'registered');
    ServiceWorkerContainer.prototype.getRegistration = function () {
      return getRegistration.call(this).finally(() => setTimeout(() => (window.outcome ??= 'spared')));
    };
  });
  await page.goto(`${server.origin}/solver.html`);
  assert.equal(await until(() => page.evaluate(() => window.outcome)), 'spared');
});

test('a new version leaves an open game its files, and takes over once that tab has closed', async (context) => {
  const folder = scratchFolder();
  cpSync(site, folder, { recursive: true });
  const server = await serve(staticFiles({ '/': folder }));
  context.after(server.close);
  const old = await chromium.openTab(`${server.origin}/?deal=617`);
  await old.player.dealt();
  await old.player.play(['1a']);
  await isControlled(old.page);

  // The new version has another style sheet, and every chunk has another name.
  appendFileSync(join(folder, 'site.css'), ':root { --version: 2 }');
  const modules = readdirSync(join(folder, 'module'));
  const chunks = modules.filter((name) => !name.startsWith('freecell-'));
  const renamed = (text) =>
    text.replace(/[\w-]+\.js/g, (name) => (chunks.includes(name) ? `new-${name}` : name));
  for (const name of modules) {
    const code = readFileSync(join(folder, 'module', name), 'utf8');
    rmSync(join(folder, 'module', name));
    writeFileSync(join(folder, 'module', renamed(name)), renamed(code));
  }
  await writeServiceWorker(folder);
  await old.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await until(() => old.page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));

  const versionOf = (page) =>
    page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--version'));
  for (const name of ['records', 'settings', 'help']) await opensPanel(old.player, name);
  assert.equal(await versionOf(old.page), '');
  await old.page.close();

  const { player } = await eventually(async () => {
    const tab = await chromium.openTab(`${server.origin}/?deal=617`);
    if (await versionOf(tab.page)) return tab;
    await tab.page.close();
    throw new Error('The old version is still in charge.');
  });
  assert.deepEqual((await player.dealt()).moves, ['1a']);
});

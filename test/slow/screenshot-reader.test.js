// Real screenshots of our own game go to the solver's page, in each way that a page can get and run the reader.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { deal, solve } from '../../src/engine.ts';
import { formatCard } from '../../src/engine/rules/card.ts';
import { useChromium } from '../browser/support/chromium.js';
import { gameTag } from '../browser/support/site.js';
import { until } from '../browser/support/until.js';
import { tableOf } from '../engine/screenshots/assertions.js';

const chromium = useChromium();
const folder = mkdtempSync(join(tmpdir(), 'freecell-screenshots-'));
after(() => rmSync(folder, { recursive: true }));

const DEVICES = {
  phone: { viewport: { width: 390, height: 844, deviceScaleFactor: 2 }, theme: 'light', file: 'phone.png' },
  'phone on its side': {
    viewport: { width: 844, height: 390, deviceScaleFactor: 2 },
    theme: 'classic',
    file: 'side.png',
  },
  desktop: { viewport: { width: 1100, height: 800 }, theme: 'dark', file: 'desktop.jpeg' },
};

async function screenshotOn({ viewport, theme, file }) {
  const { page, player } = await chromium.open({
    body: gameTag(`deal-number="617" theme="${theme}"`),
    css: 'body { margin: 0 } freecell-game { height: 100vh }',
    prepare: (page) => page.setViewport(viewport),
  });
  await player.dealt();
  await player.play(solve(deal(617), { effort: 'quick' }).moves.slice(0, 15));
  await player.shows();
  const path = join(folder, file);
  await page.screenshot({ path });
  return { path, table: tableOf((await player.state()).board) };
}

const readerTag = ({ cdn }) => `<script src="${cdn.origin}/freecell-screenshots.js"></script>`;

async function openSolver(head, policy) {
  const site = await chromium.newSite();
  const headers = policy && { 'content-security-policy': policy };
  const url = site.addPage({ head: head(site), body: '<freecell-solver></freecell-solver>', headers });
  const tab = await chromium.openTab(url);
  // waitForSelector would miss an input that arrives late in a shadow root.
  return { ...tab, input: await until(() => tab.page.$('pierce/input[accept="image/*"]')) };
}

async function assertReads({ input }, { path, table }) {
  await input.uploadFile(path);
  const piles = await until(() =>
    input.evaluate((input) => input.parentElement.entry.proposal?.position?.piles),
  );
  assert.deepEqual(
    piles.slice(0, 8).map((pile) => pile.map(formatCard)),
    table.cascades,
  );
}

const workersIn = ({ page }) => page.evaluate(() => window.workers.length);

test('the split build fetches the reader only for a picture, and ends its worker afterwards', async () => {
  const picture = await screenshotOn(DEVICES.phone);
  const tab = await openSolver((site) => site.moduleTag);
  const hasFetched = () => tab.requests.some((url) => url.includes('screenshot-reader'));
  assert.equal(hasFetched(), false);
  await assertReads(tab, picture);
  assert.equal(hasFetched(), true);
  assert.equal(await workersIn(tab), 1);
  await until(() => !tab.page.workers().length);
});

test('the reader’s script may come first, and shares the solver’s one Trusted Types policy', async () => {
  const picture = await screenshotOn(DEVICES['phone on its side']);
  const policy = "require-trusted-types-for 'script'; trusted-types lit-html freecell-game";
  const tab = await openSolver((site) => readerTag(site) + site.scriptTag, policy);
  await assertReads(tab, picture);
  await tab.page.$eval('freecell-solver', (solver) => (solver.dealNumber = 1));
  await until(async () => (await workersIn(tab)) === 2);
  assert.deepEqual(await tab.page.evaluate(() => window.violations), []);
});

test('a page that forbids workers reads the picture itself', async () => {
  const picture = await screenshotOn(DEVICES.desktop);
  const tab = await openSolver((site) => site.scriptTag + readerTag(site), "worker-src 'none'");
  await assertReads(tab, picture);
  assert.deepEqual(await tab.page.evaluate(() => window.violations), ['worker-src']);
});

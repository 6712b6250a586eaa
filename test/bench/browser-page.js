import { DESKTOP } from '../browser/support/chromium.js';
import { Player } from '../browser/support/player.js';
import { startSite } from '../browser/support/site.js';
import { percentile } from './statistics.js';

export const PHONE = { width: 360, height: 740, deviceScaleFactor: 2 };

export const SLOWDOWN = 4;

export const ms = (value) => `${value.toFixed(value < 10 ? 1 : 0)} ms`;
export const median = (times) => ms(percentile(times, 0.5));
export const spread = (times, shares) => shares.map((share) => ms(percentile(times, share))).join(' / ');

export const ratioRow = (label, time, plainTime, aim) => [
  `  ${label}`,
  `${ms(time)}, ${(time / plainTime).toFixed(2)} times as long${aim ? ` (the aim is ${aim})` : ''}`,
];

/** Opens a page on a new site, so with empty storage, and closes both after `work`. */
export async function withTab(browser, { viewport = DESKTOP, slowdown = 1, network, page: content }, work) {
  const site = await startSite({ gzip: !!network });
  const page = await browser.newPage();
  try {
    await page.setViewport(viewport);
    await page.emulateCPUThrottling(slowdown);
    if (network) await page.emulateNetworkConditions(network);
    await page.goto(site.addPage(content?.(site)));
    return await work(page);
  } finally {
    await page.close();
    site.close();
  }
}

/** The same for a page with a game, once that is dealt. */
export const withPage = (browser, setup, work) =>
  withTab(browser, setup, async (page) => {
    const player = new Player(page);
    await player.dealt();
    return work(page, player);
  });

/** How Chromium's counters, such as `LayoutCount`, grow during `work`. */
export async function metricsDuring(page, work) {
  const before = await page.metrics();
  await work();
  const after = await page.metrics();
  return Object.fromEntries(Object.keys(after).map((name) => [name, after[name] - before[name]]));
}

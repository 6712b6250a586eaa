import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import puppeteer from 'puppeteer-core';
import { chromeOptions } from '../../../scripts/browser.js';
import { Player } from './player.js';
import { startSite } from './site.js';

export const DESKTOP = { width: 1100, height: 900 };

/** A name for this machine that, unlike localhost, is not a secure context. */
export const PLAIN_HOST = 'plain.test';

/** Without `motion` the browser prefers reduced motion, so that no test waits for cards to land. */
export const launchChromium = ({ motion = true, ...options } = {}) =>
  puppeteer.launch({
    ...chromeOptions([
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
      // Chromium draws only what is inside its window, whatever the viewport.
      '--window-size=1200,1100',
      motion ? '--force-prefers-no-reduced-motion' : '--force-prefers-reduced-motion',
    ]),
    defaultViewport: DESKTOP,
    // These limits only catch a hang: a busy machine must not fail a test.
    timeout: 180_000,
    protocolTimeout: 900_000,
    ...options,
  });

/** Runs in each document before its own scripts. */
function installSpies() {
  addEventListener('securitypolicyviolation', ({ effectiveDirective }) =>
    window.violations.push(effectiveDirective),
  );
  window.violations = [];
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      window.workers.push(this);
    }
  };
}

/**
 * Shares one Chromium among a file's tests. After each test its tabs are closed, and an uncaught error
 * in any of them fails it. The options are those of `launchChromium`, with `motion` off unless asked for.
 */
export function useChromium(options) {
  let browser;
  const sites = [];
  const tabs = [];

  before(async () => (browser = await launchChromium({ motion: false, ...options })));
  afterEach(async () => {
    const closing = tabs.splice(0);
    for (const { page } of closing) if (!page.isClosed()) await page.close();
    assert.deepEqual(
      closing.flatMap(({ errors }) => errors),
      [],
    );
  });
  after(async () => {
    await browser?.close();
    // Only now, so that no test is given the port, and with it the storage, of an earlier one.
    for (const site of sites) site.close();
  });

  return {
    async newSite() {
      const site = await startSite();
      sites.push(site);
      return site;
    },

    /** Opens a tab. `prepare` gets the page before it loads anything. */
    async openTab(url, prepare) {
      const page = await browser.newPage();
      const tab = { page, player: new Player(page), errors: [], requests: [] };
      tabs.push(tab);
      page.setDefaultTimeout(180_000);
      page.on('pageerror', (error) => tab.errors.push(error.stack ?? String(error)));
      page.on('error', (error) => tab.errors.push(String(error)));
      page.on('request', (request) => tab.requests.push(request.url()));
      await page.evaluateOnNewDocument(installSpies);
      await prepare?.(page);
      await page.goto(url, { timeout: 0 });
      return tab;
    },

    /** Opens a page, as `addPage` describes one, on a site of its own. */
    async open({ prepare, ...content } = {}) {
      const site = await this.newSite();
      const url = site.addPage(content);
      return { site, url, ...(await this.openTab(url, prepare)) };
    },
  };
}

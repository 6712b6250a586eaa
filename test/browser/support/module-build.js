import { gameTag } from './site.js';

const isFirstBoard = (url) => url.endsWith('/module/freecell-game.js');

/**
 * Opens a page with the module build. The parts beyond the first board that match `refused` fail to load, as
 * they would offline, until `reconnect`. `served` lists the files that were let through.
 */
export async function openModuleBuild(chromium, { body = gameTag(), refused = /./ } = {}) {
  const site = await chromium.newSite();
  const served = [];
  const tab = await chromium.openTab(site.addPage({ head: site.moduleTag, body }), async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) => {
      const url = request.url();
      if (!url.startsWith(site.cdn.origin)) return request.continue();
      if (!isFirstBoard(url) && refused?.test(url)) return request.abort();
      served.push(url);
      return request.continue();
    });
  });
  return { ...tab, served, reconnect: () => (refused = undefined) };
}

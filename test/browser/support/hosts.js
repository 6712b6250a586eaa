import assert from 'node:assert/strict';
import { test } from 'node:test';
import { boardAfter } from './lines.js';
import { cardSelector, pileSelector, Player } from './player.js';
import { eventually, until } from './until.js';

/** Waits until the card being carried lies squarely over a pile. */
export const hoversOver = (player, card, pile) =>
  eventually(async () => {
    const carried = await player.box(cardSelector(card));
    const target = await player.box(pileSelector(pile));
    const distance = Math.hypot(carried.x - target.x, carried.y - target.y);
    assert.ok(distance < 3, `${card} is ${distance} px from the pointer`);
  });

/** The whole width of the table, so that any error of scale shows. */
async function dragAcross(player) {
  await player.carry('TC', 'cell-1');
  await hoversOver(player, 'TC', 'cell-1');
  await player.page.mouse.up();
  await player.shows(boardAfter(1, ['8a']));
}

/**
 * One test for each host page. On all of them deal 1 must show, take a drag and give a hint, with no
 * error, violation or request. A host says what sets it apart:
 *
 * - `page(site)`: options for `addPage`, or an address
 * - `prepare(page, site)`: runs before the page loads
 * - `inFrame`: the game is in the page's iframe
 * - `first(tab)`: runs once the page has loaded
 * - `last(tab)`: runs after `8a` has been dragged and the hint has come
 * - `violations`: the directives that the host is expected to enforce
 * - `scriptTags`: how often the page includes the script, if not once
 * - `alsoLoads`: a pattern for other files that the page itself asks for
 */
export function testHosts(chromium, hosts) {
  for (const [name, host] of Object.entries(hosts)) {
    test(name, async (context) => {
      const site = await chromium.newSite();
      const content = await host.page?.(site, context);
      const url = typeof content === 'string' ? content : site.addPage(content);
      const tab = { site, url, ...(await chromium.openTab(url, (page) => host.prepare?.(page, site))) };
      const { page } = tab;
      if (host.inFrame) {
        const frame = await until(() => page.mainFrame().childFrames()[0]);
        tab.player = new Player(page, { frame });
      }
      const { player } = tab;

      await host.first?.(tab);
      await player.shows(boardAfter(1));
      await dragAcross(player);
      await player.takeHint();
      await host.last?.(tab);

      assert.deepEqual(await player.run(() => [...new Set(window.violations)]), host.violations ?? []);
      const isTheHosts = (address) => /\.html$|\/favicon\.ico$|\/freecell-game\.js$|^blob:/.test(address);
      assert.deepEqual(
        [...tab.requests, ...site.host.requests, ...site.cdn.requests].filter(
          (address) => !isTheHosts(address) && !host.alsoLoads?.test(address),
        ),
        [],
      );
      assert.ok(
        site.cdn.requests.filter((path) => path === '/freecell-game.js').length <= (host.scriptTags ?? 1),
      );
    });
  }
}

import { deal } from '../../src/engine/rules/deal.ts';
import { wanderingWin } from '../support/games.js';
import { ms, withPage } from './browser-page.js';
import { manyGames, timeTasks } from './browser-storage.js';

/** For each panel, what is on screen once it is of use, and once it is whole. */
const OF_USE = { records: 'dialog .figures', archive: '.days', games: '.games li', review: '.findings' };
const WHOLE = {
  records: '.chart:not(.stand-in *)',
  archive: '.days[aria-busy=false]',
  games: '.games[aria-busy=false]',
  review: '.findings [role=status] h3',
};

/** Runs in the page. Leaves there how long it took until the end of a frame with each of the selectors. */
async function openPanel(game, name, selectors) {
  const began = performance.now();
  game.openPanel(name);
  window.waits = [];
  for (const selector of selectors) {
    while (!game.shadowRoot.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    window.waits.push(performance.now() - began);
  }
}

async function timePanel(label, tab, player, name) {
  const { longest, total } = await timeTasks(tab, player, openPanel, name, [OF_USE[name], WHOLE[name]]);
  const times = [...(await tab.evaluate(() => window.waits)), total, longest];
  return [`${label}: shown / whole / main thread / longest block`, times.map(ms).join(' / ')];
}

/** Each list is opened just after a reload, when no older game has been read yet. */
export async function panels(browser) {
  const rows = [];
  for (const count of [20, 20_000]) {
    await withPage(browser, {}, async (tab, player) => {
      await player.call('importData', manyGames(count));
      for (const name of ['records', 'archive', 'games']) {
        await tab.reload();
        await player.shows();
        rows.push(await timePanel(`${name}, ${count} games`, tab, player, name));
      }
    });
  }
  for (const wanders of [10, 450]) {
    const moves = wanderingWin(deal(1), wanders);
    await withPage(browser, {}, async (tab, player) => {
      await player.play(moves);
      await player.shows();
      rows.push(await timePanel(`review, ${moves.length} moves`, tab, player, 'review'));
    });
  }
  return rows;
}

import { Player } from '../browser/support/player.js';
import { gameTag, serve, startSite } from '../browser/support/site.js';
import { AccountServer } from '../features/sync/account-server.js';
import { ms } from './browser-page.js';
import { manyGames, timeTasks } from './browser-storage.js';

/** Runs in the page. */
const sync = (game) =>
  new Promise((resolve, reject) => {
    game.addEventListener('sync', ({ detail: { error } }) => (error ? reject(new Error(error)) : resolve()));
    game.syncUrl = '/my/freecell';
  });

/** The first sync of a visit, by `sync-url`. Each row is a fresh visit, so that nothing has been read yet. */
async function syncingWith(browser, count) {
  const server = new AccountServer();
  server.write('ann', manyGames(count));
  const site = await startSite();
  const host = await serve((request, response) => {
    if (request.url !== '/') return server.handler(request, response);
    response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'reader=ann' });
    response.end(`<!doctype html>${site.scriptTag}${gameTag('deal-number="1" storage-key="ann"')}`);
  });
  const tab = await browser.newPage();
  const player = new Player(tab);
  const measure = async (label, moves = []) => {
    await tab.goto(host.origin);
    await player.dealt();
    await player.play(moves);
    const { longest, total } = await timeTasks(tab, player, sync);
    const games = count.toLocaleString('en');
    return [
      `${games} games, ${label}: longest block / in all`,
      `${ms(longest)} / ${ms(total)} (${server.news().join(', ')})`,
    ];
  };
  try {
    return [
      await measure('a new device’s sync'),
      await measure('a sync with nothing new'),
      await measure('a sync that sends a move', ['1a']),
    ];
  } finally {
    await tab.close();
    host.close();
    site.close();
  }
}

export const syncing = async (browser) => [
  ...(await syncingWith(browser, 20)),
  ...(await syncingWith(browser, 20_000)),
];

import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { gameTag } from '../browser/support/site.js';
import { ms, PHONE, ratioRow, SLOWDOWN, withTab } from './browser-page.js';
import { percentile } from './statistics.js';

const ROUNDS = Number(process.env.ROUNDS ?? 15);

/** Runs first in the page. Times from the start of navigation to the end of the first frame with 52 cards. */
function timeFirstBoard() {
  const { port1, port2 } = new MessageChannel();
  window.firstBoard = new Promise((resolve) => (port1.onmessage = () => resolve(performance.now())));
  requestAnimationFrame(function look() {
    const root = document.querySelector('freecell-game, lit-floor')?.shadowRoot;
    if (root?.querySelectorAll('[data-card]').length === 52) port2.postMessage(0);
    else requestAnimationFrame(look);
  });
}

const TIMER = `<script>(${timeFirstBoard})()</script>`;

const [{ text: floorScript }] = buildSync({
  entryPoints: [fileURLToPath(new URL('browser-floor.js', import.meta.url))],
  bundle: true,
  minify: true,
  write: false,
}).outputFiles;

function floor(site) {
  const url = site.addFile('/floor.js', floorScript, { 'content-type': 'text/javascript' });
  return { head: `${TIMER}<script src="${url}"></script>`, body: '<lit-floor></lit-floor>' };
}

const game = (attributes, tag) => (site) => ({ head: TIMER + site[tag], body: gameTag(attributes) });

const GAMES = [
  { label: 'a numbered deal', aim: 1.5, page: game('deal-number="617"', 'scriptTag') },
  { label: 'the daily', aim: 1.7, page: game('daily', 'scriptTag') },
  { label: 'a numbered deal, module build', aim: 1.5, page: game('deal-number="617"', 'moduleTag') },
  { label: 'the daily, module build', aim: 1.7, page: game('daily', 'moduleTag') },
];

/** First visits, with nothing cached or stored. The pages take turns, so that a busy moment slows them all. */
export async function firstBoard(browser) {
  const pages = [floor, ...GAMES.map(({ page }) => page)];
  const times = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      const setup = { viewport: PHONE, slowdown: SLOWDOWN, page };
      times[index].push(await withTab(browser, setup, (tab) => tab.evaluate(() => window.firstBoard)));
    }
  }
  const [least, ...medians] = times.map((each) => percentile(each, 0.5));
  return [
    [`First board, CPU / ${SLOWDOWN}, median of ${ROUNDS}: Lit, IndexedDB and 52 plain cards`, ms(least)],
    ...GAMES.map(({ label, aim }, index) => ratioRow(label, medians[index], least, aim)),
  ];
}

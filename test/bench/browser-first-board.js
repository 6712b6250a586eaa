import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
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
  const url = site.addFile('/floor.js', gzipSync(floorScript), {
    'content-type': 'text/javascript',
    'content-encoding': 'gzip',
  });
  return { head: `${TIMER}<script type="module" src="${url}"></script>`, body: '<lit-floor></lit-floor>' };
}

const game = (attributes, tag) => (site) => ({ head: TIMER + site[tag], body: gameTag(attributes) });

/** A Thursday, whose puzzle is of middling length. */
const PUZZLE = 'puzzle date="2027-01-07"';

/** The pages take turns, so that a busy moment slows them all. */
async function timeBesideFloor(browser, title, games, setup) {
  const pages = [floor, ...games.map(({ page }) => page)];
  const times = pages.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries()) {
      const whole = { ...setup, viewport: PHONE, slowdown: SLOWDOWN, page };
      times[index].push(await withTab(browser, whole, (tab) => tab.evaluate(() => window.firstBoard)));
    }
  }
  const [least, ...medians] = times.map((each) => percentile(each, 0.5));
  return [
    [`${title}, CPU / ${SLOWDOWN}, median of ${ROUNDS}: Lit, IndexedDB and 52 plain cards`, ms(least)],
    ...games.map(({ label, aim }, index) => ratioRow(label, medians[index], least, aim)),
  ];
}

/** First visits, with nothing cached or stored, on a network that costs nothing. */
export const firstBoard = (browser) =>
  timeBesideFloor(browser, 'First board', [
    { label: 'a numbered deal', page: game('deal-number="617"', 'moduleTag') },
    { label: 'the daily', page: game('daily', 'moduleTag') },
    { label: 'a numbered deal, one-file script', page: game('deal-number="617"', 'scriptTag') },
    { label: 'the daily, one-file script', page: game('daily', 'scriptTag') },
  ]);

/** The same on a slow phone's network, from one tag with no preload lines. */
export const slowNetwork = (browser) =>
  timeBesideFloor(
    browser,
    'First board, 150 ms and 1.6 Mbit/s',
    [
      { label: 'a numbered deal', aim: 1.6, page: game('deal-number="617"', 'moduleTag') },
      { label: 'the daily', aim: 1.9, page: game('daily', 'moduleTag') },
      { label: 'a puzzle', aim: 2.7, page: game(PUZZLE, 'moduleTag') },
      { label: 'the daily, one-file script', page: game('daily', 'scriptTag') },
    ],
    { network: { latency: 150, download: 200_000, upload: 100_000 } },
  );

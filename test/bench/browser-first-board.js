import { gameTag } from '../browser/support/site.js';
import { ms, PHONE, ratioRow, SLOWDOWN, withTab } from './browser-page.js';
import { percentile } from './statistics.js';

const ROUNDS = 15;

/** Runs first in the page. Times from the start of navigation to the end of the first frame with 52 cards. */
function timeFirstBoard() {
  const { port1, port2 } = new MessageChannel();
  window.firstBoard = new Promise((resolve) => (port1.onmessage = () => resolve(performance.now())));
  requestAnimationFrame(function look() {
    const root = document.querySelector('freecell-game')?.shadowRoot ?? document;
    if (root.querySelectorAll('[data-card]').length === 52) port2.postMessage(0);
    else requestAnimationFrame(look);
  });
}

const TIMER = `<script>(${timeFirstBoard})()</script>`;
const BOXES = Array.from({ length: 52 }, (_, card) => `<div data-card>${card}</div>`).join('');
const game = (attributes) => (site) => ({ head: TIMER + site.scriptTag, body: gameTag(attributes) });

const PAGES = {
  boxes: () => ({
    head: TIMER,
    css: 'div { float: left; width: 40px; height: 60px; border: 1px solid }',
    body: BOXES,
  }),
  numbered: game('deal-number="617"'),
  daily: game('daily'),
};

/** First visits, with nothing cached or stored. The pages take turns, so that a busy moment slows them all. */
export async function firstBoard(browser) {
  const times = { boxes: [], numbered: [], daily: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, page] of Object.entries(PAGES)) {
      const setup = { viewport: PHONE, slowdown: SLOWDOWN, page };
      times[name].push(await withTab(browser, setup, (tab) => tab.evaluate(() => window.firstBoard)));
    }
  }
  const [boxes, numbered, daily] = Object.values(times).map((each) => percentile(each, 0.5));
  return [
    [`First board, CPU / ${SLOWDOWN}, median of ${ROUNDS}: 52 plain boxes`, ms(boxes)],
    ratioRow('a numbered deal', numbered, boxes, 3),
    ratioRow('the daily', daily, boxes, 5),
  ];
}

import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { cardSelector, pileSelector } from '../browser/support/player.js';
import { handlingOf } from '../browser/support/screen.js';
import { gameTag } from '../browser/support/site.js';
import { metricsDuring, ms, PHONE, ratioRow, SLOWDOWN, withPage, withTab } from './browser-page.js';
import { percentile } from './statistics.js';

/** Each latency runs from an event's own timestamp to the first task after the next frame. */
function recordLatencies() {
  window.latencies = [];
  const record = ({ timeStamp, key }) =>
    key !== 'Control' &&
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.latencies.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  for (const type of ['pointerup', 'keydown']) addEventListener(type, record, true);
}

async function latenciesOf(page, act) {
  await page.evaluate(recordLatencies);
  await act();
  await sleep(300);
  return page.evaluate(() => window.latencies);
}

async function tap(page, { x, y }) {
  await page.mouse.click(x, y, { delay: 40 });
  await sleep(100);
}

/** The least that a page can do about a tap. */
function tapPlainButton(browser, setup) {
  const body = '<button style="width:300px;height:300px" onclick="this.textContent++">0</button>';
  return withTab(browser, { ...setup, page: () => ({ head: '', body }) }, (page) =>
    latenciesOf(page, async () => {
      for (let count = 0; count < 25; count++) await tap(page, { x: 50 + count, y: 50 });
    }),
  );
}

/** A whole game by tap-then-tap, with an undo and a redo by key after every fifth move. */
const playGame = (browser, setup, deal) =>
  withPage(browser, { ...setup, page: () => ({ body: gameTag(`deal-number="${deal}"`) }) }, (page, player) =>
    latenciesOf(page, async () => {
      for (const [index, move] of winningLine(deal).entries()) {
        const { card, pile } = handlingOf((await player.state()).board, move);
        await player.shows();
        for (const selector of [cardSelector(card), pileSelector(pile)]) {
          await tap(page, await player.grip(selector));
        }
        if (index % 5) continue;
        await page.keyboard.press('u');
        await sleep(150);
        await page.keyboard.down('Control');
        await page.keyboard.press('y');
        await page.keyboard.up('Control');
      }
      if ((await player.state()).status !== 'won') throw new Error(`Deal ${deal} was not won.`);
    }),
  );

/** The button is tapped before and after each game, so that a busy spell slows both. */
export async function inputToPaint(browser) {
  const rows = [];
  for (const [name, viewport, deal] of [
    ['phone', PHONE, 1],
    ['desktop', DESKTOP, 2],
  ]) {
    const setup = { viewport, slowdown: SLOWDOWN };
    const button = await tapPlainButton(browser, setup);
    const game = await playGame(browser, setup, deal);
    button.push(...(await tapPlainButton(browser, setup)));
    for (const [label, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
      const plain = percentile(button, share);
      rows.push(
        [`Input to paint, CPU / ${SLOWDOWN}, ${name}, ${label}: a plain button`, ms(plain)],
        ratioRow(`a game of ${game.length} inputs`, percentile(game, share), plain, 2.5),
      );
    }
  }
  return rows;
}

export const dragging = (browser) =>
  withPage(browser, { slowdown: SLOWDOWN }, async (page, player) => {
    const frames = 120;
    await player.shows();
    await player.carry('6S', 'cell-1');
    await sleep(300);
    const { LayoutCount, TaskDuration } = await metricsDuring(page, async () => {
      for (let frame = 0; frame < frames; frame++)
        await page.mouse.move(60 + frame * 8, 150 + (frame % 40) * 10);
    });
    return [
      [
        `Dragging for ${frames} frames, CPU / 4: layouts / work a frame`,
        `${LayoutCount} / ${ms((TaskDuration * 1000) / frames)}`,
      ],
    ];
  });

/** Counts what wakes the page. */
function countCallbacks() {
  window.callbacks = 0;
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const schedule = window[name];
    window[name] = (callback, ...rest) =>
      schedule((...args) => (window.callbacks++, callback(...args)), ...rest);
  }
}

export const idling = (browser) =>
  withPage(
    browser,
    {
      page: (site) => ({
        head: `<script>(${countCallbacks})()</script>${site.scriptTag}`,
        body: gameTag('daily'),
      }),
    },
    async (page, player) => {
      const watch = async (label) => {
        await sleep(3000);
        await page.evaluate(() => (window.callbacks = 0));
        await sleep(10_000);
        const counts = await player.run((game) => [window.callbacks, game.shadowRoot.getAnimations().length]);
        return [`Idle for 10 s, ${label}: callbacks / animations`, counts.join(' / ')];
      };
      const untouched = await watch('daily untouched');
      await player.play(['1a']);
      return [untouched, await watch('clock running')];
    },
  );

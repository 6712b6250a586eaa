import { setTimeout as sleep } from 'node:timers/promises';
import { DESKTOP } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { cardSelector, pileSelector } from '../browser/support/player.js';
import { handlingOf } from '../browser/support/screen.js';
import { gameTag } from '../browser/support/site.js';
import { metricsDuring, ms, PHONE, spread, withPage } from './browser-page.js';

const SLOWDOWN = 4;

/**
 * `latencies` run from an event's own timestamp to the first task after the next frame. `interactions` are
 * Chromium's Event Timing, which goes on to the screen, in steps of 8 ms, and leaves out those under 16 ms.
 */
function recordLatencies() {
  window.latencies = [];
  window.interactions = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) window.interactions[id] = Math.max(window.interactions[id] ?? 0, duration);
  }).observe({ type: 'event', durationThreshold: 16 });
  const record = ({ timeStamp, key }) =>
    key !== 'Control' &&
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.latencies.push(performance.now() - timeStamp);
      port2.postMessage(0);
    });
  for (const type of ['pointerup', 'keydown']) addEventListener(type, record, true);
}

async function latencyRows(page, name) {
  await sleep(1000);
  const [latencies, interactions] = await page.evaluate(() => {
    const reported = Object.values(window.interactions);
    return [
      window.latencies,
      [...reported, ...Array(performance.interactionCount - reported.length).fill(16)],
    ];
  });
  return [
    [
      `Input to next paint, ${name}: median / p95 / worst of ${latencies.length}`,
      spread(latencies, [0.5, 0.95, 1]),
    ],
    ['  by Event Timing', spread(interactions, [0.5, 0.95, 1])],
  ];
}

async function tap(page, { x, y }) {
  await page.mouse.click(x, y, { delay: 40 });
  await sleep(100);
}

/** What the machine takes for the least that a page can do, to read the other rows against. */
async function plainButton(page) {
  await page.setContent('<button style="width:300px;height:300px" onclick="this.textContent++">0</button>');
  await page.evaluate(recordLatencies);
  for (let count = 0; count < 100; count++) await tap(page, { x: 50 + count, y: 50 });
  return latencyRows(page, 'a plain button, CPU / 4');
}

/** Three whole games by tap-then-tap, with an undo and a redo by key after every fifth move. */
export async function inputToPaint(browser) {
  const rows = await withPage(browser, { slowdown: SLOWDOWN }, plainButton);
  for (const [name, setup] of Object.entries({
    'phone, CPU / 4': { viewport: PHONE, slowdown: SLOWDOWN },
    'desktop, CPU / 4': { viewport: DESKTOP, slowdown: SLOWDOWN },
    'phone, CPU / 4, reduced motion': { viewport: PHONE, slowdown: SLOWDOWN, motion: 'reduce' },
    'desktop, full speed': { viewport: DESKTOP },
  })) {
    const measured = await withPage(browser, setup, async (page, player) => {
      if (setup.motion)
        await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: setup.motion }]);
      await page.evaluate(recordLatencies);
      for (const deal of [1, 2, 3]) {
        await player.call('newGame', deal);
        for (const [index, move] of winningLine(deal).entries()) {
          await player.shows();
          const { card, pile } = handlingOf((await player.state()).board, move);
          for (const selector of [cardSelector(card), pileSelector(pile)])
            await tap(page, await player.grip(selector));
          if (index % 5) continue;
          await page.keyboard.press('u');
          await sleep(150);
          await page.keyboard.down('Control');
          await page.keyboard.press('y');
          await page.keyboard.up('Control');
        }
        if ((await player.state()).status !== 'won') throw new Error(`Deal ${deal} was not won.`);
      }
      return latencyRows(page, name);
    });
    rows.push(...measured);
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

import { deal, formatBoard } from '../../src/engine.ts';
import { until } from '../browser/support/until.js';
import { spread, withPage, withTab } from './browser-page.js';
import { range } from './statistics.js';

const LONG_PROOF = 2852003;

export const hints = (browser) =>
  withPage(browser, {}, async (_, player) => {
    const times = [];
    for (let number = 1; number <= 100; number++) {
      await player.call('newGame', number);
      await player.shows();
      times.push(
        await player.run(async (game) => {
          const began = performance.now();
          await game.hint();
          return performance.now() - began;
        }),
      );
    }
    return [['First hint of deals 1-100: median / worst', spread(times, [0.5, 1])]];
  });

/** A cancel is a message, so it waits as long as these do. */
function timeMessages() {
  globalThis.waits = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: sentAt }) => {
    globalThis.waits.push(performance.now() - sentAt);
    port2.postMessage(performance.now());
  };
  port2.postMessage(performance.now());
}

export async function cancelling(browser) {
  const rows = [];
  for (const hasWorker of [true, false]) {
    const headers = hasWorker ? {} : { 'content-security-policy': "worker-src 'none'" };
    await withPage(browser, { page: () => ({ headers }) }, async (page, player) => {
      await player.call('hint');
      await player.call('newGame', LONG_PROOF);
      await player.shows();
      const thread = hasWorker ? await until(() => page.workers()[0]) : page;
      await thread.evaluate(timeMessages);
      await player.call('hint');
      // The shortest waits are from before and after the search.
      const waits = await thread.evaluate(() => globalThis.waits.filter((wait) => wait > 2));
      rows.push([
        `A cancel's wait in a long proof, ${hasWorker ? 'worker' : 'main thread'}: median / p99 / worst`,
        spread(waits, [0.5, 0.99, 1]),
      ]);
    });
  }
  return rows;
}

/** Runs in the page. Sets properties, and times the `solve` event that follows, and the longest task until then. */
async function timeSolver(properties) {
  const solver = document.querySelector('freecell-solver');
  const tasks = [0];
  const observer = new PerformanceObserver((list) =>
    tasks.push(...list.getEntries().map((task) => task.duration)),
  );
  observer.observe({ type: 'longtask' });
  const began = performance.now();
  await new Promise((resolve) => {
    solver.addEventListener('solve', resolve, { once: true });
    Object.assign(solver, { board: null, dealNumber: null, ...properties });
  });
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = performance.now() - began;
  tasks.push(...observer.takeRecords().map((task) => task.duration));
  observer.disconnect();
  return { time, longest: Math.max(...tasks) };
}

/** From a request on the solver's page to the frame with its answer. A task is long from 50 ms. */
export function solverPage(browser) {
  const numbers = range(500_001, 500_010);
  const requests = {
    'a deal': numbers.map((dealNumber) => ({ dealNumber })),
    'a pasted board': numbers.map((number) => ({ board: formatBoard(deal(number + 10)) })),
    'a lost deal': [11982, 146692, 186216].map((dealNumber) => ({ dealNumber })),
  };
  return withTab(browser, { page: () => ({ body: '<freecell-solver></freecell-solver>' }) }, async (page) => {
    const rows = [];
    for (const [name, each] of Object.entries(requests)) {
      const results = [];
      for (const properties of each) results.push(await page.evaluate(timeSolver, properties));
      const times = results.map(({ time }) => time);
      const longest = Math.max(...results.map((result) => result.longest));
      rows.push([
        `The solver's page, ${name}: median / worst; longest task`,
        `${spread(times, [0.5, 1])}; ${longest ? `${longest} ms` : 'under 50 ms'}`,
      ]);
    }
    return rows;
  });
}

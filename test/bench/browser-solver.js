import { until } from '../browser/support/until.js';
import { spread, withPage } from './browser-page.js';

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

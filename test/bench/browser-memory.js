import { execFileSync } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { deal } from '../../src/engine/rules/deal.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { withPage } from './browser-page.js';

/** Proving that its par is the shortest win fills the large tables. */
const DEAL = 2;

/** The resident memory of the browser's pages, workers included, and the CPU time that they have used. */
async function usageOf(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  const sizes = execFileSync('ps', ['-o', 'rss=', '-p', pages.map(({ id }) => id).join()], {
    encoding: 'utf8',
  });
  return {
    megabytes: Math.round(Math.max(...sizes.trim().split(/\s+/)) / 1024),
    cpuSeconds: pages.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  };
}

/** The page's memory around the proof that follows an unaided win in par. */
export async function proofMemory(browser) {
  const { moves } = solve(deal(DEAL), { effort: 'best' });
  const rows = [];
  for (const isCancelled of [false, true]) {
    await withPage(browser, {}, async (_, player) => {
      await player.call('newGame', DEAL);
      await player.play(moves);
      const before = await usageOf(browser);
      let peak = before.megabytes;
      for (let last = before, isBusy = true; isBusy;) {
        await setTimeout(1000);
        const now = await usageOf(browser);
        peak = Math.max(peak, now.megabytes);
        isBusy = now.cpuSeconds - last.cpuSeconds > 0.03 && !(isCancelled && peak > before.megabytes + 100);
        last = now;
      }
      if (isCancelled) await player.call('newGame', DEAL + 1);
      await setTimeout(3000);
      rows.push([
        `Memory with a proof that ${isCancelled ? 'is cancelled' : 'ends'}: before / peak / 3 s after`,
        `${before.megabytes} / ${peak} / ${(await usageOf(browser)).megabytes} MB`,
      ]);
    });
  }
  return rows;
}

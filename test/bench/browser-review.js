import { setTimeout } from 'node:timers/promises';
import { KnownWins } from '../../src/engine/coach/known-wins.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { playLine } from '../../src/engine/rules/step.ts';
import { wanderingWin } from '../support/games.js';
import { ms, withPage } from './browser-page.js';

/** Of all the browser's processes, so the worker's searches and the drawing both count. */
async function cpuMs(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

async function runReview(player) {
  await player.call('openPanel', 'review');
  // In short calls, since the browser's protocol gives up on one that takes minutes.
  while (!(await player.run((game) => !!game.shadowRoot.querySelector('.findings [role=status] h3')))) {
    await setTimeout(200);
  }
}

/** Wins of deal 1 that wander first. A position that comes again is not searched, so only different ones count. */
export async function review(browser) {
  const rows = [];
  for (const wanders of [50, 1000, 5000]) {
    const moves = wanderingWin(deal(1), wanders);
    const positions = new Set(new KnownWins().add(deal(1), playLine(deal(1), moves).steps)).size;
    await withPage(browser, {}, async (page, player) => {
      await player.play(moves);
      await player.shows();
      // Par and its proof are searched for after a win, and must not count.
      for (let before = 0, now; (now = await cpuMs(browser)) - before > 50; before = now)
        await setTimeout(1000);
      const before = await cpuMs(browser);
      await runReview(player);
      const time = (await cpuMs(browser)) - before;
      rows.push([
        `Review of ${moves.length} moves, ${positions} different positions: CPU time a position`,
        ms(time / positions),
      ]);
    });
  }
  return rows;
}

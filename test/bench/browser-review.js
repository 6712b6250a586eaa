import { KnownWins } from '../../src/game/coach/known-wins.ts';
import { deal } from '../../src/rules/deal.ts';
import { playLine } from '../../src/rules/step.ts';
import { wanderingWin } from '../support/games.js';
import { metricsDuring, ms, withPage } from './browser-page.js';

async function timeReview(game) {
  await game.updateComplete;
  const button = (label) =>
    [...game.shadowRoot.querySelectorAll('button')].find((item) => item.textContent.trim() === label);
  const began = performance.now();
  button('Review game').click();
  do await new Promise((resolve) => setTimeout(resolve, 100));
  while (game.shadowRoot.querySelector('.findings .title'));
  return performance.now() - began;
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
      let time;
      const { TaskDuration } = await metricsDuring(page, async () => (time = await player.run(timeReview)));
      rows.push([
        `Review of ${moves.length} moves, ${positions} positions: time a position / of it, main thread`,
        `${ms(time / positions)} / ${ms((1000 * TaskDuration) / positions)}`,
      ]);
    });
  }
  return rows;
}

import { dailyCandidates } from '../../src/game/deals/candidates.ts';
import { dayAt, formatDay, startOf } from '../../src/game/deals/day.ts';
import { deal, solve } from '../../src/engine.ts';
import { gameTag } from '../browser/support/site.js';
import { median, withPage } from './browser-page.js';

const LOADS = 15;

/** Goes before the script: times from the script's arrival to the frame after the cards are in the page. */
function timeFirstBoard() {
  window.firstBoard = new Promise((resolve) =>
    addEventListener('deal', () =>
      requestAnimationFrame(() =>
        setTimeout(() => {
          const script = performance
            .getEntriesByType('resource')
            .find(({ name }) => name.endsWith('freecell-game.js'));
          resolve(performance.now() - script.responseEnd);
        }),
      ),
    ),
  );
}

const timedPage = (attributes) => (site) => ({
  head: `<script>(${timeFirstBoard})()</script>${site.scriptTag}`,
  body: gameTag(attributes),
});

/** Results of the right size and shape. All share one line of moves, since nothing here opens them. */
function pastResults(days) {
  const { moves } = solve(deal(1), { effort: 'quick' });
  const today = dayAt(Date.now());
  // There are not yet thirty years of dailies, so the rest lie ahead of today.
  return Array.from({ length: days + 2 }, (_, day) => day)
    .filter((day) => day !== today && day !== today - 1)
    .map((day) => ({
      ...{ id: `past${day}`, dealNumber: dailyCandidates(day)[0], date: formatDay(day), board: null },
      ...{ moves: moves.join(' '), moveCount: moves.length, hints: 0, undos: 0, solverMoves: 33 },
      ...{
        startedAt: startOf(day),
        savedAt: startOf(day),
        onDay: true,
        chosen: false,
        elapsedMs: 200_000,
        paused: false,
      },
    }));
}

const storeResults = (results) =>
  new Promise((resolve) => {
    indexedDB.open('freecell-game').onsuccess = ({ target }) => {
      const transaction = target.result.transaction('entries', 'readwrite');
      for (const result of results) transaction.objectStore('entries').put(result, `result/${result.date}`);
      transaction.oncomplete = () => resolve();
    };
  });

/** A move, its render and its write: a read queued behind the write ends when that has. */
async function timeMoves(game) {
  const database = await new Promise(
    (resolve) => (indexedDB.open('freecell-game').onsuccess = ({ target }) => resolve(target.result)),
  );
  const times = [];
  game.move('1a');
  for (let count = 0; count < 100; count++) {
    const began = performance.now();
    game.move(count % 2 ? 'ba' : 'ab');
    await new Promise(
      (resolve) =>
        (database.transaction('entries').objectStore('entries').get('records').onsuccess = resolve),
    );
    times.push(performance.now() - began);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

export async function thirtyYears(browser) {
  const rows = [];
  for (const [label, results] of Object.entries({
    'no dailies': [],
    '30 years of dailies': pastResults(10_958),
  })) {
    await withPage(browser, { page: timedPage('daily') }, async (page, player) => {
      await page.evaluate(storeResults, results);
      const starts = [];
      for (let load = 0; load < LOADS; load++) {
        await page.reload();
        starts.push(await page.evaluate(() => window.firstBoard));
      }
      const moves = await player.run(timeMoves);
      rows.push([`With ${label} stored: start-up / a move, saved`, [starts, moves].map(median).join(' / ')]);
    });
  }
  return rows;
}

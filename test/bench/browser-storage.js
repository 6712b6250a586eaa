import { deal, solve } from '../../src/engine.ts';
import { gameTag } from '../browser/support/site.js';
import { ms, withPage } from './browser-page.js';
import { percentile } from './statistics.js';

const GAMES = 20_000;
const ROUNDS = 15;

/** Goes before the script: times from navigation to the frame after the cards are in the page. */
function timeFirstBoard() {
  window.firstBoard = new Promise((resolve) =>
    addEventListener('deal', () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))),
  );
}

const page = (site) => ({ head: `<script>(${timeFirstBoard})()</script>${site.scriptTag}`, body: gameTag() });

/** Real games of 500 deals, four in five of them won, an hour apart. */
function manyGames() {
  const lines = Array.from({ length: 500 }, (_, index) => solve(deal(index + 2), { effort: 'quick' }).moves);
  const games = Array.from({ length: GAMES }, (_, index) => {
    const line = lines[index % lines.length];
    const time = Date.now() - (index + 1) * 3_600_000;
    return {
      ...{ id: `game-${index}`, variant: 'freecell', cells: 4, dealNumber: (index % lines.length) + 2 },
      ...(index % 5 ? { status: 'won', moves: line } : { status: 'unfinished', moves: line.slice(0, 9) }),
      ...{ startedAt: time, playedAt: time, dealtStamp: time, playedStamp: time, elapsedMs: 200_000 },
    };
  });
  return JSON.stringify({ format: 2, games });
}

/** A move, its render and its write: a read queued behind the write ends when that has. */
async function timeMoves(game) {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('freecell-game'));
  const times = [];
  if (!game.state.moveCount) game.move('1a');
  for (let count = 0; count < 20; count++) {
    const began = performance.now();
    if (!game.move(count % 2 ? 'ba' : 'ab')) throw new Error('The move was refused.');
    await resultOf(database.transaction('entries').objectStore('entries').get('none'));
    times.push(performance.now() - began);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

const timed = async (work) => {
  const began = performance.now();
  await work();
  return ms(performance.now() - began);
};

/** Two sites take turns, one with no games stored and one with many. */
export const manyStored = (browser) =>
  withPage(browser, { page }, (...empty) =>
    withPage(browser, { page }, async (...full) => {
      const text = manyGames();
      const importing = await timed(() => full[1].call('importData', text));
      const exporting = await timed(() => full[1].run(async (game) => (await game.exportData()).length));
      const sites = [empty, full].map(([tab, player]) => ({ tab, player, starts: [], moves: [] }));
      for (let round = 0; round < ROUNDS; round++) {
        for (const { tab, player, starts, moves } of sites) {
          await tab.bringToFront();
          await tab.reload();
          starts.push(await tab.evaluate(() => window.firstBoard));
          moves.push(...(await player.run(timeMoves)));
        }
      }
      const { played } = await full[1].stats();
      if (played !== GAMES + 1) throw new Error(`${played} games were counted, not ${GAMES + 1}.`);
      const compare = (measure) => {
        const [none, many] = sites.map((site) => percentile(site[measure], 0.5));
        return `${ms(none)} / ${ms(many)} / ${(many / none).toFixed(2)}`;
      };
      return [
        ['First board: no games stored / 20,000 / ratio', compare('starts')],
        ['A move, saved: no games stored / 20,000 / ratio', compare('moves')],
        ['20,000 games: import / export', `${importing} / ${exporting}`],
      ];
    }),
  );

import { deal, solve } from '../../src/engine.ts';
import { gameTag } from '../browser/support/site.js';
import { begun, textOf, times } from '../storage/samples.js';
import { median, ms, withPage } from './browser-page.js';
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

let lines;

/** Real games of 500 deals, four in five of them won, an hour apart. */
function manyGames(count) {
  lines ??= times(500, (index) => solve(deal(index + 2), { effort: 'quick' }).moves);
  const games = Array.from({ length: count }, (_, index) => {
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
      const text = manyGames(GAMES);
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

/** The processor time of the page's longest task, and of them all, while `work` runs there. */
async function timeTasks(tab, player, work) {
  await tab.tracing.start({
    categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await tab.evaluate(() => void performance.mark('work'));
  await player.run(work);
  const { traceEvents } = JSON.parse(Buffer.from(await tab.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'work');
  const tasks = traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .map(({ tdur = 0 }) => tdur / 1000);
  return { longest: tasks.reduce((a, b) => Math.max(a, b)), total: tasks.reduce((a, b) => a + b) };
}

async function timeSync(tab, player, text) {
  await tab.evaluate((text) => void (window.text = text), text);
  return timeTasks(tab, player, async (game) => {
    await game.importData(window.text);
    await game.exportData();
  });
}

const syncRow = (label, times) => [
  `${label}: longest block / in all`,
  `${ms(Math.max(...times.map(({ longest }) => longest)))} / ${median(times.map(({ total }) => total))}`,
];

/** Import and export as a syncing host does them, on a new device, after a reload, and again and again. */
export const syncing = (browser) =>
  withPage(browser, {}, async (tab, player) => {
    const first = await timeSync(tab, player, manyGames(5000));
    await tab.reload();
    await player.dealt();
    const reloaded = await timeSync(tab, player, await player.call('exportData'));
    const later = [];
    for (let count = 1; count <= 5; count++) {
      const data = JSON.parse(await player.call('exportData'));
      data.games.push({ ...data.games[0], id: `new-${count}`, playedStamp: Date.now() });
      later.push(await timeSync(tab, player, JSON.stringify(data)));
    }
    return [
      syncRow('5,000 games, all new to the device', [first]),
      syncRow('5,000 games, the first sync of a visit', [reloaded]),
      syncRow('5,000 games, a sync that brings one more', later),
    ];
  });

/** Runs in the page. Sixty restarts are enough to include a compaction. */
async function restartSixtyTimes(game) {
  for (let count = 0; count < 60; count++) {
    game.restart();
    await game.ready;
    if (!game.move('1a')) throw new Error('The move was refused.');
    await new Promise((resolve) => setTimeout(resolve));
  }
}

export async function restarts(browser) {
  const means = [];
  for (const tries of [60, 600, 2400]) {
    const text = textOf(times(tries, (index) => begun(index, { dealNumber: 1, restarted: true })));
    await withPage(browser, {}, async (tab, player) => {
      await player.call('importData', text);
      means.push(ms((await timeTasks(tab, player, restartSixtyTimes)).total / 60));
    });
  }
  return [['A restart and a move, saved, after 60 / 600 / 2,400 tries of the deal', means.join(' / ')]];
}

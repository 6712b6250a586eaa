import { deal, solve } from '../../src/engine.ts';
import { gameTag } from '../browser/support/site.js';
import { begun, textOf, times } from '../storage/samples.js';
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

let lines;

/** Real games of 500 deals, four in five of them won, an hour apart. */
export function manyGames(count) {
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
  return JSON.stringify({ format: 3, games });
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
export async function timeTasks(tab, player, work, ...values) {
  await tab.tracing.start({
    categories: ['-*', 'disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await tab.evaluate(() => void performance.mark('work'));
  await player.run(work, ...values);
  const { traceEvents } = JSON.parse(Buffer.from(await tab.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'work');
  const tasks = traceEvents
    .filter((event) => event.name === 'RunTask' && event.pid === pid && event.tid === tid)
    .map(({ tdur = 0 }) => tdur / 1000);
  return { longest: tasks.reduce((a, b) => Math.max(a, b)), total: tasks.reduce((a, b) => a + b) };
}

/** These run in the page. The text is put there beforehand, since handing it over is itself a long task. */
const importText = (game) => game.importData(window.text);
const exportText = async (game) => void (await game.exportData()).at(-1);

/** The panel is taken to be complete once it has not changed for three seconds. */
async function openPanel(game, name) {
  game.openPanel(name);
  const text = () => game.shadowRoot.querySelector('dialog')?.textContent;
  for (let last = null; last !== text(); await new Promise((resolve) => setTimeout(resolve, 3000)))
    last = text();
}

/** Waits for a compaction: by beginning games, or with `isUpgrade`, by leaving a summary as an earlier release did. */
async function awaitCompaction(game, isUpgrade) {
  const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await resultOf(indexedDB.open('freecell-game'));
  const entries = (mode) => database.transaction('entries', mode).objectStore('entries');
  const summary = () => resultOf(entries().get('2/summary'));
  const outdated = { ...(await summary()), tally: {} };
  if (isUpgrade) await resultOf(entries('readwrite').put(outdated, '2/summary'));
  const first = JSON.stringify(await summary());
  if (isUpgrade) new BroadcastChannel('freecell-game').postMessage([]);
  for (let number = 1000; JSON.stringify(await summary()) === first; number++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    if (isUpgrade) continue;
    game.newGame(number);
    await game.ready;
    game.move('1a');
  }
}

/** Each thing that goes through all the games, each on a fresh visit, so that it has to read them first. */
export const longTasks = (browser) =>
  withPage(browser, {}, async (tab, player) => {
    const rows = [];
    const measure = async (label, text, ...work) => {
      await tab.reload();
      await player.dealt();
      await tab.evaluate((text) => void (window.text = text), text);
      const { longest, total } = await timeTasks(tab, player, ...work);
      rows.push([`20,000 games, ${label}: longest block / in all`, `${ms(longest)} / ${ms(total)}`]);
    };
    await measure('an import of them all', manyGames(GAMES), importText);
    await measure('an export', '', exportText);
    const data = JSON.parse(await player.call('exportData'));
    data.games.push({ ...data.games[0], id: 'new', playedStamp: Date.now() });
    await measure('an import that brings one more', JSON.stringify(data), importText);
    await measure('My games', '', openPanel, 'games');
    await measure('Records', '', openPanel, 'records');
    await measure('new games up to a compaction', '', awaitCompaction, false);
    await measure('a summary that must be made anew', '', awaitCompaction, true);
    return rows;
  });

/** By how many kB the page's heap grows with each of `count` rounds, in each half, after a tenth as many to warm up. */
async function growthPerRound(tab, count, runRounds) {
  await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const session = await tab.createCDPSession();
  const sizes = [];
  let done = 0;
  for (const rounds of [count / 10, count / 2, count / 2]) {
    await runRounds(times(rounds, () => done++));
    await session.send('HeapProfiler.collectGarbage');
    sizes.push((await session.send('Runtime.getHeapUsage')).usedSize);
  }
  return [1, 2].map((half) => `${((sizes[half] - sizes[half - 1]) / 500 / count).toFixed(1)} kB`).join(' / ');
}

/** Runs in the page. Every game is drawn into the page, but only some are painted, which saves minutes. */
async function playDeals(game, deals) {
  for (const [number, moves] of deals) {
    game.newGame(number);
    await game.ready;
    for (const move of moves) if (!game.move(move)) throw new Error('The move was refused.');
    await game.updateComplete;
    if (number % 20 === 0) await new Promise((resolve) => setTimeout(resolve, 100));
  }
  await game.exportData();
}

/** Runs in the page: begins a game, exports, and takes the export in again with one more game. */
async function syncOften(game, rounds) {
  for (const round of rounds) {
    game.newGame(1000 + round);
    await game.ready;
    game.move('1a');
    const data = JSON.parse(await game.exportData());
    data.games.push({ ...data.games[0], id: `new-${round}`, playedStamp: Date.now() });
    await game.importData(JSON.stringify(data));
  }
}

export async function heap(browser) {
  const movesOf = (number) => (number % 10 ? ['1a'] : solve(deal(number), { effort: 'quick' }).moves);
  const playing = await withPage(browser, {}, (tab, player) =>
    growthPerRound(tab, 1000, (rounds) =>
      player.run(
        playDeals,
        rounds.map((round) => [round + 2, movesOf(round + 2)]),
      ),
    ),
  );
  const syncing = await withPage(browser, {}, async (tab, player) => {
    await player.call('importData', manyGames(2000));
    return growthPerRound(tab, 100, (rounds) => player.run(syncOften, rounds));
  });
  return [
    ['Heap growth a game, over 1,000 deals with one in ten won: first half / second', playing],
    ['Heap growth a sync, over 100 that each add two games to 2,000: first half / second', syncing],
  ];
}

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

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { dist } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { dailyDeal, dailyPuzzle, deal, formatBoard, puzzle, replay, solve } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt } from '../browser/support/date.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { readScreen } from '../browser/support/screen.js';
import { serve } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();
const servers = [];
after(() => servers.forEach((server) => server.close()));

const TODAY = '2027-06-15';

async function openSite(path) {
  const server = await serve(staticFiles({ '/': join(dist, 'site') }));
  servers.push(server);
  const tab = await chromium.openTab(server.origin + path, frozenAt(`${TODAY}T12:00Z`));
  return { ...tab, solver: new Player(tab.page, { selector: 'freecell-solver' }) };
}

const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
const reaches = (solver, status) =>
  eventually(async () => assert.equal(await solver.run((solver) => solver.status), status));

async function followResultLink(page, text) {
  const link = await page.waitForSelector('[slot=result]', { visible: true });
  await eventually(async () => assert.equal(await link.evaluate(({ textContent }) => textContent), text));
  await follow(page, '[slot=result]');
}

test("winning today's game leads to today's puzzle, and solving that leads back", async () => {
  const { page, player } = await openSite('/');
  const [first, ...rest] = winningLine(dailyDeal(TODAY));
  await player.shows(boardAfter(dailyDeal(TODAY)));
  await player.drag(first);
  await player.play(rest);
  await followResultLink(page, 'Next: today’s puzzle');

  assert.equal((await player.dealt()).dealNumber, dailyPuzzle(TODAY));
  await player.play(solve(puzzle(dailyPuzzle(TODAY)).position, { effort: 'shortest' }).moves);
  await followResultLink(page, 'Your result in today’s game');
  const { dealNumber, status } = await player.dealt();
  assert.deepEqual([dealNumber, status], [dailyDeal(TODAY), 'won']);
  await followResultLink(page, 'Your result in today’s puzzle');
});

test("the player's theme goes on to the solver, from its first frame and past a reload", async () => {
  const { page, player, solver } = await openSite('/?deal=1');
  await player.dealt();
  await player.call('openPanel', 'settings');
  const { x, y } = await player.grip('input[data-theme=contrast]');
  await page.mouse.click(x, y + 10);
  await until(() => page.$eval('#solver-link', ({ search }) => search.includes('theme=contrast')));
  await player.call('closePanel');
  await page.evaluateOnNewDocument(() => {
    window.themes = new Set();
    indexedDB.open = () => window.themes.add('a database was opened');
    (function look() {
      const table = document.querySelector('freecell-solver')?.shadowRoot?.querySelector('[part~=table]');
      if (table) window.themes.add(table.dataset.theme);
      requestAnimationFrame(look);
    })();
  });
  for (const arrive of [() => follow(page, '#solver-link'), () => page.reload()]) {
    await arrive();
    await reaches(solver, 'solved');
    await solver.press('Next');
    assert.deepEqual(await page.evaluate(() => [...window.themes]), ['contrast']);
  }
});

test('on a phone, upright or on its side, every button and link of the first screen is in sight', async () => {
  for (const [path, element] of [
    ['/', 'player'],
    ['/puzzle.html', 'player'],
    ['/solver.html?deal=1', 'solver'],
  ]) {
    const tab = await openSite(path);
    await (element === 'solver' ? reaches(tab.solver, 'solved') : tab.player.dealt());
    for (const [width, height] of [
      [667, 300],
      [568, 320],
      [320, 568],
    ]) {
      await tab.page.setViewport({ width, height });
      const cutOff = ({ shadowRoot }) =>
        [
          ...shadowRoot.querySelectorAll('[part~=table], [part~=toolbar] button, [data-card]'),
          ...document.querySelectorAll('nav a'),
        ]
          .filter((each) => each.checkVisibility())
          .filter((each) => {
            const { left, top, right, bottom } = each.getBoundingClientRect();
            return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
          })
          .map(({ textContent }) => textContent.trim().slice(0, 30));
      await eventually(async () =>
        assert.deepEqual(await tab[element].run(cutOff), [], `${path} at ${width}`),
      );
    }
  }
});

test('links lead from the page to a deal, to its solution and back', async () => {
  const { page, player, solver } = await openSite('/');
  await player.dealt();
  await follow(page, 'a[href="?deal=617"]');
  await player.shows(boardAfter(617));
  assert.equal((await player.state()).date, null);

  await follow(page, '#solver-link');
  await reaches(solver, 'solved');
  const moves = await solver.run((solver) => solver.moves);
  assert.ok(replay(deal(617), moves).won);
  await solver.shows(boardAfter(617));
  await solver.press('Next');
  await solver.shows(boardAfter(617, moves.slice(0, 1)));

  await follow(page, '#game-link');
  await player.shows(boardAfter(617));
});

test('the address opens past dailies but not future ones', async () => {
  assert.equal((await (await openSite('/?date=2027-06-01')).player.dealt()).date, '2027-06-01');
  assert.equal((await (await openSite('/?date=2027-06-16')).player.dealt()).date, TODAY);
});

test('after a daily of another level and a reload, the daily is the same as before', async () => {
  const { page, player } = await openSite('/');
  await player.dealt();
  await player.call('openPanel', 'new');
  await until(() => page.$('freecell-game >>> select[aria-label=Level]'));
  await page.select('freecell-game >>> select[aria-label=Level]', 'Easy');
  await player.press('Today’s daily');
  await until(async () => (await player.state()).level === 'easy');
  await player.press('Daily');
  await until(async () => (await player.dealt()).level === null);
  await player.call('newGame', 24);
  await page.reload();
  assert.equal((await player.dealt()).dealNumber, dailyDeal(TODAY));
});

test('the solver link keeps the rules of the game', async () => {
  const { page, player } = await openSite('/?deal=1&variant=bakers');
  await player.dealt();
  await player.call('newGame', 24);
  assert.match(await page.$eval('#solver-link', ({ href }) => href), /\?deal=24&variant=bakers$/);
});

test("the page leads to today's puzzle", async () => {
  const { page, player } = await openSite('/');
  await follow(page, '#puzzle-link');
  const { dealNumber, winIn } = await player.dealt();
  assert.deepEqual([dealNumber, winIn], [dailyPuzzle(TODAY), puzzle(dealNumber).winIn]);
});

test('the solver link of a game under way opens the position reached', async () => {
  const { page, player, solver } = await openSite('/?deal=617');
  await player.dealt();
  await player.play(['1a']);
  await follow(page, '#solver-link');
  await reaches(solver, 'solved');
  await solver.shows(boardAfter(617, ['1a']));
});

test('a bad deal in the address is named', async () => {
  const { player } = await openSite('/?deal=12abc');
  await eventually(async () => assert.match(await player.message(), /12abc/));
});

test('the solver page proves deal 11982 unwinnable', async () => {
  const { solver } = await openSite('/solver.html?deal=11982');
  await reaches(solver, 'unsolvable');
  assert.match(await solver.message(), /Cannot be won/);
});

test('the solver page puts a typed deal in its address', async () => {
  const { page, solver } = await openSite('/solver.html');
  await reaches(solver, 'idle');
  await (await until(() => page.$('freecell-solver >>> textarea'))).type('24\n');
  await reaches(solver, 'solved');
  await until(() => page.url().endsWith('/solver.html?deal=24'));
});

test('the solver page comes back with its board, rules and step after a reload', async () => {
  const { page, solver } = await openSite('/solver.html?cells=5');
  const start = deal(24, { cells: 5 });
  await (await until(() => page.$('freecell-solver >>> textarea'))).focus();
  await page.keyboard.sendCharacter(formatBoard(start));
  await solver.press('Solve');
  await reaches(solver, 'solved');
  await solver.press('Next');
  await solver.press('Next');
  const seen = () => solver.run(({ moves, step }) => ({ moves, step }));
  const before = await seen();
  await page.reload();
  await eventually(async () => assert.deepEqual(await seen(), { ...before, step: 2 }));
  assert.ok(replay(start, before.moves).won);
  assert.deepEqual([...new URL(page.url()).searchParams.keys()], ['board', 'cells', 'step']);
});

test('the solver page comes back with the shortest win that it found, at the same step', async () => {
  const { page, solver } = await openSite('/solver.html?deal=1');
  await reaches(solver, 'solved');
  const seen = async () => ({
    ...(await solver.run(({ moves, step }) => ({ moves, step }))),
    said: await solver.message(),
  });
  const first = await seen();
  await solver.press('Find the shortest');
  await solver.run((element) => new Promise((resolve) => element.addEventListener('solve', () => resolve())));
  assert.ok((await seen()).moves.length < first.moves.length);
  await solver.press('Next');
  const before = await seen();
  await page.reload();
  await eventually(async () => assert.deepEqual(await seen(), before));
});

test('the solver page comes back in the middle of a run that is played one card at a time', async () => {
  const { page, solver } = await openSite('/solver.html?deal=1');
  await reaches(solver, 'solved');
  await solver.run(async (element) => {
    const rows = [...element.shadowRoot.querySelectorAll('.moves .button')];
    element.step = rows.findIndex((row) => row.querySelector('[data-run]'));
  });
  await page.click('freecell-solver >>> .move-options input');
  await solver.press('Next');
  await until(() => page.url().endsWith('&view=cards.1'));
  const seen = async () => [(await solver.run(readScreen)).piles, await solver.text('.moves')];
  const before = await seen();
  await page.reload();
  await eventually(async () => assert.deepEqual(await seen(), before));
});

test('a board with no solution to show is scaled to fill the paper, and stays on it', async () => {
  const { page, solver } = await openSite('/solver.html?deal=11982');
  await reaches(solver, 'unsolvable');
  await page.emulateMediaType('print');
  const filled = await solver.run(({ shadowRoot }) => {
    const [room, board] = ['freecell-table', '.layout'].map((name) => shadowRoot.querySelector(name));
    const { width, height } = room.getBoundingClientRect();
    const { scale } = getComputedStyle(board);
    const sizeOf = (side) => scale * board.style.getPropertyValue(`--table-${side}`);
    return Math.max(sizeOf('width') / width, sizeOf('height') / height);
  });
  assert.ok(filled > 0.9 && filled <= 1.001, String(filled));
});

test("the solver page opens a link to a friend's game, and prints every move of it on white", async () => {
  const moves = winningLine(617);
  const { page, solver } = await openSite(`/solver.html?deal=617&replay=${moves.join('+')}&step=3`);
  await solver.shows(boardAfter(617, moves.slice(0, 3)));
  await page.emulateMediaType('print');
  const printed = await solver.run(({ shadowRoot }) => {
    const shown = (selector) =>
      [...shadowRoot.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const [paper] = shown('[part~=table]');
    const isOnPaper = (each) => each.getBoundingClientRect().bottom <= paper.getBoundingClientRect().bottom;
    return {
      background: getComputedStyle(paper).backgroundColor,
      cards: shown('.printed-board .card-chip').length,
      moves: shown('.moves .print-only')
        .filter(isOnPaper)
        .map(({ textContent }) => textContent),
    };
  });
  assert.deepEqual(printed, { background: 'rgb(255, 255, 255)', cards: 52, moves });
});

test('on a phone both pages show the whole table without scrolling', async () => {
  for (const [path, element] of [
    ['/?deal=1', 'player'],
    ['/solver.html?deal=1', 'solver'],
  ]) {
    const tab = await openSite(path);
    await tab.page.setViewport({ width: 360, height: 740 });
    await tab[element].shows(boardAfter(1));
    assert.ok((await tab[element].box('[part~=table]')).bottom <= 740, path);
    assert.equal(await tab.page.evaluate(() => document.documentElement.scrollWidth), 360, path);
  }
});

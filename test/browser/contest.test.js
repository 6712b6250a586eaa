import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, mock, test } from 'node:test';
import { dailyDeal } from '../../src/engine.ts';
import { useChromium } from './support/chromium.js';
import { frozenAt } from './support/date.js';
import { boardAfter, winningLine } from './support/lines.js';
import { eventually, until } from './support/until.js';

// Half past midnight in London, on a day with an editor's pick. In UTC it is still the day before.
const NOW = '2027-06-20T23:30Z';
const [YESTERDAY, TODAY, TOMORROW] = ['2027-06-20', '2027-06-21', '2027-06-22'];
const PICK = 6182;

const chromium = useChromium();
let server;
let origin;

before(async () => {
  mock.timers.enable({ apis: ['Date'], now: Date.parse(NOW) });
  process.env.PORT = '0';
  ({ server } = await import('../../examples/contest/server.js'));
  if (!server.listening) await once(server, 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
after(() => server.close().closeAllConnections());

const enter = async (entry) =>
  (await fetch(`${origin}/entries`, { method: 'POST', body: JSON.stringify(entry) })).json();
const winOn = (date) => ({ name: 'Reader', date, moves: winningLine(dailyDeal(date)) });
const texts = (page, selector) => page.$$eval(selector, (all) => all.map((each) => each.textContent));

test('the server refuses all but a win of an open day’s deal', async () => {
  const win = { name: 'Reader', date: TODAY, moves: winningLine(PICK) };
  for (const [entry, reason] of [
    [{ ...win, moves: win.moves.slice(0, -1) }, /do not win/],
    [winOn(TODAY), /^Move \d+/],
    [winOn(TOMORROW), /not open/],
    [winOn('2027-06-19'), /not open/],
    [{ ...win, name: ' ' }, /Give a name/],
    [{ ...win, name: 'n'.repeat(25) }, /Give a name/],
    [{ ...win, moves: '1a '.repeat(100_000) }, /too long/],
  ]) {
    assert.match((await enter(entry)).error, reason);
  }
  assert.deepEqual(await (await fetch(`${origin}/entries?date=${TODAY}`)).json(), []);
});

test('the server counts the moves itself, keeps a name’s best, and gives a tie to the earlier', async () => {
  const win = winOn(YESTERDAY);
  const moveCount = win.moves.length;
  assert.deepEqual(await enter({ ...win, moveCount: 1 }), { name: 'Reader', moveCount, place: 1 });
  assert.equal((await enter({ ...win, name: 'Another' })).place, 2);
  assert.equal((await enter({ ...win, name: ' Reader ' })).place, 1);
  assert.equal((await (await fetch(`${origin}/entries?date=${YESTERDAY}`)).json()).length, 2);
});

test('a reader on a phone plays the editor’s pick, enters the win and shares it', async () => {
  const { page, player } = await chromium.openTab(origin, async (page) => {
    await frozenAt(NOW)(page);
    await page.setViewport({ width: 360, height: 740 });
    await page.evaluateOnNewDocument(() => (navigator.share = async ({ text }) => (window.shared = text)));
  });
  const [first, ...rest] = winningLine(PICK);
  const disabled = () => texts(page, '.tools [aria-disabled=true]');
  await player.shows(boardAfter(PICK));
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.deepEqual(await disabled(), ['Undo', 'Redo']);
  await player.drag(first);
  await page.keyboard.press('h');
  await page.click('#undo');
  assert.deepEqual(await disabled(), ['Undo']);
  await page.click('#redo');

  await player.play(rest);
  assert.equal((await player.state()).hints, 0);
  await player.box('h2', 'All home!');
  await page.click('#entry input');
  await page.keyboard.type('<b>nun</b>\n');
  const row = `<b>nun</b>${rest.length + 1} moves`;
  await eventually(async () => assert.deepEqual(await texts(page, '[slot=result] li'), [row]));

  await player.press('Challenge a friend');
  const shared = await until(() => page.evaluate(() => window.shared));
  assert.match(shared, /^Can you beat me.*\nThe Patience Prize, 21 Jun.*1 undo/s);
});

test('a shared link opens a past day, and not one to come', async () => {
  for (const [date, expected] of [
    [YESTERDAY, YESTERDAY],
    [TOMORROW, TODAY],
  ]) {
    const { player } = await chromium.openTab(`${origin}/?date=${date}`, frozenAt(NOW));
    assert.equal((await player.dealt()).date, expected);
  }
});

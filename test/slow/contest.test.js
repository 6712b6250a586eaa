import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, mock, test } from 'node:test';
import { dailyDeal } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt } from '../browser/support/date.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { eventually, until } from '../browser/support/until.js';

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

/** Each reader's cookie, as their browser would keep it. */
const cookies = new Map();

async function fetchAs(reader, path, { headers, ...options } = {}) {
  if (!cookies.has(reader))
    cookies.set(reader, (await fetch(origin)).headers.get('set-cookie').split(';')[0]);
  return fetch(origin + path, { ...options, headers: { ...headers, cookie: cookies.get(reader) } });
}

const enter = async (entry, reader = entry?.name?.trim?.()) =>
  (await fetchAs(reader, '/entries', { method: 'POST', body: JSON.stringify(entry) })).json();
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
    ...['\u200b', '\u3164\u2060', '\u2800', '\u0301', 7].map((name) => [{ ...win, name }, /Give a name/]),
    [null, /^That is not an entry/],
    [undefined, /^That is not an entry/],
    [{ ...win, moves: undefined }, /list of moves/],
    [{ ...win, moves: [null] }, /list of moves/],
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

test('a name is its first reader’s, however it is spelt, and an answer says whose entry it gives', async () => {
  const win = { ...winOn(YESTERDAY), name: 'Ann' };
  const { place } = await enter(win);
  for (const name of ['Ann', 'ANN', 'A\u200bnn']) {
    assert.match((await enter({ ...win, name }, 'another')).error, /name is taken/);
  }
  assert.deepEqual(await enter(win), { name: 'Ann', moveCount: win.moves.length, place, isEarlier: true });
  const [leader] = await (await fetch(`${origin}/entries?date=${YESTERDAY}`)).json();
  assert.deepEqual(Object.keys(leader), ['name', 'moveCount']);
});

test('the server keeps each reader’s games, by the protocol of sync-url', async () => {
  const keyOf = async (reader) => /storage-key="(.+?)"/.exec(await (await fetchAs(reader, '/')).text())[1];
  const [ann, bob] = [await keyOf('Ann'), await keyOf('Bob')];
  const ask = (reader, key, headers, body) =>
    fetchAs(reader, '/games', {
      method: body ? 'PUT' : 'GET',
      headers: { 'Freecell-Key': key, ...headers },
      body,
    });
  const etag = (await ask('Ann', ann, { 'If-None-Match': '*' }, 'first')).headers.get('etag');
  const answers = [
    await ask('Bob', ann),
    await ask('Bob', bob),
    await ask('Ann', ann, { 'If-None-Match': '*' }, 'second'),
    await ask('Ann', ann, { 'If-Match': etag }, 'x'.repeat(5_000_001)),
    await ask('Ann', ann, { 'If-None-Match': etag }),
    await ask('Ann', ann, { 'If-Match': etag }, 'second'),
    await ask('Ann', ann, { 'If-Match': etag }, 'third'),
    await ask('Ann', ann, { 'If-None-Match': etag }),
  ];
  assert.deepEqual(
    answers.map(({ status }) => status),
    [409, 404, 412, 413, 304, 204, 412, 200],
  );
  assert.equal(await answers.at(-1).text(), 'second');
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
  await page.keyboard.type('<b>nun</b>');
  await page.$eval('#entry button', (button) => (button.click(), button.click()));
  const row = `<b>nun</b>${rest.length + 1} moves`;
  await eventually(async () => assert.deepEqual(await texts(page, '[slot=result] li'), [row]));

  assert.match((await texts(page, '#verdict'))[0], /^Checked: you are number 1 /);

  await player.press('Challenge a friend');
  const shared = await until(() => page.evaluate(() => window.shared));
  assert.match(shared, /^Can you beat me.*\nThe Patience Prize, 21 Jun.*1 undo/s);

  await page.reload();
  await page.locator('#entry input').fill('Another name');
  await page.click('#entry button');
  const onePlace = `Each reader has one place. Yours is number 1, as <b>nun</b>, with ${rest.length + 1} moves.`;
  await eventually(async () => assert.deepEqual(await texts(page, '#verdict'), [onePlace]));
  assert.deepEqual(await texts(page, 'aside .leaders li'), [row]);
});

/** Whether all of an element is on the screen, with nothing over its middle. */
const isInSight = (page, selector) =>
  page.$eval(selector, (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const isUncovered = document.elementFromPoint((left + right) / 2, (top + bottom) / 2) === element;
    return isUncovered && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1;
  });

test('a win can be entered after midnight and a reload, with the form and its error in sight', async () => {
  // Under another name, the site has none of the earlier tests' games.
  const address = origin.replace('127.0.0.1', 'localhost');
  const { page, player } = await chromium.openTab(address, frozenAt('2027-06-20T22:58Z'));
  const { moves } = winOn(YESTERDAY);
  await eventually(async () => assert.equal((await player.dealt()).date, YESTERDAY));
  await player.play(moves);
  await enter({ ...winOn(YESTERDAY), name: 'Taken' });
  await page.type('#entry input', 'Taken\n');
  await eventually(async () => assert.match((await texts(page, '#verdict'))[0], /name is taken/));
  for (const [width, height] of [
    [375, 553],
    [300, 280],
  ]) {
    await page.setViewport({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of ['#entry input', '#entry button', '#verdict']) {
      assert.ok(await isInSight(page, part), `${part} is out of sight at ${width} x ${height}`);
    }
  }

  await frozenAt(NOW)(page);
  await page.reload();
  assert.equal((await player.dealt()).date, TODAY);
  await until(() => isInSight(page, '#entry input'));
  await page.type('#entry input', 'Night owl\n');
  const checked = new RegExp(`^Checked: you are number \\d for 20 Jun 2027, with ${moves.length} moves`);
  await eventually(async () => assert.match((await texts(page, '#verdict'))[0], checked));
  await page.reload();
  await player.dealt();
  assert.equal(await page.$eval('#entry', ({ hidden }) => hidden), true);
});

test('a shared link opens a past day, and not one to come', async () => {
  for (const [date, expected] of [
    [YESTERDAY, YESTERDAY],
    [TOMORROW, TODAY],
  ]) {
    const { player } = await chromium.openTab(`${origin}/#freecell=${date}`, frozenAt(NOW));
    assert.equal((await player.dealt()).date, expected);
  }
});

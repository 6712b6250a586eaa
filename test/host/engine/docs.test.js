import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dailyDeal, deal, formatBoard, parseBoard, replay, solve } from '../../../src/engine.js';
import { slowOnly } from '../../support/suite.js';

const slowTest = slowOnly(test);

const page = readFileSync(new URL('../../../docs/engine.md', import.meta.url), 'utf8');
const blocks = (language) =>
  [...page.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

function load(snippet) {
  const code = snippet.replace('freecell-game/engine', new URL('../../../src/engine.ts', import.meta.url));
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const isServer = (snippet) => snippet.includes('createServer');

slowTest('the snippets print what their comments say', async (t) => {
  const printed = [];
  t.mock.method(console, 'log', (value) => printed.push(`${value}`));
  for (const snippet of blocks('js').filter((snippet) => !isServer(snippet))) await load(snippet);
  const promised = [...page.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((match) => match[1]);
  assert.notEqual(promised.length, 0);
  assert.deepEqual(printed, promised);
});

test('both boards are deal 1 after 6a 6b', () => {
  const expected = formatBoard(replay(deal(1), '6a 6b').position);
  assert.deepEqual(
    blocks('board').map((text) => formatBoard(parseBoard(text))),
    [expected, expected],
  );
});

/** Starts the server with other values for some of its constants, and returns a way to send it a claim. */
async function startServer(t, constants = {}) {
  process.env.PORT = '0';
  const snippet = blocks('js')
    .find(isServer)
    .replace(/^const (\w+) = .*/gm, (line, name) =>
      name in constants ? `const ${name} = ${JSON.stringify(constants[name])};` : line,
    );
  const { server } = await load(snippet);
  t.after(() => server.close());
  if (!server.listening) await once(server, 'listening');
  return async (detail) => {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(detail) });
    return `${response.status} ${await response.text()}`;
  };
}

const winOf = (date, number, rules) => ({
  date,
  moves: solve(deal(number, rules), { effort: 'quick' }).moves,
});

test('the server accepts a real daily win and nothing else', async (t) => {
  const claim = await startServer(t);
  const winOn = (date) => winOf(date, dailyDeal(date));

  const { date, moves } = winOn('2024-02-29');
  assert.equal(
    await claim({ date, moves, moveCount: 1 }),
    `200 {"date":"${date}","moveCount":${moves.length}}`,
  );
  assert.match(await claim({ date, moves: moves.slice(0, -1) }), /^400 .*do not win/);
  assert.match(await claim({ date: '2024-03-01', moves }), /^400 .*Move \d+/);
  for (let again = 0; again < 2; again++) {
    assert.match(await claim({ date, moves: '1a '.repeat(100_000) }), /^400 .*too long/);
  }
  assert.match(await claim({ date: null, moves }), /^400 .*not a real date/);
  assert.match(await claim(winOn('9999-12-31')), /^400 .*has not begun/);
});

test('the server follows a zone and a schedule', async (t) => {
  const SCHEDULE = { '2026-12-31': 11982, '2027-01-01': 617 };
  const claim = await startServer(t, { TIME_ZONE: 'Pacific/Auckland', SCHEDULE });
  t.mock.timers.enable({ apis: ['Date'], now: Date.parse('2026-12-31T10:59Z') });
  assert.match(await claim(winOf('2027-01-01', 617)), /^400 .*has not begun/);
  t.mock.timers.tick(60_000);
  assert.match(await claim(winOf('2027-01-01', 617)), /^200/);
  assert.match(await claim(winOf('2027-01-01', dailyDeal('2027-01-01'))), /^400 .*Move \d+/);
  for (const date of ['2026-12-30', '2026-12-31']) {
    assert.match(await claim(winOf(date, dailyDeal(date))), /^200/, date);
  }
});

for (const constants of [{ RULES: { variant: 'bakers', cells: 5 } }, { LEVEL: 'hard' }]) {
  test(`the server takes only the daily of ${JSON.stringify(constants)}`, async (t) => {
    const { RULES, LEVEL } = constants;
    const claim = await startServer(t, constants);
    const date = '2024-02-29';
    assert.match(await claim(winOf(date, dailyDeal(date, { ...RULES, level: LEVEL }), RULES)), /^200/);
    assert.match(await claim(winOf(date, dailyDeal(date))), /^400 .*Move \d+/);
  });
}

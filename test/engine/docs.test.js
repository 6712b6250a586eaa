import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { dailyDeal, deal, formatBoard, parseBoard, replay, solve } from '../../src/engine.js';

const page = readFileSync(new URL('../../docs/engine.md', import.meta.url), 'utf8');
const blocks = (language) =>
  [...page.matchAll(/^```(\w+)\r?\n(.*?)^```/gms)]
    .filter((match) => match[1] === language)
    .map((match) => match[2]);

function load(snippet) {
  const code = snippet.replace('freecell-game/engine', new URL('../../src/engine.ts', import.meta.url));
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

const isServer = (snippet) => snippet.includes('createServer');

test('the snippets print what their comments say', async (t) => {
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

test('the server accepts a real daily win and nothing else', async (t) => {
  process.env.PORT = '0';
  const { server } = await load(blocks('js').find(isServer));
  t.after(() => server.close());
  if (!server.listening) await once(server, 'listening');
  async function claim(detail) {
    const url = `http://127.0.0.1:${server.address().port}/`;
    const response = await fetch(url, { method: 'POST', body: JSON.stringify(detail) });
    return `${response.status} ${await response.text()}`;
  }
  const winOn = (date) => ({ date, moves: solve(deal(dailyDeal(date)), { effort: 'quick' }).moves });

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

// Serves the contest's page, its leaderboard and its readers' saved games. Start it with `npm run contest`.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Leaderboard, Refusal } from './leaderboard.js';
import { readBody } from './read-body.js';
import { signIn } from './sign-in.js';
import { answerSync } from './sync.js';

const LONGEST_BODY = 100_000;
const FILES = new Map([
  ['/', ['./index.html', 'text/html']],
  ['/paper.css', ['./paper.css', 'text/css']],
  ['/page.js', ['./page.js', 'text/javascript']],
  ['/entry.js', ['./entry.js', 'text/javascript']],
  ['/reader.js', ['./reader.js', 'text/javascript']],
  ['/rules.js', ['./rules.js', 'text/javascript']],
  ['/dist/freecell-game.js', ['../../dist/freecell-game.js', 'text/javascript']],
  ['/dist/freecell-game.css', ['../../dist/freecell-game.css', 'text/css']],
]);

const leaderboard = new Leaderboard();

async function readEntry(request) {
  const body = await readBody(request, LONGEST_BODY);
  if (body === undefined) throw new Refusal('The entry is too long.');
  try {
    const { name, date, moves } = JSON.parse(body);
    return { name, date, moves };
  } catch {
    throw new Refusal('That is not an entry.');
  }
}

const typed = (type) => ({ 'content-type': `${type}; charset=utf-8` });
const json = (status, value) => [status, typed('application/json'), JSON.stringify(value)];

async function answer(request, reader) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (pathname === '/games') return answerSync(request, reader);
  if (pathname === '/entries') {
    const isEntry = request.method === 'POST';
    return json(
      200,
      isEntry
        ? leaderboard.enter(reader, await readEntry(request))
        : leaderboard.top(searchParams.get('date')),
    );
  }
  if (!FILES.has(pathname)) return json(404, { error: 'Not found.' });
  const [file, type] = FILES.get(pathname);
  const text = await readFile(new URL(file, import.meta.url), 'utf8');
  return [200, typed(type), pathname === '/' ? text.replace('{{reader}}', reader) : text];
}

function apologise(error) {
  if (error instanceof Refusal) return json(400, { error: error.message });
  console.error(error);
  return json(500, { error: 'The puzzle desk has a fault. Please try again later.' });
}

export const server = createServer(async (request, response) => {
  const [status, headers, body] = await answer(request, signIn(request, response)).catch(apologise);
  response.writeHead(status, { 'cache-control': 'private, no-store', ...headers });
  response.end(body);
}).listen(process.env.PORT || 8080, '127.0.0.1', () =>
  console.log(`The contest is at http://localhost:${server.address().port}/`),
);

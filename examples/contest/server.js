// Serves the contest's page and its leaderboard. Start it with `npm run contest`.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Leaderboard, Refusal } from './leaderboard.js';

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
  let body = '';
  // Read to the end, however long: leaving the loop early would break the connection.
  for await (const chunk of request.setEncoding('utf8')) {
    if (body.length <= LONGEST_BODY) body += chunk;
  }
  if (body.length > LONGEST_BODY) throw new Refusal('The entry is too long.');
  try {
    const { name, reader, date, moves } = JSON.parse(body);
    return { name, reader, date, moves };
  } catch {
    throw new Refusal('That is not an entry.');
  }
}

const json = (status, value) => [status, 'application/json', JSON.stringify(value)];

async function answer(request) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost');
  if (pathname === '/entries') {
    const isEntry = request.method === 'POST';
    return json(
      200,
      isEntry ? leaderboard.enter(await readEntry(request)) : leaderboard.top(searchParams.get('date')),
    );
  }
  if (!FILES.has(pathname)) return json(404, { error: 'Not found.' });
  const [file, type] = FILES.get(pathname);
  return [200, type, await readFile(new URL(file, import.meta.url))];
}

function apologise(error) {
  if (error instanceof Refusal) return json(400, { error: error.message });
  console.error(error);
  return json(500, { error: 'The puzzle desk has a fault. Please try again later.' });
}

export const server = createServer(async (request, response) => {
  const [status, type, body] = await answer(request).catch(apologise);
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-cache' });
  response.end(body);
}).listen(process.env.PORT || 8080, '127.0.0.1', () =>
  console.log(`The contest is at http://localhost:${server.address().port}/`),
);

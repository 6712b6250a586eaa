import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addGuestGames, hasGuestGames, settleGuestGames } from '../../../src/features/sync/guest-games.ts';
import { until } from '../../browser/support/until.js';
import { createDevice, idle, MINUTE, SECOND } from '../../game/rig.js';
import { begun, openLibrary, solvedPuzzle, textOf, times, win } from '../../storage/samples.js';
import { startServer, visit } from './visit.js';

const idsOn = (server, reader) => server.gamesOf(reader).map(({ id }) => id);

test('wins, unfinished games, puzzles and erasures reach another device', async (context) => {
  const server = await startServer(context);
  const key = 'Änn & co/1';
  const phone = await visit(server, createDevice(), key);
  assert.deepEqual(server.news(), ['GET 404']);
  for (const sample of [win(1), begun(2), solvedPuzzle(3)]) await phone.save(sample);
  assert.equal(await phone.afterWaiting(SECOND), null);
  assert.deepEqual(server.conditions, [undefined, '*']);
  assert.deepEqual(server.news(), ['GET 404', 'PUT 204']);

  const laptop = await visit(server, createDevice(), key);
  assert.deepEqual(server.news(), ['GET 200']);
  assert.equal(await laptop.library.exportData(), await phone.library.exportData());
  assert.equal((await laptop.library.ofKind('puzzle').list()).length, 1);

  await laptop.library.erase((await laptop.library.list()).find(({ won }) => won));
  await laptop.afterWaiting(SECOND);
  assert.deepEqual(server.conditions, [undefined, '"1"']);
  await phone.wake();
  assert.deepEqual(await phone.ids(), ['game-2']);
});

test('with nothing to send or take, a sync is one conditional request, on a return visit too', async (context) => {
  const server = await startServer(context);
  server.write('ann', textOf(times(300, win)));
  const device = createDevice();
  const first = await visit(server, device, 'ann');
  await first.save(win(300));
  await first.afterWaiting(SECOND);
  assert.deepEqual(server.news(), ['GET 200', 'GET 200', 'PUT 204']);
  Object.assign(first, { imports: 0, exports: 0 });
  await first.wake();
  first.close();

  const olderReads = [];
  const openStore = (key) => {
    const store = device.openStore(key);
    const read = (prefixes) => (
      olderReads.push(...prefixes.filter((each) => each.endsWith('older/'))),
      store.read(prefixes)
    );
    return { ...store, read };
  };
  const second = await visit(server, { ...device, openStore }, 'ann');
  // A deal that is only looked at is nothing to send.
  await second.save(begun(301, { moves: [], startedAt: null, version: {} }));
  await second.wake();
  assert.deepEqual(server.news(), ['GET 304', 'GET 304', 'GET 304']);
  assert.deepEqual([first.imports, first.exports, second.imports, second.exports], [0, 0, 0, 0]);
  assert.deepEqual(olderReads, []);
});

for (const etags of ['weak', 'none']) {
  test(`with ${etags} ETags a write is unconditional, and an idle sync imports and writes nothing`, async (context) => {
    const server = Object.assign(await startServer(context), { etags });
    server.write('ann', textOf([win(1)]));
    const page = await visit(server, createDevice(), 'ann');
    await page.save(win(2));
    await page.afterWaiting(SECOND);
    assert.deepEqual(server.conditions, [undefined, undefined, undefined]);
    assert.deepEqual(server.news(), ['GET 200', 'GET 200', 'PUT 204']);
    page.imports = 0;
    await page.wake();
    assert.deepEqual([server.news(), page.imports], [[etags === 'weak' ? 'GET 304' : 'GET 200'], 0]);
  });
}

test('a server that has lost its copy, or a device that has, gets it back from the other', async (context) => {
  const server = await startServer(context);
  const device = createDevice();
  const page = await visit(server, device, 'ann');
  await page.save(win(1));
  await page.afterWaiting(SECOND);
  server.accounts.clear();
  await page.wake();
  assert.deepEqual(idsOn(server, 'ann'), ['game-1']);
  page.close();
  device.databases.clear();
  assert.deepEqual(await (await visit(server, device, 'ann')).ids(), ['game-1']);
});

test('two readers of one browser keep their own games, through a reset and a stale tab', async (context) => {
  const server = await startServer(context);
  const device = Object.assign(createDevice(), { reader: 'ann' });
  const ann = await visit(server, device, 'ann');
  await ann.save(win(1));
  await ann.afterWaiting(SECOND);

  device.reader = 'bob';
  await ann.save(win(2));
  assert.deepEqual(await ann.afterWaiting(SECOND), { key: 'syncOtherReader' });
  const bob = await visit(server, device, 'bob');
  await bob.save(win(3));
  await bob.afterWaiting(SECOND);
  assert.deepEqual([idsOn(server, 'ann'), idsOn(server, 'bob')], [['game-1'], ['game-3']]);
  await bob.library.resetRecords();
  await bob.afterWaiting(SECOND);
  bob.close();

  device.reader = 'ann';
  await ann.wake();
  assert.deepEqual([idsOn(server, 'ann'), idsOn(server, 'bob')], [['game-1', 'game-2'], []]);
});

const OWN = { 'Freecell-Key': 'ann' };
for (const [name, status, headers, body, problem] of [
  ['a 503', 503, {}, 'Back soon', { key: 'syncRefused', number: 503 }],
  ['a sign-in page', 200, {}, '<h1>Sign in</h1>', { key: 'syncForeign' }],
  ['a sign-in page with the header', 200, OWN, '<h1>Sign in</h1>', { key: 'dataUnreadable' }],
  ['a redirect', 302, { ...OWN, Location: '/sign-in' }, '', { key: 'syncForeign' }],
  ['a 404 from elsewhere', 404, {}, '', { key: 'syncForeign' }],
  ['a 304 that was not asked for', 304, OWN, '', { key: 'syncForeign' }],
  ['another reader’s games', 200, { 'Freecell-Key': 'bob' }, textOf([win(9)]), { key: 'syncForeign' }],
  ['an empty text', 200, OWN, '', { key: 'dataUnreadable' }],
  ['a newer format', 200, OWN, '{"format":99}', { key: 'dataNewer', number: 99 }],
]) {
  test(`after ${name} nothing is taken or written, and the win goes later`, async (context) => {
    const server = await startServer(context);
    const page = await visit(server, createDevice(), 'ann');
    server.news();
    server.intercept = (_, response) => response.writeHead(status, headers).end(body);
    await page.save(win(1));
    assert.deepEqual(await page.afterWaiting(SECOND), problem);
    assert.deepEqual([server.news(), await page.ids()], [[`GET ${status}`], ['game-1']]);
    server.intercept = undefined;
    assert.equal(await page.afterWaiting(MINUTE), null);
    assert.deepEqual(idsOn(server, 'ann'), ['game-1']);
  });
}

test('after a 412 the other device’s games are merged in, and three in a row are a failure', async (context) => {
  const server = await startServer(context);
  const page = await visit(server, createDevice(), 'ann');
  const theirs = [];
  const writeFirst =
    (count) =>
    ({ method }) => {
      if (method === 'PUT' && count-- > 0)
        server.write('ann', textOf((theirs.push(win(10 + theirs.length)), theirs)));
    };
  server.intercept = writeFirst(3);
  await page.save(win(1));
  server.news();
  assert.deepEqual(await page.afterWaiting(SECOND), { key: 'syncRefused', number: 412 });
  assert.deepEqual(server.news(), ['GET 404', 'PUT 412', 'GET 200', 'PUT 412', 'GET 200', 'PUT 412']);

  server.intercept = writeFirst(2);
  assert.equal(await page.afterWaiting(MINUTE), null);
  assert.deepEqual(idsOn(server, 'ann'), ['game-1', ...theirs.map(({ id }) => id)]);
});

test('past the server’s limit the cause is named, and both sides keep what they have', async (context) => {
  const server = Object.assign(await startServer(context), { mostBytes: 100 });
  server.write('ann', textOf([win(1)]));
  const page = await visit(server, createDevice(), 'ann');
  await page.save(win(2));
  assert.deepEqual(await page.afterWaiting(SECOND), { key: 'syncTooLarge' });
  assert.deepEqual([idsOn(server, 'ann'), await page.ids()], [['game-1'], ['game-1', 'game-2']]);
});

test('a device whose disk is full still sends its win, and drops none of the server’s', async (context) => {
  const server = await startServer(context);
  server.write('ann', textOf([win(1)]));
  const page = await visit(server, Object.assign(createDevice(), { full: true }), 'ann');
  await page.save(win(2));
  assert.equal(await page.afterWaiting(SECOND), null);
  assert.deepEqual(idsOn(server, 'ann'), ['game-1', 'game-2']);
});

test('a win made while an answer is slow is not taken for sent', async (context) => {
  const server = await startServer(context);
  const device = createDevice();
  const page = await visit(server, device, 'ann');
  let answer;
  server.intercept = ({ method }) => method === 'PUT' && new Promise((resolve) => (answer = resolve));
  await page.save(win(1));
  await device.clock.pass(SECOND);
  await until(() => answer);
  await page.save(win(2));
  server.intercept = undefined;
  await page.after(answer);
  assert.deepEqual(idsOn(server, 'ann'), ['game-1']);
  await page.afterWaiting(SECOND);
  assert.deepEqual(idsOn(server, 'ann'), ['game-1', 'game-2']);
});

test('an answer that comes after the key has changed is dropped', async (context) => {
  const server = await startServer(context);
  server.write('ann', textOf([win(1)]));
  let answer;
  server.intercept = () => new Promise((resolve) => (answer = resolve));
  const device = createDevice();
  const page = await visit(server, device, 'ann', { isWaiting: false });
  await until(() => answer);
  page.close();
  answer();
  await until(() => server.log.length && !device.clock.timers.size);
  assert.deepEqual([page.outcomes, page.imports, page.requests], [[], 0, 1]);
});

test('a win just before the page closes goes at the next visit', async (context) => {
  const server = await startServer(context);
  const device = createDevice();
  const page = await visit(server, device, 'ann');
  await page.save(win(1));
  page.close();
  await visit(server, device, 'ann');
  assert.deepEqual(server.news(), ['GET 404', 'GET 404', 'PUT 204']);
  assert.deepEqual(idsOn(server, 'ann'), ['game-1']);
});

for (const add of [true, false]) {
  test(`a guest’s games are offered until the answer, and ${add ? 'yes copies' : 'no leaves'} them`, async () => {
    const [guest, account] = await Promise.all(
      [
        [win(1), win(2)],
        [win(1), win(3)],
      ].map((games) => openLibrary(createDevice(), games)),
    );
    const ids = async (library) => (await library.list()).map(({ id }) => id).sort();
    await guest.erase(guest.recent.find(({ id }) => id === 'game-1'));
    assert.equal(await hasGuestGames(account, () => guest), true);
    assert.equal(await hasGuestGames(account, () => guest), true);
    await (add ? addGuestGames(account, guest) : settleGuestGames(account));
    assert.deepEqual(await ids(account), add ? ['game-1', 'game-2', 'game-3'] : ['game-1', 'game-3']);
    assert.deepEqual(await ids(guest), ['game-2']);
    assert.equal(await hasGuestGames(account, assert.fail), false);
  });
}

test('a guest’s only game, which came along on signing in, is not offered again', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.begin();
  game.requests.setStorageKey('ann');
  await idle();
  const guest = await device.open({ dealNumber: 2 });
  assert.equal(await hasGuestGames(game.library, () => guest.library), false);
});

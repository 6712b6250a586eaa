import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until } from '../../browser/support/until.js';
import { createDevice, HOUR, MINUTE, SECOND } from '../../game/rig.js';
import { begun, textOf, win, winningLine } from '../../storage/samples.js';
import { startServer, visit } from './visit.js';

/** How long until the page's one timer rings, if it has one. */
function nextSyncIn({ clock }) {
  const [timer, ...others] = clock.timers;
  assert.deepEqual(others, []);
  return timer && timer.at - clock.steady();
}

const afterMoves = (count) => begun(1, { moves: winningLine(46).slice(0, count), version: { tab: count } });

test('moves go at most twice a minute, and a win, a deletion or a reset within a second', async (context) => {
  const server = await startServer(context);
  const device = createDevice();
  const page = await visit(server, device, 'ann');
  assert.equal(nextSyncIn(device), undefined);
  const syncedAt = [];
  for (let count = 1; count <= 20; count++) {
    await page.save(afterMoves(count));
    if (nextSyncIn(device) > 5 * SECOND) await device.clock.pass(5 * SECOND);
    else await page.afterWaiting(5 * SECOND).then(() => syncedAt.push(device.clock.steady() / SECOND));
  }
  assert.deepEqual(syncedAt, [30, 60, 90]);
  assert.equal(server.gamesOf('ann')[0].moves.length, 18);

  for (const act of [
    () => page.save(win(1)),
    () => page.library.erase(page.library.recent[0]),
    () => page.save(win(2)),
    () => page.library.resetRecords(),
  ]) {
    await act();
    assert.equal(nextSyncIn(device), SECOND);
    await page.afterWaiting(SECOND);
    assert.equal(server.accounts.get('ann').text, await page.library.exportData());
  }
});

test('games that a sync has brought, or that another tab has sent, cause no request', async (context) => {
  const server = await startServer(context);
  server.write('ann', textOf([win(1)]));
  const device = createDevice();
  const first = await visit(server, device, 'ann');
  await visit(server, device, 'ann');
  await first.save(win(2));
  await first.afterWaiting(SECOND);
  await device.clock.pass(HOUR);
  await until(() => !device.clock.timers.size);
  assert.deepEqual(server.news(), ['GET 200', 'GET 304', 'GET 200', 'PUT 204']);
});

test('without a network it tries ever less often, never gives up, and syncs at once on its return', async (context) => {
  const server = await startServer(context);
  const device = Object.assign(createDevice(), { isOffline: true, random: () => 0 });
  const page = await visit(server, device, 'ann');
  const waits = [];
  for (let count = 1; count <= 10; count++) {
    await page.save(afterMoves(count));
    waits.push(nextSyncIn(device) / SECOND);
    assert.deepEqual(await page.afterWaiting(nextSyncIn(device)), { key: 'syncUnreachable' });
  }
  assert.deepEqual(waits, [5, 10, 20, 40, 80, 160, 320, 600, 600, 600]);

  device.isOffline = false;
  assert.equal(await page.wake(), null);
  assert.equal(server.gamesOf('ann')[0].moves.length, 10);
  device.isOffline = true;
  await page.wake();
  assert.equal(nextSyncIn(device), 5 * SECOND);
});

test('a server that never answers is given up on, and gets longer the next time', async (context) => {
  const server = await startServer(context);
  const waiting = [];
  server.intercept = () => new Promise((resolve) => waiting.push(resolve));
  const device = createDevice();
  const page = await visit(server, device, 'ann', { isWaiting: false });
  await until(() => waiting.length === 1);
  assert.deepEqual(await page.afterWaiting(MINUTE), { key: 'syncUnreachable' });
  await device.clock.pass(MINUTE);
  await until(() => waiting.length === 2);
  await device.clock.pass(1.5 * MINUTE);
  assert.equal(await page.after(waiting[1]), null);
});

test('a fault in the program is reported as one, and the sync is tried again', async (context) => {
  const server = await startServer(context);
  const reported = [];
  const page = await visit(
    server,
    { ...createDevice(), reportError: (error) => reported.push(error) },
    'ann',
  );
  const fault = new TypeError('A fault');
  const exporting = context.mock.method(page.library, 'exportData', () => Promise.reject(fault));
  await page.save(win(1));
  assert.deepEqual([await page.afterWaiting(SECOND), reported], [{ key: 'wentWrong' }, [fault]]);
  exporting.mock.restore();
  assert.equal(await page.afterWaiting(MINUTE), null);
});

// `sync-url` on the element. test/features/sync has the protocol and the schedule, without a page.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist } from '../../scripts/paths.js';
import { AccountServer } from '../features/sync/account-server.js';
import { textOf, win } from '../storage/samples.js';
import { slowOnly } from '../support/suite.js';
import { useChromium } from './support/chromium.js';
import { winningLine } from './support/lines.js';
import { gameTag, serve } from './support/site.js';
import { eventually, until } from './support/until.js';

const chromium = useChromium();
const SYNCING = 'deal-number="1" storage-key="ann" sync-url="/my/freecell"';
const LISTEN = `<script>
  events = { sync: [], 'invalid-input': [] };
  for (const type in events) addEventListener(type, ({ detail }) => events[type].push(detail), true);
</script>`;

/** Each origin has its own storage, as a device would. Ann is signed in. */
async function newDevice(context, server) {
  const { moduleTag } = await chromium.newSite();
  const { origin, close } = await serve((request, response) => {
    if (request.url === '/my/freecell') return server.handler(request, response);
    const body = new URL(request.url, origin).searchParams.get('body');
    response.writeHead(200, { 'content-type': 'text/html', 'set-cookie': 'reader=ann' });
    response.end(`<!doctype html><html lang="en">${LISTEN}${moduleTag}${body}`);
  });
  context.after(close);
  return async (body = gameTag(SYNCING)) => {
    const tab = await chromium.openTab(`${origin}/?${new URLSearchParams({ body })}`);
    await tab.player.dealt();
    const events = (type) => tab.page.evaluate((type) => window.events[type], type);
    /** Does something, and resolves with the `error` of the next sync. */
    const syncAfter = async (act) => {
      const count = act ? (await events('sync')).length : 0;
      await act?.();
      return (await until(async () => (await events('sync'))[count])).error;
    };
    const show = () => tab.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    return { ...tab, events, syncAfter, show };
  };
}

test('a win and a game under way follow the reader to another device, and back', async (context) => {
  const server = new AccountServer();
  const phone = await (await newDevice(context, server))();
  assert.equal(await phone.syncAfter(), null);
  await phone.player.play(winningLine(1));
  await until(() => server.gamesOf('ann')[0]?.status === 'won');
  await phone.player.call('restart');
  await phone.player.drag('1a');

  // The new tab hides the first one.
  const laptop = await (await newDevice(context, server))();
  await until(() => server.gamesOf('ann').length === 2);
  await laptop.syncAfter(laptop.show);
  await eventually(async () => assert.deepEqual((await laptop.player.state()).moves, ['1a']));
  assert.equal((await laptop.player.stats()).won, 1);
  await laptop.player.drag('2b');
  await phone.page.bringToFront();
  await until(() => server.gamesOf('ann').some(({ moves }) => moves.join() === '1a,2b'));
  await phone.syncAfter(phone.show);
  await eventually(async () => assert.deepEqual((await phone.player.state()).moves, ['1a', '2b']));
});

slowOnly(test)(
  'a win without a network goes when that returns, and one before closing at the next visit',
  async (context) => {
    const server = new AccountServer();
    const open = await newDevice(context, server);
    const { page, player, syncAfter } = await open();
    await syncAfter();
    await page.setOfflineMode(true);
    assert.equal(await syncAfter(() => player.play(winningLine(1))), 'The sync server could not be reached.');
    await page.setOfflineMode(false);
    await until(() => server.gamesOf('ann').length === 1);

    server.intercept = (_, response) => response.writeHead(302, { location: '/sign-in' }).end();
    await player.call('restart');
    await player.play(winningLine(1));
    await until(() => page.evaluate(() => window.events.sync.some(({ error }) => /redirect/.test(error))));
    await page.close();
    server.intercept = undefined;
    await open();
    await until(() => server.gamesOf('ann').filter(({ status }) => status === 'won').length === 2);
  },
);

slowOnly(test)(
  'a return visit with two elements makes one conditional request, and both hear of it',
  async (context) => {
    const server = new AccountServer();
    server.write('ann', textOf([win(1)]));
    const open = await newDevice(context, server);
    const first = await open();
    await first.syncAfter();
    await first.player.run(async (game) => (game.remove(), await game.exportData()));
    await first.page.close();
    server.news();
    const { events } = await open(gameTag(SYNCING) + gameTag(`${SYNCING} puzzle`));
    await eventually(async () => assert.deepEqual(await events('sync'), [{ error: null }, { error: null }]));
    assert.deepEqual(server.news(), ['GET 304']);
  },
);

slowOnly(test)('when another reader signs in, a slow answer for the last one is dropped', async (context) => {
  const server = new AccountServer();
  server.write('ann', textOf([win(1)]));
  let answer;
  server.intercept = () => new Promise((resolve) => (answer = resolve));
  const { page, player, events, syncAfter } = await (await newDevice(context, server))();
  await until(() => answer);
  await player.play(['1a']);
  server.intercept = undefined;
  await page.evaluate(() => (document.cookie = 'reader=bob'));
  await syncAfter(() => player.run((game) => (game.storageKey = 'bob')));
  answer();
  await until(() => server.log.includes('GET 200'));
  await player.dealt();
  await player.play(winningLine(1));
  await until(() => server.gamesOf('bob').length);
  assert.deepEqual(
    server.gamesOf('bob').map(({ dealNumber, status }) => [dealNumber, status]),
    [[1, 'won']],
  );
  assert.equal(server.accounts.get('ann').text, textOf([win(1)]));
  assert.ok((await events('sync')).every(({ error }) => !error));
});

slowOnly(test)('games from before signing in are offered once, while play goes on', async (context) => {
  const server = new AccountServer();
  const open = await newDevice(context, server);
  const guest = await open(gameTag('deal-number="2"'));
  await guest.player.play(winningLine(2));
  await guest.player.call('exportData');

  const { player } = await open();
  await player.box('button', 'Add them');
  await player.drag('1a');
  await player.press('Add them');
  await eventually(async () => assert.equal((await player.stats()).won, 1));
  const again = await open();
  await until(() => server.gamesOf('ann').some(({ dealNumber }) => dealNumber === 2));
  await again.syncAfter();
  await again.syncAfter(again.show);
  assert.doesNotMatch(await again.player.text('freecell-messages'), /signing in/);
  assert.equal(JSON.parse(await guest.player.call('exportData')).games.length, 1);
});

test('without the page’s origin or an account’s key it is refused, and its code is not even fetched', async (context) => {
  const server = new AccountServer();
  const elsewhere = await serve(server.handler);
  context.after(elsewhere.close);
  const refused = [
    [`storage-key="ann" sync-url="${elsewhere.origin}/my/freecell"`, /not an address of this page’s origin/],
    ['storage-key="ann" sync-url="http://"', /not an address of this page’s origin/],
    ['sync-url="/my/freecell"', /needs a storage-key/],
    ['storage-key=" None" sync-url="/my/freecell"', /needs a storage-key/],
  ];
  const open = await newDevice(context, server);
  const { player, events, requests, syncAfter } = await open(
    refused.map(([attributes]) => gameTag(`deal-number="1" ${attributes}`)).join(''),
  );
  const faults = await events('invalid-input');
  assert.deepEqual(
    faults.map(({ attribute }) => attribute),
    refused.map(() => 'sync-url'),
  );
  refused.forEach(([, cause], index) => assert.match(faults[index].message, cause));
  const isFetched = (code) =>
    requests
      .flatMap((address) => /\/module\/.+\.js$/.exec(address) ?? [])
      .some((path) => readFileSync(join(dist, path), 'utf8').includes(code));
  const hasCode = () => isFetched('Freecell-Key');
  // By then all the features that are fetched ahead of need have been asked for.
  await until(() => isFetched('freecell-backup-files'));
  assert.deepEqual([server.log, hasCode()], [[], false]);

  assert.equal(await syncAfter(() => player.run((game) => (game.syncUrl = '/my/freecell'))), null);
  assert.ok(hasCode());
});

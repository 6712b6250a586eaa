// The plugin's sync. These tests share the site of wordpress.test.js, which takes long to install.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { winningLine } from '../../browser/support/lines.js';
import { eventually, until } from '../../browser/support/until.js';
import { browsing } from './wordpress-browsing.js';

export function testSync(chromium, site) {
  const { follow, forgetGames, logIn, open, publish } = browsing(chromium, site);
  let post;

  const accountOn = (page) =>
    page.evaluate(async () => (await fetch('/wp-admin/admin-ajax.php?action=freecell_game_account')).json());

  test('sync is off until an Administrator turns it on', async () => {
    const tab = await publish('[freecell deal-number="1"]');
    post = tab.page.url();
    await tab.player.dealt();
    assert.deepEqual(
      tab.requests.filter((address) => /admin-ajax|rest_route/.test(address)),
      [],
    );
    assert.equal(await accountOn(tab.page), null);
    assert.equal((await fetch(`${site.origin}/?rest_route=/freecell-game/v1/games`)).status, 404);

    const page = await logIn('admin', '/wp-admin/options-reading.php');
    await page.click('[name=freecell_game_sync]');
    await follow(page, '#submit');
    assert.equal(await page.$eval('[name=freecell_game_sync]', ({ checked }) => checked), true);
  });

  test('the server keeps one text for a reader, by the protocol and within its limit', async () => {
    const page = await logIn('admin');
    const { key, url } = await accountOn(page);
    const ask = (headers, body, address = url) =>
      page.evaluate(
        async (address, headers, body) => {
          const sent = body === 'huge' ? `{"format":3,"games":"${'x'.repeat(5e6)}"}` : body;
          const response = await fetch(address, {
            method: body ? 'PUT' : 'GET',
            headers,
            body: sent,
            cache: 'no-store',
          });
          return {
            status: response.status,
            text: await response.text(),
            ...Object.fromEntries(response.headers),
          };
        },
        address,
        { 'Freecell-Key': key, ...headers },
        body,
      );
    const [first, second] = ['{"format":3,"games":[],"a":"%s \\\\ \\" é"}', '{"format":3,"games":[]}'];
    const answers = [await ask(), await ask({ 'If-None-Match': '*' }, first)];
    const { etag } = answers[1];
    answers.push(
      await ask({ 'If-None-Match': '*' }, second),
      await ask({ 'If-Match': `"${'0'.repeat(32)}"` }, second),
      await ask({ 'If-Match': etag }, 'huge'),
      await ask({ 'If-Match': etag }, '<h1>'),
      await ask({ 'If-None-Match': `W/${etag}` }),
      await ask(),
      await ask({ 'If-Match': etag.replace(/"$/, '-gzip"') }, second),
      await ask({ 'If-None-Match': etag }),
    );
    assert.deepEqual(
      answers.map(({ status }) => status),
      [204, 204, 412, 412, 413, 400, 304, 200, 204, 200],
    );
    assert.deepEqual([answers[7].text, answers[9].text], [first, second]);
    for (const answer of answers)
      assert.deepEqual([answer['freecell-key'], answer['cache-control']], [key, 'private, no-store']);

    assert.equal((await ask({ 'Freecell-Key': key.replace(/\d+$/, '3') })).status, 409);
    assert.equal((await ask({}, undefined, url.replace(/&_wpnonce.*/, ''))).status, 409);
    assert.equal((await ask({}, undefined, `${url}x`)).status, 403);
  });

  const winsOf = async (user) => {
    const text = await site.evaluate(
      `echo freecell_game_read( get_user_by( 'login', '${user}' )->ID, '' )->games ?? '{"games":[]}';`,
    );
    return JSON.parse(text).games.filter(({ status }) => status === 'won').length;
  };

  async function openSyncing() {
    const tab = await open(post);
    await until(() => tab.player.run((game) => game.syncUrl));
    await tab.player.dealt();
    return tab;
  }

  test('a reader’s win outlasts a stale nonce, reaches their next device, and never another reader', async () => {
    await logIn('ann');
    const ann = await openSyncing();
    const { key, url } = await accountOn(ann.page);
    const html = await ann.page.evaluate(async () => (await fetch(location.href)).text());
    assert.ok(!html.includes(key) && !html.includes('freecell-game/v1'));
    // Signing in again makes the open page's nonce worthless, as half a day would.
    await logIn('ann');
    await ann.page.bringToFront();
    await ann.player.play(winningLine(1));
    await eventually(async () => assert.equal(await winsOf('ann'), 1));
    assert.notEqual(await ann.player.run((game) => game.syncUrl), url);

    const page = await logIn('bob');
    await ann.page.bringToFront();
    await until(() => ann.player.run((game, key) => game.storageKey !== key, key));
    await eventually(async () => assert.equal((await ann.player.stats()).won, 0));
    await ann.page.close();

    await forgetGames(page);
    await logIn('ann');
    const { player } = await openSyncing();
    await eventually(async () => assert.equal((await player.stats()).won, 1));
    assert.equal(await winsOf('bob'), 0);
  });

  test('with sync turned off again, a reader still has the games on their device', async () => {
    await site.evaluate(`update_option( 'freecell_game_sync', 0 );`);
    const { player } = await open(post);
    await eventually(async () => assert.equal((await player.stats()).won, 1));
    assert.equal(await player.run((game) => game.hasAttribute('sync-url')), false);
  });

  test('a deleted reader’s games go too', async () => {
    const count = `echo $wpdb->get_var( 'SELECT COUNT(*) FROM wp_freecell_games' );`;
    const remove = `require 'wp-admin/includes/user.php'; wp_delete_user( get_user_by( 'login', 'ann' )->ID );`;
    assert.equal(await site.evaluate(`${count} ${remove} ${count}`), '21');
  });
}

// The plugin's sync. These tests share the site of wordpress.test.js, which takes long to install.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { browsing } from './wordpress-browsing.js';

export function testSync(chromium, site) {
  const { follow, logIn, open, publish } = browsing(chromium, site);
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
}

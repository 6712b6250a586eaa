// What people do on the site of wordpress.js, in Chromium.
import assert from 'node:assert/strict';
import { PASSWORD } from './wordpress.js';

export function browsing(chromium, site) {
  /** The editor asks for fonts from elsewhere, which no test should wait for. `blocked` holds more patterns of addresses. */
  const open = (address, { blocked = [], prepare } = {}) =>
    chromium.openTab(address, async (page) => {
      page.setDefaultTimeout(120_000);
      const session = await page.createCDPSession();
      await session.send('Network.enable');
      await session.send('Network.setBlockedURLs', { urls: ['https://*', ...blocked] });
      await prepare?.(page);
    });

  const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

  async function logIn(user, path = '/readme.html') {
    const { page } = await open(
      `${site.origin}/wp-login.php?reauth=1&redirect_to=${encodeURIComponent(path)}`,
    );
    // The form is filled and sent in one step, because WordPress empties the password a moment after the page loads.
    const send = (form, user, password) => {
      form.log.value = user;
      form.pwd.value = password;
      form.requestSubmit();
    };
    await Promise.all([page.waitForNavigation(), page.$eval('#loginform', send, user, PASSWORD)]);
    assert.equal(page.url(), site.origin + path, `${user} was not signed in`);
    return page;
  }

  async function forgetGames(page) {
    const session = await page.createCDPSession();
    await session.send('Storage.clearDataForOrigin', { origin: site.origin, storageTypes: 'indexeddb' });
  }

  /** Publishes as the Author, who must be logged in, through the editor's own API, and opens the post. */
  async function publish(content, options) {
    const { page } = await open(`${site.origin}/readme.html`);
    const post = await page.evaluate(async (content) => {
      const nonce = await (await fetch('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
      const body = new URLSearchParams({ title: 'Cards', status: 'publish', content, _wpnonce: nonce });
      return (await fetch('/?rest_route=/wp/v2/posts', { method: 'POST', body })).json();
    }, content);
    assert.equal(post.author, 2);
    // Or the game of an earlier post would be resumed.
    await forgetGames(page);
    return open(post.link, options);
  }

  return { follow, forgetGames, logIn, open, publish };
}

// The sync that docs/storage.md gives, between two devices and a server that keeps one text.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as readText } from 'node:stream/consumers';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from './support/chromium.js';
import { winningLine } from './support/lines.js';
import { gameTag, serve } from './support/site.js';
import { eventually } from './support/until.js';

const chromium = useChromium();
const [, snippet] = /^## Sync.*?^```js\n(.*?)^```/ms.exec(
  readFileSync(join(root, 'docs/storage.md'), 'utf8'),
);

test('the sync in the docs carries a win and an unfinished game to another device', async (context) => {
  const { scriptTag } = await chromium.newSite();
  let account;
  const handler = async (request, response) => {
    if (request.url === '/') {
      const page = `<!doctype html>${scriptTag}${gameTag()}<script>${snippet}</script>`;
      return response.writeHead(200, { 'content-type': 'text/html' }).end(page);
    }
    if (request.method === 'PUT') account = await readText(request);
    response.writeHead(account ? 200 : 404).end(account);
  };
  // Each origin has its own storage, as a device would.
  const [phone, laptop] = [await serve(handler), await serve(handler)];
  context.after(() => [phone, laptop].forEach((device) => device.close()));

  const { player: first } = await chromium.openTab(phone.origin);
  await first.dealt();
  await first.play(winningLine(1));
  await first.call('restart');
  await first.play(['1a', '2b']);
  await eventually(() => assert.equal(JSON.parse(account).games.length, 2));

  const { player: second } = await chromium.openTab(laptop.origin);
  await eventually(async () => assert.deepEqual((await second.state()).moves, ['1a', '2b']));
  assert.equal((await second.stats()).won, 1);
});

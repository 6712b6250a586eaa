import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { dist, root } from '../../scripts/paths.js';
import { useChromium } from './support/chromium.js';
import { boardAfter, winningLine } from './support/lines.js';
import { Player } from './support/player.js';
import { until } from './support/until.js';
import { deal, solve } from '../../src/engine.ts';

const chromium = useChromium();
const LISTENER = `<script>heard = []; addEventListener('message', ({ data }) => heard.push(data))</script>`;

/** Opens a page that holds embed.html from another origin. `query` gets the site. */
async function embed(query) {
  const site = await chromium.newSite();
  const body = `<iframe width="700" height="600" src="${site.cdn.origin}/embed.html?${query(site)}"></iframe>`;
  const { page } = await chromium.openTab(site.addPage({ head: LISTENER, body }));
  const [frame] = page.mainFrame().childFrames();
  const player = new Player(page, { frame });
  await player.dealt();

  /** Messages keep their order, so all that were posted have come once one more has. */
  async function heard() {
    await frame.evaluate(() => parent.postMessage('end', '*'));
    await until(() => page.evaluate(() => window.heard.includes('end')));
    return page.evaluate(() => window.heard.splice(0).slice(0, -1));
  }
  return { site, player, heard };
}

test('the game fills the frame, and every kind of event but `action` and `sync` reaches a parent of the given origin', async () => {
  const { player, heard } = await embed(
    ({ host }) =>
      `deal-number=1&without=nap&share-url=https://paper.example/cards&defaults=hide-clock+nap&origin=${host.origin}/page`,
  );
  const { width, height } = await player.box('[part~=table]');
  assert.deepEqual([width, height], [700, 600]);
  assert.doesNotMatch(await player.text('[part~=stats]'), /0:00/);
  await player.drag('8a');
  await player.press('Undo');
  await player.call('hint');
  await player.play(winningLine(1));
  await player.press('Share');

  const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
  const messages = await heard();
  assert.deepEqual(
    new Set(messages.map(({ source, type }) => `${source} ${type}`)),
    new Set(
      manifest.modules[0].declarations[0].events.flatMap(({ name }) =>
        ['action', 'sync'].includes(name) ? [] : `freecell-game ${name}`,
      ),
    ),
  );
  const details = (wanted) => messages.filter(({ type }) => type === wanted).map(({ detail }) => detail);
  assert.deepEqual(details('start'), [{ dealNumber: 1, date: null }]);
  assert.deepEqual(details('win')[0].moves, winningLine(1));
  assert.match(details('share')[0].text, /\nhttps:\/\/paper\.example\/cards$/);
  assert.deepEqual(
    details('invalid-input')
      .map(({ attribute }) => attribute)
      .sort(),
    ['defaults', 'without'],
  );
});

for (const origin of ['', 'origin=*', 'origin=data:,', 'origin=http://127.0.0.1:1']) {
  test(`with “${origin}” the game plays and the parent hears nothing`, async () => {
    const { player, heard } = await embed(() => `deal-number=1&${origin}`);
    await player.play(['8a']);
    assert.deepEqual(await heard(), []);
  });
}

test('the query sets attributes, and lang loads its file before the game speaks', async () => {
  const { player, heard } = await embed(
    ({ host }) => `date=2027-01-01&schedule=2027-01-01:617+x&theme=dark&lang=de-AT&origin=${host.origin}`,
  );
  await player.shows(boardAfter(617));
  await player.box('[part~=table][lang=de-AT]');
  assert.equal(await player.run((game) => game.theme), 'dark');
  const { detail } = (await heard()).find(({ type }) => type === 'invalid-input');
  assert.equal(detail.attribute, 'schedule');
});

test('a language that has no file gives a game in English', async () => {
  const { player } = await embed(() => 'deal-number=1&lang=fi');
  await player.box('button', 'Undo');
});

test('the query stays text: it sets no other attribute and names no file', async () => {
  const query = {
    'deal-number': '<b>1</b>',
    lang: '../other',
    onclick: 'void 0',
    style: 'color: red',
    hidden: '',
    'sync-url': '/games',
  };
  const { site, player } = await embed(() => new URLSearchParams(query));
  assert.deepEqual((await player.run((game) => game.getAttributeNames())).sort(), ['deal-number', 'lang']);
  assert.match(await player.message(), /<b>1<\/b>/);
  assert.deepEqual(
    site.cdn.requests.slice(1).filter((path) => !path.startsWith('/module/')),
    [],
  );
});

test('the query gives colours, and a value that is no colour is ignored', async () => {
  const query = {
    'accent-color': '#c00',
    'panel-background': 'rgb(1 2 3)',
    'table-background': 'var(--none, url(felt.png))',
    'card-background': 'url(paper.png)',
    'card-red': 'red; display: none',
    'text-color': 'inherit',
    'card-radius': '0',
  };
  const { player } = await embed(() => new URLSearchParams(query));
  assert.equal(
    await player.run((game) => game.style.cssText),
    '--freecell-accent-color: #c00; --freecell-panel-background: rgb(1 2 3);',
  );
});

test('beside only the one-file script, the frame falls back to that', async () => {
  const site = await chromium.newSite();
  const copy = (path, type) =>
    site.addFile(path, readFileSync(join(dist, path.split('?')[0])), { 'content-type': type });
  copy('/freecell-game.js', 'text/javascript');
  const { player } = await chromium.openTab(copy('/embed.html?deal-number=617', 'text/html'));
  await player.shows(boardAfter(617));
  assert.deepEqual(site.host.requests.slice(1), ['/module/freecell-game.js', '/freecell-game.js']);
});

test('a past daily is shared as the frame’s address with the game’s attributes alone, which opens the same cards', async () => {
  const { site, player } = await embed(() => 'daily&cells=5&storage-key=ann&token=T#freecell=2024-03-01');
  const { dealNumber, date } = await player.state();
  await player.play(solve(deal(dealNumber, { cells: 5 })).moves);
  const link = await player.sharedAddress();
  assert.deepEqual(
    [date, link],
    ['2024-03-01', `${site.cdn.origin}/embed.html?daily=&cells=5#freecell=2024-03-01`],
  );
  const friend = await chromium.openTab(link);
  assert.equal((await friend.player.dealt()).startBoard, (await player.state()).startBoard);
});

// The snippets of docs/publishing.md do what their headings say, for a reader with a mouse.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { Player } from '../browser/support/player.js';
import { eventually, until } from '../browser/support/until.js';

const chromium = useChromium();
const manual = readFileSync(join(root, 'docs/publishing.md'), 'utf8');

async function openSnippet(heading) {
  const [, snippet] = new RegExp(`^#+ ${heading}\n.*?^\`\`\`html\n(.*?)^\`\`\``, 'ms').exec(manual);
  const site = await chromium.newSite();
  const body = snippet.replace('<script src="', `<script src="${site.cdn.origin}/`);
  const tab = await chromium.openTab(site.addPage({ head: '', body }));
  await tab.player.shows();
  return tab;
}

const panelTitle = (player) => player.text('dialog[open] h2');

test('an advert comes before a hint, which follows when it is closed', async () => {
  const { page, player } = await openSnippet('An advert before a hint');
  await player.press('Hint');
  await page.waitForSelector('#advert[open]');
  assert.equal((await player.state()).hints, 0);
  await page.click('#advert button');
  await eventually(async () => assert.match(await player.message(), /^Hint: \S/));
  assert.equal((await player.state()).hints, 1);
});

test('a paywall keeps the archive shut until the reader subscribes', async () => {
  const { page, player } = await openSnippet('A paywall before the archive');
  await player.press('More');
  await player.press('Past dailies');
  await page.locator('#paywall[open] button').click();
  assert.equal(await panelTitle(player), 'More');

  await player.press('Past dailies');
  await page.locator('#paywall[open] #subscribe').click();
  await eventually(async () => assert.match(await panelTitle(player), /^Past dailies/));
  await page.keyboard.press('Escape');
  await until(async () => !(await panelTitle(player)));
  await player.press('More');
  await player.press('Past dailies');
  await eventually(async () => assert.match(await panelTitle(player), /^Past dailies/));
  assert.equal(await page.$('#paywall[open]'), null);
});

test('analytics hear of a start, a give-up, a start and a win, and of nothing for a deal left untouched', async () => {
  const { page, player } = await openSnippet('Counting starts, wins and give-ups');
  const { dealNumber } = await player.state();
  const line = winningLine(dealNumber);
  await player.drag(line[0]);
  await player.press('Restart');
  await player.call('restart');
  await player.play(line);
  await player.call('newGame', 1);
  await player.dealt();
  assert.deepEqual(await page.evaluate(() => window.dataLayer), [
    { event: 'start', dealNumber },
    { event: 'give-up', dealNumber, moveCount: 1 },
    { event: 'start', dealNumber },
    { event: 'win', dealNumber, moveCount: line.length },
  ]);
});

test('a brand has its title above the table, its own panels, its defaults and its address', async () => {
  const { page, player } = await openSnippet('Your brand');
  const title = await (await page.$('[slot=header]')).boundingBox();
  assert.ok(title.height && title.y + title.height <= (await player.box('[part~=table]')).y);

  await player.call('openPanel', 'settings');
  await eventually(async () =>
    assert.equal(await player.text('label:has([role=switch]:checked)'), 'One-tap moves Four-colour deck'),
  );
  const border = (game) => getComputedStyle(game.shadowRoot.querySelector('dialog[open]')).borderTopStyle;
  assert.equal(await player.run(border), 'double');
  await player.call('closePanel');

  await page.evaluate(() => (navigator.share = async ({ text }) => void (window.shared = text)));
  await player.play(winningLine((await player.state()).dealNumber));
  await player.press('Share');
  assert.match(await until(() => page.evaluate(() => window.shared)), /\nhttps:\/\/paper\.example\/cards$/);
});

test('a puzzle in an iframe shares a link to the host’s page, which opens it for a friend', async () => {
  const site = await chromium.newSite();
  const [, passOn] = /`(frame\.src [^`]+)`/.exec(manual);
  async function open(query, hash = '') {
    const body = `<iframe id="frame" width="700" height="600" src="${site.cdn.origin}/embed.html?${query}"></iframe>
      <script>${passOn}; addEventListener('message', ({ data }) => (window[data.type] = data.detail))</script>`;
    const { page } = await chromium.openTab(site.addPage({ head: '', body }) + hash);
    const player = new Player(page, { frame: page.mainFrame().childFrames()[0] });
    await player.dealt();
    return { page, player };
  }
  const common = `puzzle&links&storage-key=none&share-url=https://paper.example/cards&origin=${site.host.origin}`;

  const { page, player } = await open(`${common}&deal-number=7`);
  await player.run(async (game) => {
    while (game.move(await game.hint()));
  });
  await player.press('Share');
  const link = new URL((await until(() => page.evaluate(() => window.share))).text.split('\n').at(-1));
  assert.equal(link.origin + link.pathname, 'https://paper.example/cards');

  const friend = await open(`${common}&daily`, link.hash);
  const { winIn } = await player.state();
  await eventually(async () => {
    const { dealNumber, challenge } = await friend.player.state();
    assert.deepEqual([dealNumber, challenge?.moveCount], [7, winIn]);
  });
});

// From the open page to the first move of the solution, with a screenshot of our own game and the real reader.
import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { useChromium } from './support/chromium.js';
import { Player } from './support/player.js';
import { gameTag } from './support/site.js';
import { eventually } from './support/until.js';

const chromium = useChromium();
const css = 'body { margin: 0 } body > * { height: 100vh }';
const onPhone = (page) => page.setViewport({ width: 390, height: 760, deviceScaleFactor: 2 });

test('a screenshot of our game on a phone is solved in three taps', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'freecell-'));
  t.after(() => rm(folder, { recursive: true }));
  const path = join(folder, 'stuck.png');
  const { site, page, player } = await chromium.open({
    body: gameTag('deal-number="1" without="learn"'),
    css,
    prepare: onPhone,
  });
  await player.dealt();
  for (const move of '4a 7b 74 7c 47 24 34 87 82 84'.split(' ')) await player.call('move', move);
  const { board } = await player.state();
  await player.shows(board);
  await page.screenshot({ path });

  await page.goto(site.addPage({ head: site.moduleTag, body: '<freecell-solver></freecell-solver>', css }));
  const solver = new Player(page, { selector: 'freecell-solver' });
  const [chooser] = await Promise.all([page.waitForFileChooser(), solver.press('Choose a screenshot')]);
  await chooser.accept([path]);
  await solver.shows(board);
  await solver.press('Yes, that is it');
  await eventually(async () => assert.match(await solver.message(), /^Solved in \d+ moves/));
  assert.ok((await solver.box('.moves [aria-current=step]')).bottom <= 760);
  assert.ok((await solver.box('.hinted')).bottom <= 760);
});

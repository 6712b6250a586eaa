import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { toolPath } from '../../scripts/run.js';
import { staticFiles } from '../../scripts/static-files.js';
import { useChromium } from '../browser/support/chromium.js';
import { serve } from '../browser/support/site.js';
import { eventually } from '../browser/support/until.js';
import { node, scratchFolder } from '../package/project.js';

const chromium = useChromium();

/** What a story must come to show, as a selector inside its element. */
const PROOFS = {
  'freecell-game--mid-game': '.hinted',
  'freecell-game--paused': '.notice',
  'freecell-game--won': 'freecell-result-card .notice',
  'freecell-game--review': '.finding',
  'freecell-game--challenge': '.race',
  'freecell-game--challenge-won': '.challenge-verdict',
  'freecell-solver--solved': 'li:nth-child(9) [aria-current=step]',
  'inner-elements--stats-panel': 'freecell-game-stats-panel dd',
  'freecell-teaser--smallest': '[data-card]',
  'freecell-teaser--box': '[data-card]',
  'freecell-teaser--banner': '[data-card]',
  'freecell-teaser--puzzle': '[data-card]',
  'deck--large': '.court',
  'deck--phone': '.court',
  'deck--four-colours': '.court',
  'deck--celebration': 'freecell-win-effect',
  'deck--chips': '.card-chip',
};

/** Runs in the page, as the sidebar does. Loading Storybook afresh for each story would take a minute. */
const switchStory = (storyId) =>
  new Promise((resolve) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    channel.on('storyFinished', (story) => story.storyId === storyId && resolve());
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });

test('Storybook builds, every story runs, and its events are logged', async (t) => {
  const folder = scratchFolder();
  await node(root, toolPath('storybook'), 'build', '--quiet', '--disable-telemetry', '--output-dir', folder);
  const site = await serve(staticFiles({ '/': folder }));
  t.after(site.close);
  const ids = Object.keys(JSON.parse(readFileSync(join(folder, 'index.json'), 'utf8')).entries);
  assert.deepEqual(
    Object.keys(PROOFS).filter((id) => !ids.includes(id)),
    [],
  );

  const { page } = await chromium.openTab('about:blank');
  await page.goto(`${site.origin}/iframe.html?id=${ids.at(-1)}&globals=a11y.manual:!true`, { timeout: 0 });
  await page.waitForSelector('#storybook-root > *');
  const open = async (id) => {
    await page.evaluate(switchStory, id);
    const selector = PROOFS[id] ?? '.stage :is(button, [data-pile])';
    await eventually(async () => assert.ok(await page.$(`#storybook-root >>> ${selector}`), id));
  };
  for (const id of ids) await open(id);

  await open('freecell-game--auto');
  const logged = await page.$eval('freecell-game', async (game) => {
    const names = [];
    window.__STORYBOOK_ADDONS_CHANNEL__.on('storybook/actions/action-event', ({ data }) =>
      names.push(data.name),
    );
    await game.ready;
    game.newGame(1);
    game.move('1a');
    game.undo();
    return names.filter((name) => name !== 'save' && name !== 'statechange').slice(-4);
  });
  assert.deepEqual(logged, ['deal', 'start', 'move', 'undo']);
});

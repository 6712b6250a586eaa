// A page may load the game twice, as when a theme and a plugin each bring a copy. The first must work whole.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from '../browser/support/chromium.js';
import { winningLine } from '../browser/support/lines.js';
import { eventually } from '../browser/support/until.js';

const chromium = useChromium();

/** Release 7675dfa takes each of these tags that is free as it loads, so no part that loads late may have one. */
const TAKEN_BY_FIRST_RELEASE =
  `calendar cascades celebration cells confirm dialog editor files foundations game games
  messages move-list new-game playback result review scoreboard solver solver-screen stats-panel study table toolbar`
    .split(/\s+/)
    .map((name) => `freecell-${name}`);

const SECOND_COPIES = {
  'the first release': ({ page }) =>
    page.evaluate((tags) => {
      for (const tag of tags)
        if (!customElements.get(tag)) customElements.define(tag, class extends HTMLElement {});
    }, TAKEN_BY_FIRST_RELEASE),
  'the one-file script': ({ page }, { cdn }) =>
    page.addScriptTag({ url: `${cdn.origin}/freecell-game.js?v=2` }),
  'the module build': ({ page }, { cdn }) =>
    page.evaluate(async (url) => void (await import(url)), `${cdn.origin}/module/freecell-game.js?v=2`),
};

for (const first of ['scriptTag', 'moduleTag']) {
  test(`loaded by a ${first}, the game works whole after other copies have loaded`, async () => {
    const site = await chromium.newSite();
    const tab = await chromium.openTab(site.addPage({ head: site[first] }));
    const { player } = tab;
    await player.dealt();
    for (const load of Object.values(SECOND_COPIES)) await load(tab, site);

    await player.press('More');
    await player.press('Records');
    await eventually(async () => assert.match(await player.text('dialog'), /Played ?0/));
    await player.call('closePanel');
    await player.play(winningLine(1));
    await player.box('button', 'Share');
  });
}

test('no part that loads late has a tag that the first release would take', () => {
  const lateTags = readdirSync(join(root, 'src'), { recursive: true })
    .filter((file) => /^(features|table|ui|host)\b.*\b(index|module)\.ts$/.test(file))
    .flatMap(
      (file) => readFileSync(join(root, 'src', file), 'utf8').match(/(?<=')freecell-[a-z-]+(?=':)/g) ?? [],
    );
  assert.ok(lateTags.length > 10);
  assert.deepEqual(
    lateTags.filter((tag) => TAKEN_BY_FIRST_RELEASE.includes(tag)),
    [],
  );
});

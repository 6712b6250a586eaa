// Builds the manual's recipes with the packed tarball, each in the framework's own tools.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { staticFiles } from '../../scripts/static-files.js';
import { useChromium } from '../browser/support/chromium.js';
import { boardAfter, winningLine } from '../browser/support/lines.js';
import { serve } from '../browser/support/site.js';
import { eventually } from '../browser/support/until.js';
import { installInto, node, packedTarball } from '../package/project.js';

const chromium = useChromium();
const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
const LINE = winningLine(1);
const WON = `Won in ${LINE.length} moves`;

let packing;
const servers = [];
after(() => servers.forEach((server) => server.close()));

/** Builds a project of `sites/`, with the manual's snippet of a language as its `recipe`, and serves its `output`. */
async function buildSite(name, { recipe, tool, output }) {
  const site = await installInto(
    new URL(`sites/${name}`, import.meta.url),
    await (packing ??= packedTarball()),
  );
  const language = recipe.split('.').at(-1);
  writeFileSync(join(site, recipe), new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms').exec(manual)[1]);
  await node(site, join('node_modules', tool), 'build');
  servers.push(await serve(staticFiles({ '/': join(site, output) })));
  return servers.at(-1).origin;
}

/** Wins deal 1, the first move by hand, on a page that has the placeholder's styles and logs no complaint. */
async function win(address, whenDealt) {
  const complaints = [];
  const note = (message) => ['warn', 'error'].includes(message.type()) && complaints.push(message.text());
  const { page, player } = await chromium.openTab(address, (page) => page.on('console', note));
  await player.shows(boardAfter(1));
  await whenDealt?.(page);
  await player.drag(LINE[0]);
  await player.play(LINE.slice(1));
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText)),
  );
  assert.match(rules.join(), /freecell-game.*:defined/);
  assert.deepEqual(complaints, []);
  return page;
}

async function winsRecipe(address) {
  const page = await win(address);
  await eventually(async () => assert.equal(await page.title(), WON));
}

test('Next renders the props on the server, and the hydrated page hears a win and stores nothing', async () => {
  const origin = await buildSite('next', {
    recipe: 'app/manual/recipe.jsx',
    tool: 'next/dist/bin/next',
    output: 'out',
  });
  assert.match(await (await fetch(origin)).text(), /<freecell-game deal-number="1" storage-key="none">/);
  const says = (page, text) =>
    eventually(async () => assert.equal(await page.$eval('output', ({ value }) => value), text));
  const page = await win(origin, (page) => says(page, 'Deal 1'));
  await says(page, WON);
  await page.waitForFunction(() => document.querySelector('freecell-solver').status === 'solved');
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);

  await winsRecipe(`${origin}/manual.html`);
});

test('the Astro recipe builds, and hears a win', async () => {
  await winsRecipe(
    await buildSite('astro', { recipe: 'src/recipe.astro', tool: 'astro/astro.js', output: 'dist' }),
  );
});

test('the Angular recipe builds with strict templates, and hears a win', async () => {
  await winsRecipe(
    await buildSite('angular', {
      recipe: 'src/recipe.ts',
      tool: '@angular/cli/bin/ng.js',
      output: 'dist/browser',
    }),
  );
});

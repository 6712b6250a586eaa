import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { useChromium } from './support/chromium.js';
import { eventually, until } from './support/until.js';
import { slowOnly } from '../support/suite.js';

const chromium = useChromium();
const pages = ['README.md', ...readdirSync(join(root, 'docs')).map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => ({ path, text: readFileSync(join(root, path), 'utf8') }));

/** Wins every game that the snippet has not won itself, and reports on each element. */
async function playOut() {
  const reports = [];
  for (const element of document.querySelectorAll('freecell-game, freecell-solver')) {
    await element.ready;
    if (element.state?.status === 'ready') while (element.move(await element.hint()));
    reports.push(element.state?.status ?? element.status);
  }
  return reports;
}

for (const { path, text } of pages) {
  for (const [index, [, snippet]] of [...text.matchAll(/^```html\n(.*?)^```/gms)].entries()) {
    (path === 'README.md' ? test : slowOnly(test))(`${path}: HTML snippet ${index + 1} runs`, async () => {
      const site = await chromium.newSite();
      site.addFile('/my/freecell', '{"format":3,"games":[]}', { 'Freecell-Key': 'reader-1234' });
      const body = snippet
        .replaceAll('<script src="', `<script src="${site.cdn.origin}/`)
        .replaceAll('type="module" src="', `type="module" src="${site.cdn.origin}/`)
        .replaceAll('rel="stylesheet" href="', `rel="stylesheet" href="${site.cdn.origin}/`)
        .replaceAll('https://cdn.example', site.cdn.origin)
        .replaceAll('https://paper.example', site.host.origin);
      const logged = [];
      // Chromium on Linux has no share sheet, and says so of an iframe that allows one.
      const note = (message) => message.text().includes("'web-share'") || logged.push(message.type());
      const listen = (page) => page.on('console', note);
      const { page } = await chromium.openTab(site.addPage({ head: '', body }), listen);
      if (snippet.includes('<iframe')) {
        const [frame] = page.mainFrame().childFrames();
        await eventually(async () => assert.deepEqual(await frame.evaluate(playOut), ['won']));
        await eventually(async () => assert.match(await page.title(), /^Won in \d+ moves$/));
      }
      const expected = [...snippet.matchAll(/<freecell-(game|solver)/g)].map(([, tag]) =>
        tag === 'game' ? 'won' : 'solved',
      );
      await eventually(async () => assert.deepEqual(await page.evaluate(playOut), expected));
      if (snippet.includes('<freecell-teaser'))
        await until(() => page.$('freecell-teaser >>> a[href] [data-card]'));
      await eventually(() => assert.deepEqual(logged, snippet.includes('console.log') ? ['log'] : []));
    });
  }

  test(`${path}: its links lead somewhere`, () => {
    const targets = [...text.matchAll(/(?:\]\(|<img src=")(?!https?:|#)([^)"#]+)/g)].map(
      ([, target]) => target,
    );
    assert.deepEqual(
      targets.filter((target) => !existsSync(join(root, dirname(path), target))),
      [],
    );
  });
}

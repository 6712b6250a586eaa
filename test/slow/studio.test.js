import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { loadImage } from '@napi-rs/canvas';
import { build } from 'esbuild';
import { attributesOf, COLOURS } from '../../scripts/attributes.js';
import { dist, root } from '../../scripts/paths.js';
import { unlessInstalled } from '../../scripts/programs.js';
import { staticFiles } from '../../scripts/static-files.js';
import { dailyDeal, dailyPuzzle, deal, drawBoard, parseMoves, puzzle, replay } from '../../src/engine.ts';
import { useChromium } from '../browser/support/chromium.js';
import { frozenAt } from '../browser/support/date.js';
import { serve } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';
import { lookOf } from './support/look.js';

const chromium = useChromium();
// In a folder, and with no CORS headers.
const files = staticFiles({ '/fun/cards/': join(dist, 'site') });
const server = await serve(files);
after(() => server.close());

/** Late on Monday in UTC, and Tuesday in Berlin. */
const NOW = frozenAt('2027-06-14T22:30Z');

async function openStudio(query = '', { origin } = server) {
  const { page, requests } = await chromium.openTab(`${origin}/fun/cards/studio.html${query}`, NOW);
  await page.waitForSelector('pre');
  return {
    page,
    requests,
    async code(form) {
      await page.click(`studio-code input[value=${form}]`);
      return page.$eval('pre', ({ textContent }) => textContent);
    },
  };
}

async function reactApp(code) {
  const { outputFiles } = await build({
    stdin: {
      contents: `${code}\nimport { createRoot } from 'react-dom/client';\ncreateRoot(document.querySelector('#app')).render(<FreeCell />);`,
      loader: 'jsx',
      resolveDir: root,
    },
    alias: { 'freecell-game/style.css': join(dist, 'freecell-game.css'), 'freecell-game': dist },
    define: { 'process.env.NODE_ENV': '"production"' },
    jsx: 'automatic',
    bundle: true,
    outdir: 'out',
    write: false,
  });
  return outputFiles.find(({ path }) => path.endsWith('.js')).text;
}

/** Pastes code into a blank page on another origin, and gives the page or frame that holds the element. */
async function paste(form, code) {
  const site = await chromium.newSite();
  const script =
    form === 'react' &&
    site.addFile('/app.js', await reactApp(code), { 'content-type': 'text/javascript; charset=utf-8' });
  const body = script ? `<div id="app"></div><script src="${script}"></script>` : code;
  const { page } = await chromium.openTab(site.addPage({ head: '', body }), NOW);
  return form === 'iframe' ? page.mainFrame().childFrames()[0] : page;
}

test('an editor makes a game and its teaser, and each form pasted elsewhere gives what the preview showed', async () => {
  const { page, code } = await openStudio();
  const choices = { level: 'weekly', 'time-zone': 'Europe/Berlin', lang: 'de', theme: 'paper' };
  for (const [name, value] of Object.entries(choices)) await page.select(`#${name}`, value);
  await page.type('#accent-color', '9C2A1F');
  await page.type('#panel-background', 'ivory');
  await page.click('details:has(#share-url) summary');
  await page.click('input[name=without][value=hint]');
  await page.type('#share-url', 'https://paper.example/cards?a=[1]&copy=2');

  for (const [tag, forms] of [
    ['freecell-game', ['script', 'iframe', 'react']],
    ['freecell-teaser', ['script', 'react']],
  ]) {
    await page.bringToFront();
    await page.click(`input[name=show][value=${tag.slice(9)}]`);
    const preview = await lookOf(page, tag);
    assert.deepEqual(
      [preview.state[0], preview.colours],
      ['2027-06-15', ['paper', '#9c2a1f', '#c2182b', '#fffff0']],
    );
    if (tag === 'freecell-game') assert.ok(preview.state[1] === 'easy' && !preview.words.includes('Tipp'));
    else assert.equal(preview.href, 'https://paper.example/cards?a=[1]&copy=2');
    const codes = [];
    for (const form of forms) codes.push([form, await code(form)]);
    for (const [form, text] of codes)
      assert.deepEqual(await lookOf(await paste(form, text), tag), preview, `${tag} as ${form}`);
  }

  // A colleague who is sent the address gets the same draft.
  await page.bringToFront();
  const mine = await code('wordpress');
  assert.match(mine, /^\[freecell_teaser href=.* level="weekly" .*accent-color="#9c2a1f"/);
  assert.equal(await (await openStudio(new URL(page.url()).search)).code('wordpress'), mine);
});

test('a hostile address runs nothing, loads nothing and reaches no code, and the preview keeps no games', async (context) => {
  // An origin that no pasted iframe has played on.
  const own = await serve(files);
  context.after(own.close);
  const query = new URLSearchParams({
    'deal-number': '1',
    'table-background': 'url(/evil.png)',
    'text-color': 'red; background: url(/evil.png)',
    'accent-color': 'var(--x, url(/evil.png))',
    'card-red': 'rgb(200 0 0)',
    'storage-key': '"><img src=/evil.png>',
    'sync-url': '/evil',
    lang: '../../evil',
    src: '/evil.js',
    base: '/evil/',
  });
  const { page, code, requests } = await openStudio(`?${query}`, own);
  await until(() => page.$eval('freecell-game', (game) => game.move?.('1a')));
  const script = await code('script');
  assert.match(script, /style="--freecell-card-red: #c80000"/);
  assert.ok(script.includes(`src="${own.origin}/fun/cards/freecell-game.js"`));
  assert.deepEqual(script.match(/.*evil.*/g), ['  storage-key="&quot;&gt;&lt;img src=/evil.png&gt;"']);
  const leftOut = await page.$$eval('.notes li', (notes) =>
    notes.flatMap(({ textContent }) => /^“(.*?)” is left out/.exec(textContent)?.[1] ?? []),
  );
  assert.deepEqual(leftOut, ['Language', 'Table', 'Text on the table', 'Buttons and hints']);
  assert.deepEqual(
    requests.filter((url) => new URL(url).pathname.includes('evil')),
    [],
  );
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
});

test('every attribute that a host may hand out has a field, and the studio passes axe on a phone', async () => {
  const { page } = await openStudio();
  const seen = new Set(['daily']);
  for (const product of ['solver', 'teaser', 'game']) {
    await page.click(`input[name=show][value=${product}]`);
    for (const source of await page
      .$$eval('#source option', (options) => options.map(({ value }) => value))
      .then((all) => (all.length ? all : ['']))) {
      if (source) await page.select('#source', source);
      for (const name of await page.$$eval('form [name]', (fields) => fields.map((field) => field.name)))
        seen.add(name);
    }
  }
  const declared = [...['game', 'solver', 'teaser'].flatMap(attributesOf), ...COLOURS];
  assert.deepEqual(
    declared.filter(({ name, hostOnly }) => seen.has(name) === !!hostOnly),
    [],
  );

  await page.click('input[name=show][value=teaser]');
  await page.type('#text-color', '#d0a070');
  await page.setViewport({ width: 320, height: 568 });
  await eventually(async () =>
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320),
  );
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core'), 'utf8'));
  const faults = await page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
  assert.deepEqual(faults, []);

  await page.click('.warning button');
  assert.equal(await page.$('.warning'), null);
});

test('a picture is of tomorrow in the chosen zone, as SVG and as PNG', async () => {
  const { page } = await openStudio('?time-zone=Europe/Berlin&lang=de&table-background=%23123456');
  await page.evaluate(() => {
    window.saved = [];
    HTMLAnchorElement.prototype.click = async function () {
      const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
      window.saved.push({ name: this.download, bytes: [...bytes] });
    };
  });
  const download = async (selector) => {
    await (await page.waitForSelector(`.result ${selector}`)).click();
    const { name, bytes } = await until(() => page.evaluate(() => window.saved.pop()));
    return { name, file: Buffer.from(bytes) };
  };
  const cardsOf = (svg) => String(svg).match(/data-card="\w\w"/g);

  const svg = await download('button + button');
  assert.equal(svg.name, 'freecell-deal-2027-06-16-social.svg');
  assert.deepEqual(cardsOf(svg.file), cardsOf(drawBoard(deal(dailyDeal('2027-06-16')))));
  assert.match(String(svg.file), /fill="#123456".*Mittwoch, 16\. Juni/);
  const { width, height } = await loadImage((await download('.main')).file);
  assert.deepEqual([width, height], [1200, 630]);

  await page.select('#picture-kind', 'puzzle');
  await page.select('#picture-format', 'newsletter');
  const { position } = puzzle(dailyPuzzle('2027-06-16'));
  assert.deepEqual(cardsOf((await download('button + button')).file), cardsOf(drawBoard(position)));
});

test(
  'the week’s sheet prints as two pages, and each answer wins its puzzle in time',
  { skip: unlessInstalled('pdftotext', 'poppler-utils') },
  async () => {
    const { page } = await openStudio('?show=teaser');
    await page.waitForSelector('.result img');
    await page.click('studio-sheet button');
    await page.waitForSelector('.answers');
    const answers = await page.$$eval('.answers ol', (lists) => lists.map((list) => list.innerText));
    assert.equal(answers.length, 7);
    for (const [index, answer] of answers.entries()) {
      const { position, winIn } = puzzle(dailyPuzzle(`2027-06-${21 + index}`));
      const { won, moveCount } = replay(position, parseMoves(position, answer));
      assert.deepEqual([won, moveCount], [true, winIn], answer);
    }
    for (const format of ['a4', 'letter']) {
      const text = execFileSync('pdftotext', ['-', '-'], {
        input: await page.pdf({ format }),
        encoding: 'utf8',
      });
      const [puzzles, solutions, ...more] = text.split('\f').slice(0, -1);
      assert.match(puzzles, /Monday, June 21.*Win in 9/s);
      assert.doesNotMatch(puzzles, /Answers|studio|onto the \w+ of/);
      assert.match(solutions, /Answers/);
      assert.deepEqual(more, []);
    }
  },
);

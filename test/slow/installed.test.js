import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, test } from 'node:test';
import { root } from '../../scripts/paths.js';
import { toolPath } from '../../scripts/run.js';
import { staticFiles } from '../../scripts/static-files.js';
import { useChromium } from '../browser/support/chromium.js';
import { serve } from '../browser/support/site.js';
import { until } from '../browser/support/until.js';
import { installInto, node, packedTarball } from '../package/project.js';

const chromium = useChromium();

let packing;
const tarball = () => (packing ??= packedTarball());

/** Opens a page of the site, which must raise no error. */
async function visit(folder, path, check) {
  const server = await serve(staticFiles({ '/': folder }));
  try {
    await check((await chromium.openTab(`${server.origin}/${path}`)).page);
  } finally {
    server.close();
  }
}

const onGame = async (page, action) => (await page.waitForSelector('freecell-game')).evaluate(action);
const untilDeal = (page, number) =>
  page.waitForFunction(
    (number) => document.querySelector('freecell-game')?.state?.dealNumber === number,
    {},
    number,
  );
const untilOutput = (page, text) =>
  page.waitForFunction((text) => document.querySelector('output').textContent === text, {}, text);

/** The page shows deal 617 in German, and a hint comes from a worker. */
async function playsInGerman(page) {
  await untilDeal(page, 617);
  assert.equal(await onGame(page, async (game) => game.move(await game.hint())), true);
  assert.equal(page.workers().length, 1);
  assert.equal((await page.$$('>>> [data-card]')).length, 52);
  await until(() => page.$('freecell-game >>> [part~=table][lang=de]'));
}

/** The page binds a deal, a theme and two events, and its buttons change the deal. */
async function isBound(page) {
  await untilDeal(page, 617);
  assert.deepEqual(await onGame(page, ({ theme, daily }) => [theme, daily]), ['dark', false]);
  await onGame(page, (game) => game.move('8a'));
  await untilOutput(page, '8a');
  await page.click('#next');
  await untilDeal(page, 618);
  await page.click('#bad');
  await untilOutput(page, 'deal-number');
  await page.waitForFunction(() => document.querySelector('freecell-solver').status === 'solved');
}

/** Gives the site the manual's own snippets, which docs.html imports. */
function copySnippets(site) {
  const manual = readFileSync(join(root, 'docs/embedding.md'), 'utf8');
  for (const [, language, code] of manual.matchAll(/^```(js|jsx|vue)\n(.*?)^```/gms)) {
    writeFileSync(join(site, 'manual', `snippet.${language}`), code);
  }
}

async function winsBothSnippets(page) {
  await page.waitForFunction(() => document.querySelectorAll('freecell-game').length === 2);
  await page.$$eval('freecell-game', async (games) => {
    for (const game of games) for (await game.ready; game.move(await game.hint()););
  });
  await untilOutput(page, 'React 1, Vue 2');
}

describe('installed from npm pack', () => {
  let site;
  const tool = (script, ...args) => node(site, join('node_modules', script), ...args);
  before(async () => {
    site = await installInto('site', await tarball());
    copySnippets(site);
    await tool('vite/bin/vite.js', 'build');
  });

  test('it holds the build, the manifest, the manual with its examples, and no more', () => {
    const files = readdirSync(join(site, 'node_modules/freecell-game')).sort();
    assert.deepEqual(files, [
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'dist',
      'docs',
      'examples',
      'package.json',
    ]);
  });
  test('the links of its manual lead to files that came with it', () => {
    const folder = join(site, 'node_modules/freecell-game');
    const pages = readdirSync(join(folder, 'docs')).filter((name) => name.endsWith('.md'));
    const broken = ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((page) =>
      [...readFileSync(join(folder, page), 'utf8').matchAll(/(?:\]\(|<img src=")(?!https?:|#)([^)"#]+)/g)]
        .filter(([, target]) => !existsSync(join(folder, dirname(page), target)))
        .map(([, target]) => `${page}: ${target}`),
    );
    assert.deepEqual(broken, []);
  });
  test('it runs by script tag', () => visit(site, 'script.html', playsInGerman));
  test('it runs as embed.html', () =>
    visit(site, 'node_modules/freecell-game/dist/embed.html?deal-number=617&lang=de', playsInGerman));
  test('the script adds no global but Lit’s own', () =>
    visit(site, 'script.html', async (page) => {
      await untilDeal(page, 617);
      // Anything that the browser itself puts on `window` is on a new frame's too. Puppeteer adds its own.
      const added = await page.evaluate(() => {
        const names = Object.getOwnPropertyNames(window);
        const { contentWindow } = document.body.appendChild(document.createElement('iframe'));
        return names.filter((name) => !(name in contentWindow) && !name.includes('ariaQuerySelector'));
      });
      assert.deepEqual(
        added.filter((name) => !/^(lit[A-Z]|reactiveElement)/.test(name)),
        [],
      );
    }));
  test('it runs through Vite', () => visit(join(site, 'dist'), 'vite.html', playsInGerman));
  test('it runs in React', () => visit(join(site, 'dist'), 'react.html', isBound));
  test('it runs in Vue', () => visit(join(site, 'dist'), 'vue.html', isBound));
  test('in Vue, a cleared `cells` is the default', () =>
    visit(join(site, 'dist'), 'vue.html', async (page) => {
      const untilCells = (cells) =>
        page.waitForFunction(
          (cells) => document.querySelector('freecell-game')?.state.cells === cells,
          {},
          cells,
        );
      await untilCells(2);
      await page.click('#clear');
      await untilCells(4);
    }));
  test("the manual's snippets run", () => visit(join(site, 'dist'), 'manual/docs.html', winsBothSnippets));
  test('its types take right use in React and Vue, and refuse wrong use', async () => {
    assert.equal(await tool('vue-tsc/bin/vue-tsc.js', '--noEmit'), '');
  });
  test('it can be imported on a server, where the engine wins a game', async () => {
    assert.deepEqual(JSON.parse(await node(site, 'server.js')), {
      elements: ['FreecellGame', 'FreecellSolver'],
      engine: [
        'BoardError',
        'MoveError',
        'dailyDeal',
        'dailyPuzzle',
        'deal',
        'difficulty',
        'drawBoard',
        'findDeal',
        'formatBoard',
        'parseBoard',
        'parseMoves',
        'puzzle',
        'replay',
        'review',
        'solve',
      ],
      won: true,
    });
  });

  test('its types need neither React nor Vue', async () => {
    const project = await installInto('plain', await tarball());
    // npm brings these as a peer of @lit/react, and other package managers do not.
    rmSync(join(project, 'node_modules/@types/react'), { recursive: true, force: true });
    assert.equal(await node(project, toolPath('typescript', 'tsc'), '--noEmit'), '');
  });
  test('publint has nothing to say', async () => {
    assert.match(await node('.', toolPath('publint'), 'run', await tarball(), '--strict'), /All good/);
  });
  test('arethetypeswrong finds nothing', async () => {
    const entries = ['.', './lazy', './engine', './react', './locales/de'];
    const attw = toolPath('@arethetypeswrong/cli', 'attw');
    // There is no CommonJS build to check.
    const report = await node(
      '.',
      attw,
      await tarball(),
      '--ignore-rules=cjs-resolves-to-esm',
      '--entrypoints',
      ...entries,
    );
    assert.match(report, /No problems found/);
  });
});

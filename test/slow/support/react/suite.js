import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { dist, root } from '../../../../scripts/paths.js';
import { winningLine } from '../../../browser/support/lines.js';
import { eventually, until } from '../../../browser/support/until.js';

const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const [GAME] = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8')).modules[0].declarations;

/** A development build, since only that warns. */
async function bundle(file, platform, project) {
  const installed = (name) => [name, join(project, 'node_modules', name)];
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    alias: {
      'freecell-game/react': join(dist, 'react.js'),
      ...Object.fromEntries(['react', 'react-dom'].map(installed)),
    },
    define: { 'process.env.NODE_ENV': '"development"' },
    bundle: true,
    platform,
    write: false,
    logLevel: 'error',
  });
  return outputFiles[0].text;
}

/** The tests of `freecell-game/react`, with the React of the folder that `findProject` resolves with. */
export function testReact(chromium, findProject) {
  let client, server;
  before(async () => {
    const project = await findProject();
    client = await bundle('client.js', 'browser', project);
    server = await bundle('server.js', 'node', project);
  });

  function renderOnServer(props) {
    const { stdout, stderr } = spawnSync(process.execPath, ['-', JSON.stringify(props)], {
      input: server,
      encoding: 'utf8',
    });
    assert.equal(stderr, '');
    return stdout;
  }

  async function open(html = '', fragment = '') {
    const site = await chromium.newSite();
    const script = site.addFile('/app.js', client, { 'content-type': 'text/javascript' });
    const warnings = [];
    const note = (message) => ['warn', 'error'].includes(message.type()) && warnings.push(message.text());
    const tab = await chromium.openTab(
      site.addPage({ head: `<script defer src="${script}"></script>`, body: `<div id="app">${html}</div>` }) +
        fragment,
      (page) => page.on('console', note),
    );
    return {
      ...tab,
      warnings,
      async start(how, props) {
        await tab.page.evaluate((how, props) => window[how](props), how, props);
        await until(() => tab.page.evaluate(() => !!window.setProps));
      },
      setProps: (props) => tab.page.evaluate((props) => window.setProps(props), props),
      heard: () => tab.page.evaluate(() => window.heard),
    };
  }

  test('the server’s HTML holds each prop as its attribute', () => {
    const names = GAME.attributes.map(({ name }) => name);
    const html = renderOnServer({ game: Object.fromEntries(names.map((name) => [camelCase(name), 'x'])) });
    for (const name of names) assert.ok(html.includes(` ${name}="x"`), `${name} is not in ${html}`);

    const solver = { replay: ['8a', '8b'], step: 1, cells: 0 };
    const tags = renderOnServer({ game: { daily: false, date: null, className: 'wide' }, solver });
    assert.match(tags, /<freecell-game class="wide"><a slot="footer"/);
    assert.match(tags, /<freecell-solver cells="0" replay="8a 8b">/);
    assert.match(renderOnServer({ game: { daily: true } }), /<freecell-game daily="">/);
  });

  test('hydrated late, it has touched no storage, warns of nothing and has missed no event', async () => {
    const props = {
      game: { dealNumber: 1, storageKey: 'none', theme: 'dark', without: 'nap' },
      solver: { dealNumber: 2, step: 3 },
    };
    const { page, player, warnings, start, heard } = await open(renderOnServer(props));
    const [first, ...rest] = winningLine(1);
    await player.dealt();
    await player.drag(first);
    await page.waitForFunction(() => document.querySelector('freecell-solver').status === 'solved');
    await start('hydrate', props);
    await player.play(rest);

    const names = (await heard()).map(({ name }) => name);
    assert.deepEqual(names.slice(0, 4).sort(), ['onDeal', 'onInvalidInput', 'onMove', 'onSolve']);
    assert.deepEqual(names.slice(4), [...rest.map(() => 'onMove'), 'onWin']);
    assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
    assert.equal(await player.run((game) => game === window.gameRef.current && game.theme), 'dark');
    assert.equal(await page.$eval('freecell-solver', ({ step }) => step), 3);
    assert.deepEqual(warnings, []);
  });

  test('hydrated late, its listener is still asked about a past daily in the address', async () => {
    const props = { game: { daily: true }, holds: 'archive' };
    const { page, player, start, heard } = await open(renderOnServer(props), '#freecell=2024-03-01');
    assert.notEqual((await player.dealt()).date, '2024-03-01');
    await start('hydrate', props);
    await until(async () => (await heard()).some(({ name }) => name === 'onAction'));
    assert.notEqual((await player.dealt()).date, '2024-03-01');
    await page.evaluate(() => window.heard.find(({ name }) => name === 'onAction').detail.proceed());
    assert.equal((await player.dealt()).date, '2024-03-01');
  });

  test('where the browser’s props differ from the server’s, they win', async () => {
    const { player, start } = await open(renderOnServer({ game: { dealNumber: 1, cells: 2 } }));
    await start('hydrate', { game: { dealNumber: 2 } });
    await eventually(async () => {
      const { dealNumber, cells } = await player.state();
      assert.deepEqual([dealNumber, cells], [2, 4]);
    });
  });

  test('`hidden={false}` shows the element, on a server and after it was hidden', async () => {
    assert.match(renderOnServer({ game: { hidden: false, inert: false } }), /<freecell-game>/);
    const { player, start, setProps } = await open();
    const isShown = (expected) =>
      eventually(async () => assert.equal(await player.run((game) => game.checkVisibility()), expected));
    await start('render', { game: { dealNumber: 1, hidden: false } });
    await isShown(true);
    await setProps({ game: { dealNumber: 1, hidden: true } });
    await isShown(false);
    await setProps({ game: { dealNumber: 1, hidden: false } });
    await isShown(true);
  });

  test('a changed prop applies, a cleared one gives the default, and the same ones disturb nothing', async () => {
    const { page, player, warnings, start, setProps, heard } = await open();
    const solver = { dealNumber: 2, step: 3 };
    const isAt = (expected) =>
      eventually(async () => {
        const shown = await player.run(({ state, theme }) => [state.dealNumber, state.cells, theme]);
        assert.deepEqual(shown, expected);
      });
    await start('render', { game: { dealNumber: 1, cells: 2, theme: 'dark', daily: false }, solver });
    await isAt([1, 2, 'dark']);
    await page.waitForFunction(() => document.querySelector('freecell-solver').step === 3);
    await page.$eval('freecell-solver', (element) => (element.step = 5));
    await player.play(['8a']);

    await setProps({ game: { dealNumber: 1, cells: 2, theme: 'light' }, solver });
    await isAt([1, 2, 'light']);
    assert.deepEqual((await player.state()).moves, ['8a']);
    assert.equal(await page.$eval('freecell-solver', ({ step }) => step), 5);

    await setProps({ game: { dealNumber: 3, cells: null } });
    await isAt([3, 4, 'auto']);
    assert.deepEqual(await player.run((game) => game.getAttributeNames()), ['deal-number']);
    const deals = (await heard()).filter(({ name }) => name === 'onDeal');
    assert.deepEqual(
      deals.map(({ detail }) => detail.dealNumber),
      [1, 3],
    );
    assert.deepEqual(warnings, []);
  });
}

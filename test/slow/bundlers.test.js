// A host's bundler rewrites the package. The worker must still start from what is left.
import assert from 'node:assert/strict';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, test } from 'node:test';
import { build } from 'esbuild';
import { staticFiles } from '../../scripts/static-files.js';
import { useChromium } from '../browser/support/chromium.js';
import { gameTag, serve } from '../browser/support/site.js';
import { eventually } from '../browser/support/until.js';
import { installInto, node, packedTarball } from '../package/project.js';

const chromium = useChromium();

let project;
before(async () => (project = await installInto('../slow/sites/vite-6', await packedTarball())));

const PAGE = `<!doctype html><title>Host</title><script type="module" src="./main.js"></script>${gameTag('deal-number="1" storage-key="none"')}`;

/** Each turns a folder's index.html and main.js into a site in its dist/. */
const BUNDLERS = {
  "Vite 6's defaults": (folder) => node(folder, join(project, 'node_modules/vite/bin/vite.js'), 'build'),
  async 'esbuild at es2017, minified, with keepNames'(folder, isSplit) {
    const options = { target: 'es2017', minify: true, keepNames: true, splitting: isSplit, format: 'esm' };
    await build({
      absWorkingDir: folder,
      entryPoints: ['main.js'],
      bundle: true,
      outdir: 'dist',
      ...options,
    });
    writeFileSync(join(folder, 'dist/index.html'), PAGE);
  },
};

/** Counts the verdicts that come from a worker. One that dies as it starts sends none. */
function countVerdicts() {
  window.verdicts = 0;
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      this.addEventListener('message', ({ data }) => data.value?.status && window.verdicts++);
    }
  };
}

for (const [index, [name, bundle]] of Object.entries(BUNDLERS).entries()) {
  for (const entry of ['freecell-game', 'freecell-game/lazy']) {
    test(`${entry} solves in a worker, and without one, after ${name}`, async (context) => {
      const isSplit = entry.endsWith('lazy');
      const folder = join(project, `site-${index}-${isSplit}`);
      mkdirSync(folder);
      writeFileSync(join(folder, 'index.html'), PAGE);
      writeFileSync(join(folder, 'main.js'), `import '${entry}';`);
      await bundle(folder, isSplit);
      const scripts = readdirSync(join(folder, 'dist'), { recursive: true }).filter((file) =>
        file.endsWith('.js'),
      );
      assert.equal(scripts.length > 1, isSplit);

      const files = staticFiles({ '/': join(folder, 'dist') });
      const server = await serve((request, response) => {
        if (request.url.endsWith('?strict'))
          response.setHeader('content-security-policy', "default-src 'self'");
        files(request, response);
      });
      context.after(server.close);

      for (const query of ['', '?strict']) {
        const { player } = await chromium.openTab(`${server.origin}/${query}`, (page) =>
          page.evaluateOnNewDocument(countVerdicts),
        );
        await player.dealt();
        await player.takeHint();
        await player.call('newGame', 11982);
        await player.call('hint');
        await eventually(async () => assert.match(await player.message(), /This deal cannot be won/));
        assert.equal((await player.run(() => window.verdicts)) > 0, !query);
        await player.press('More');
        await player.box('button', 'Records');
      }
    });
  }
}

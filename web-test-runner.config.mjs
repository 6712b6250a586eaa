import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromeLauncher } from '@web/test-runner-chrome';
import {
  a11ySnapshotPlugin,
  emulateMediaPlugin,
  sendKeysPlugin,
  sendMousePlugin,
  setViewportPlugin,
} from '@web/test-runner-commands/plugins';
import { chromeOptions } from './scripts/browser.js';
import { dist } from './scripts/paths.js';

/** Serves /dist/ byte for byte, from wherever the build went. */
async function builtFiles(context, next) {
  const file = /^\/dist\/((?:locales\/)?[\w-]+\.js)$/.exec(context.path)?.[1];
  if (!file) return next();
  context.type = 'text/javascript';
  context.body = await readFile(join(dist, file));
}

export default {
  files: 'test/elements/**/*.test.js',
  nodeResolve: true,
  // The real mouse and keys go to the one page in front.
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: chromeOptions() })],
  middleware: [builtFiles],
  plugins: [
    a11ySnapshotPlugin(),
    emulateMediaPlugin(),
    sendKeysPlugin(),
    sendMousePlugin(),
    setViewportPlugin(),
  ],
  testFramework: { config: { timeout: 30_000 } },
  testsFinishTimeout: 600_000,
};

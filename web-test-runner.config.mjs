import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defaultReporter } from '@web/test-runner';
import { chromeLauncher } from '@web/test-runner-chrome';
import { chromeOptions } from './scripts/browser.js';
import { dist } from './scripts/paths.js';
import { browserCommands } from './test/support/element/commands.js';

/** Serves /dist/ byte for byte, from wherever the build went. */
async function builtFiles(context, next) {
  const file = /^\/dist\/((?:locales\/)?[\w-]+\.js)$/.exec(context.path)?.[1];
  if (!file) return next();
  context.type = 'text/javascript';
  context.body = await readFile(join(dist, file));
}

/** The runner would reuse its tab, where one file's unfinished touch scroll swallows the next file's touches. */
function withTabPerFile(launcher) {
  const stopSession = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stopSession(id);
    await launcher.inactivePages.pop()?.puppeteerPage.close();
    return result;
  };
  return launcher;
}

const skippedIn = ({ tests = [], suites = [] } = {}) => [
  ...tests.filter(({ skipped }) => skipped).map(({ name }) => name),
  ...suites.flatMap((suite) => skippedIn(suite).map((name) => `${suite.name}: ${name}`)),
];

/** The default reporter only counts skipped tests. This names them, with node:test's mark for scripts/test.js. */
const skipReporter = {
  reportTestFileResults({ logger, sessionsForTestFile }) {
    for (const name of sessionsForTestFile.flatMap(({ testResults }) => skippedIn(testResults)))
      logger.log(`\ufe63 ${name}`);
  },
};

// The tests' touches carry made-up times, from which Chromium would predict a swipe going backwards.
const launchOptions = chromeOptions(['--disable-features=ResamplingScrollEvents']);

export default {
  files: 'test/**/*.element.js',
  nodeResolve: { exportConditions: ['production'] },
  // The real mouse and keys go to the one page in front.
  concurrency: 1,
  browsers: [withTabPerFile(chromeLauncher({ launchOptions }))],
  reporters: [defaultReporter(), skipReporter],
  middleware: [builtFiles],
  plugins: [browserCommands()],
  testRunnerHtml: (tests) => `<!doctype html>
    <html lang="en">
      <title>Element tests</title>
      <body style="margin: 0">
        <script>window.isQuick = ${!!process.env.FREECELL_QUICK}</script>
        <script src="/dist/freecell-game.js"></script>
        <script type="module" src="${tests}"></script>
      </body>
    </html>`,
  // These limits only catch a hang: a busy machine must not fail a test.
  testFramework: { config: { timeout: 300_000 } },
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 1_800_000,
};

import assert from 'node:assert/strict';
import { useChromium } from '../browser/support/chromium.js';
import { testHosts } from '../browser/support/hosts.js';
import { boardAfter } from '../browser/support/lines.js';
import { eventually } from '../browser/support/until.js';

const withPolicy = (policy) => () => ({ headers: { 'content-security-policy': policy } });

async function usesOneWorker({ page }) {
  assert.equal(await page.evaluate(() => window.workers.length), 1);
  await eventually(() =>
    assert.match(
      page
        .workers()
        .map((worker) => worker.url())
        .join(),
      /^blob:[^,]+$/,
    ),
  );
}

/** A failure is remembered: a second search does not try for a worker again. */
const fallsBack = (workersTried) =>
  async function ({ page, player }) {
    await player.call('newGame', 617);
    assert.ok(await player.call('move', await player.call('hint')));
    assert.equal(await page.evaluate(() => window.workers.length), workersTried);
    await eventually(() => assert.equal(page.workers().length, 0));
  };

/** Gives the page's workers other code to run. */
const withWorkerSource = (source) => (page) =>
  page.evaluateOnNewDocument((source) => {
    window.Worker = class extends Worker {
      constructor() {
        super(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })));
      }
    };
  }, source);

testHosts(useChromium(), {
  'a script on another origin starts its worker when first needed': {
    async first({ page, player }) {
      await player.shows();
      assert.equal(await page.evaluate(() => window.workers.length), 0);
    },
    last: usesOneWorker,
  },

  "default-src 'self' and the script's origin": {
    page: ({ cdn }) => withPolicy(`default-src 'self' ${cdn.origin}`)(),
    // Only by trying can a script learn that workers are forbidden.
    violations: ['worker-src'],
    last: fallsBack(1),
  },

  "default-src 'none', with the script and blob: workers allowed": {
    page: ({ cdn }) => withPolicy(`default-src 'none'; script-src ${cdn.origin}; worker-src blob:`)(),
    last: usesOneWorker,
  },

  'Trusted Types with any policy': {
    page: withPolicy("require-trusted-types-for 'script'"),
    last: usesOneWorker,
  },

  'Trusted Types with lit-html and freecell-game allowed': {
    page: withPolicy("require-trusted-types-for 'script'; trusted-types lit-html freecell-game"),
    last: usesOneWorker,
  },

  'Trusted Types with only lit-html allowed': {
    page: withPolicy("require-trusted-types-for 'script'; trusted-types lit-html"),
    violations: ['trusted-types', 'require-trusted-types-for'],
    last: fallsBack(0),
  },

  'Trusted Types with the script included twice': {
    page: ({ scriptTag }) => ({
      ...withPolicy(
        "require-trusted-types-for 'script'; trusted-types lit-html freecell-game 'allow-duplicates'",
      )(),
      head: scriptTag + scriptTag,
    }),
    scriptTags: 2,
    last: usesOneWorker,
  },

  'a worker that never answers': { prepare: withWorkerSource(''), last: fallsBack(1) },

  'a worker that throws as it starts': {
    prepare: withWorkerSource('throw new Error("No worker today")'),
    async last(tab) {
      await fallsBack(1)(tab);
      // The debugger reports a worker's error even when the page has dealt with it.
      tab.errors.splice(0, Infinity, ...tab.errors.filter((error) => !error.includes('No worker today')));
    },
  },

  'a page without Worker': {
    prepare: (page) => page.evaluateOnNewDocument(() => delete window.Worker),
    last: fallsBack(0),
  },

  'other origins cannot call the solver on the main thread': {
    page: withPolicy("worker-src 'none'"),
    violations: ['worker-src'],
    async last({ page }) {
      const session = await page.createCDPSession();
      const { result } = await session.send('Runtime.evaluate', { expression: 'window' });
      const { listeners } = await session.send('DOMDebugger.getEventListeners', {
        objectId: result.objectId,
      });
      const types = listeners.map(({ type }) => type);
      assert.ok(types.includes('pagehide'), "The game's own listeners are in the list");
      assert.ok(!types.includes('message'));
    },
  },

  "a framework's Proxy and an AbortSignal as arguments": {
    async last(tab) {
      const played = await tab.player.run(async (game, board) => {
        game.board = new Proxy({ toString: () => board }, {});
        await game.ready;
        const first = game.move(await game.hint(new AbortController().signal));
        game.newGame(2);
        return [first, game.move(await game.hint(new Proxy({}, {})))];
      }, boardAfter(617));
      assert.deepEqual(played, [true, true]);
      await usesOneWorker(tab);
    },
  },
});

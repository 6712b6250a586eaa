// A page that syncs, without the page: a device of the rig, its library, and a real HTTP server.
import { Scheduler } from '../../../src/features/sync/scheduler.ts';
import { restoreGame, readStoredGame } from '../../../src/storage/stored-game.ts';
import { StoredLibrary } from '../../../src/storage/stored-library.ts';
import { serve } from '../../browser/support/site.js';
import { until } from '../../browser/support/until.js';
import { idle } from '../../game/rig.js';
import { AccountServer } from './account-server.js';

export async function startServer(context) {
  const server = new AccountServer();
  const { origin, close } = await serve(server.handler);
  context.after(close);
  return Object.assign(server, { url: `${origin}/my/freecell` });
}

/** A game of test/storage/samples.js, as the table would save it. */
const gameOf = (sample) =>
  restoreGame(readStoredGame({ ...sample, moves: sample.moves.join(' ') }, () => {}));

/** Opens a page with this key, and waits for its first sync unless `isWaiting` is off. `device.reader` is signed in. */
export async function visit(server, device, key, { isWaiting = true } = {}) {
  const library = new StoredLibrary(device.openStore(key), device);
  const page = { library, outcomes: [], requests: 0, imports: 0, exports: 0 };
  for (const [method, counter] of Object.entries({ importData: 'imports', exportData: 'exports' })) {
    const original = library[method].bind(library);
    library[method] = (...given) => (page[counter]++, original(...given));
  }
  const send = (url, options) => {
    page.requests++;
    if (device.isOffline) return Promise.reject(new TypeError('Failed to fetch'));
    const cookie = `reader=${encodeURIComponent(device.reader ?? key)}`;
    return fetch(url, { ...options, headers: { ...options.headers, cookie } });
  };
  const scheduler = new Scheduler(library, { url: server.url, key }, { ...device, fetch: send }, (problem) =>
    page.outcomes.push(problem ?? null),
  );
  Object.assign(page, {
    save: (sample) => library.ofKind(sample.winIn ? 'puzzle' : 'game').save(gameOf(sample)),
    ids: async () => (await library.list()).map(({ id }) => id).sort(),
    close: () => scheduler.stop(),
    /** Does something, and resolves with how the next sync ends: null, or the problem. */
    async after(act) {
      const count = page.outcomes.length;
      await act();
      await until(() => page.outcomes.length > count);
      await idle();
      return page.outcomes[count];
    },
    afterWaiting: (ms) => page.after(() => device.clock.pass(ms)),
    /** As when the page is hidden or shown, or the network returns. */
    wake: () => page.after(() => scheduler.syncNow()),
  });
  if (isWaiting) await page.after(() => {});
  return page;
}

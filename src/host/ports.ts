import type { Ports } from '../game/ports.js';
import { StoredLibrary } from '../storage/stored-library.js';
import { MemoryStore } from '../storage/key-value-store.js';
import { NO_STORAGE } from '../storage/storage-key.js';
import { clock } from '../engine/clock.js';
import { openIndexedDb } from '../storage/indexed-db.js';
import { Lazy } from '../engine/lazy.js';

/** By storage key. The page's elements share them, so that two hundred elements read and write like one. */
const libraries = new Map<string, StoredLibrary>();

/** Fetches the solver, if the build has left it out. No verdict stands in for it, since that could change a daily. */
const solver = new Lazy(() => import('./worker/solver-client.js'));

/** The real world, as the game needs it. */
export const browserPorts: Ports = {
  clock,
  solve: async (...question) => (await solver.load()).solve(...question),
  // If that fails, the player is told on asking for a search.
  prepareSolver: () => solver.prefetch(),
  reportError: (error) => reportError(error),
  random: () => Math.random(),
  openLibrary(key, kind = 'game') {
    if (key === NO_STORAGE) return new StoredLibrary(new MemoryStore(), browserPorts, kind);
    const library = libraries.get(key) ?? new StoredLibrary(openIndexedDb(key), browserPorts);
    libraries.set(key, library);
    return library.ofKind(kind);
  },
};

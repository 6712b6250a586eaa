import type { Ports } from '../game/ports.js';
import { StoredLibrary } from '../storage/stored-library.js';
import { MemoryStore } from '../storage/key-value-store.js';
import { NO_STORAGE } from '../storage/storage-key.js';
import { openIndexedDb } from '../storage/indexed-db.js';
import { Lazy } from '../engine/lazy.js';
import type { Given } from './elements/declared-element.js';
import { libraryPorts } from './library-ports.js';

/** By storage key. The page's elements share them, so that two hundred elements read and write like one. */
const libraries = new Map<string, StoredLibrary>();

/**
 * The solver, fetched late if the build has left it out. A failed fetch gives no fallback verdict, which could
 * change a daily.
 */
export const solver = new Lazy(() => import('./worker/solver-client.js'));

/** Ways to a quicker first board, filled in by split-build.ts. A build that holds every part has none. */
export const shortcuts: {
  /** Asks at once for all the parts that an element's first board will need. */
  fetchAhead?: (element: HTMLElement, given: Given) => void;
  /** Answers some questions without the whole solver, and resolves with nothing for the rest. */
  solve?: Ports['solve'];
} = {};

/** The real world, as the game needs it. */
export const browserPorts: Ports = {
  ...libraryPorts,
  solve: async (...question) =>
    (await shortcuts.solve?.(...question)) ?? (await solver.load()).solve(...question),
  solverCode: solver,
  openLibrary(key, kind = 'game') {
    if (key === NO_STORAGE) return new StoredLibrary(new MemoryStore(), browserPorts, kind);
    const library = libraries.get(key) ?? new StoredLibrary(openIndexedDb(key), browserPorts);
    libraries.set(key, library);
    return library.ofKind(kind);
  },
};

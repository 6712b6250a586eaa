import { clock } from '../engine/clock.js';
import type { LibraryPorts } from '../storage/write-cache.js';

/** What storage needs of a browser. It is apart from ports.ts for the pages that read saved games and have no game. */
export const libraryPorts: LibraryPorts = {
  clock,
  random: () => Math.random(),
  reportError: (error) => reportError(error),
};

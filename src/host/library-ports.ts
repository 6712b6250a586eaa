import { clock } from '../engine/clock.js';
import type { LibraryPorts } from '../storage/write-cache.js';

/** What storage needs of a browser. The teaser and the site import this alone, so as not to load the game. */
export const libraryPorts: LibraryPorts = {
  clock,
  random: () => Math.random(),
  reportError: (error) => reportError(error),
};

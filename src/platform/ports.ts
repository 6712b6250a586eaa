import type { Ports } from '../game/ports.js';
import type { Library } from '../game/library.js';
import { ShelvedLibrary } from '../storage/library.js';
import { MemoryShelf } from '../storage/shelf.js';
import { clock } from './clock.js';
import { openShelf } from './indexed-shelf.js';
import { solve } from './solver-client.js';

/** By storage key. The page's elements share them, so that two hundred elements read and write like one. */
const libraries = new Map<string, Library>();

/** The real world, as the game needs it. */
export const browserPorts: Ports = {
  clock,
  solve,
  random: () => Math.random(),
  openLibrary(key) {
    if (key === 'none') return new ShelvedLibrary(new MemoryShelf(), browserPorts);
    if (!libraries.has(key)) libraries.set(key, new ShelvedLibrary(openShelf(key), browserPorts));
    return libraries.get(key)!;
  },
};

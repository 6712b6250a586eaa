import type { Ports } from '../game/ports.js';
import { StoredLibrary } from '../storage/library.js';
import { MemoryStore } from '../storage/key-value-store.js';
import { clock } from './clock.js';
import { openIndexedDb } from './indexed-db.js';
import { solve } from './solver-client.js';

/** By storage key. The page's elements share them, so that two hundred elements read and write like one. */
const libraries = new Map<string, StoredLibrary>();

/** The real world, as the game needs it. */
export const browserPorts: Ports = {
  clock,
  solve,
  random: () => Math.random(),
  openLibrary(key, kind = 'game') {
    if (key === 'none') return new StoredLibrary(new MemoryStore(), browserPorts, kind);
    if (!libraries.has(key)) libraries.set(key, new StoredLibrary(openIndexedDb(key), browserPorts));
    return libraries.get(key)!.ofKind(kind);
  },
};

import type { Day } from '../engine/deals/day.js';
import { STANDARD } from '../engine/rules/rules.js';
import type { KeyValueStore } from './key-value-store.js';
import { KEYS } from './keys.js';
import type { Kind, SavedGame } from './library.js';
import { Listing } from './listing.js';
import type { Settings } from './settings.js';
import { figuresKey, statsOf } from './tally.js';
import { type LibraryPorts, WriteCache } from './write-cache.js';

/** The little that a page without a game wants to know of a player. */
export interface Glance {
  /** The saved games of the deal that was asked for. */
  readonly games: readonly SavedGame[];
  readonly dailyStreak: number;
  readonly settings: Partial<Settings>;
}

/** Reads a store once, as a library does, but never writes to it. A store that fails reads as an empty one. */
export async function glanceAt(
  store: Pick<KeyValueStore, 'read' | 'watch'>,
  ports: LibraryPorts,
  { kind, dealKey, today }: { kind: Kind; dealKey: string; today: Day },
): Promise<Glance> {
  // With writes refused, an old format is converted in memory only, as on a full disk.
  const readOnly = { ...store, update: () => Promise.reject(new Error('Read only')) };
  const cache = new WriteCache(readOnly, KEYS[kind], ports, { onChange() {}, onCompactionDue() {} });
  cache.follow(dealKey);
  await cache.read();
  const { view } = cache;
  return {
    games: new Listing(() => {}).gamesOf(view, dealKey),
    // The daily streak is one for all rules.
    dailyStreak: statsOf(view.tally, figuresKey(STANDARD, kind === 'puzzle'), today).dailyStreak,
    settings: view.settings,
  };
}

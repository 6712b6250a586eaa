// The keys in the database. docs/storage.md lists what lies under each.
import type { Kind } from './library.js';

export interface Keys {
  /** Prefixes of the records that every start-up reads, and of those that are read only when wanted. */
  readonly recent: string;
  readonly older: string;
  /** The key of the cached totals of the older records. */
  readonly summary: string;
}

const keysUnder = (root: string): Keys => ({
  recent: `${root}recent/`,
  older: `${root}older/`,
  summary: `${root}summary`,
});

export const KEYS: Record<Kind, Keys> = { game: keysUnder('2/'), puzzle: keysUnder('puzzle/') };

/** Games and puzzles share their settings. */
export const SETTING_PREFIX = '2/setting/';

/** Any key that begins with one of these calls for the migration in format-1/. */
export const FORMAT_1_PREFIXES = ['game/', 'result/', 'pending/', 'records', 'settings'];

export const isUnder = (prefixes: readonly string[], key: string): boolean =>
  prefixes.some((prefix) => key.startsWith(prefix));

/** Each page writes under its own id, so that no write, however stale, replaces another's. Compaction uses none. */
export const recentKey = (keys: Keys, id: string, pageId = ''): string => `${keys.recent}${id}/${pageId}`;

export const dealPrefix = (keys: Keys, dealKey: string): string => `${keys.older}${dealKey}/`;

// The keys in the database. docs/storage.md lists what lies under each.
import type { Kind } from './library.js';

export interface Keys {
  /** Prefixes of the records that every start-up reads, and of those that are read only when wanted. */
  readonly recent: string;
  readonly older: string;
  /** The key of the cached totals of the older records. */
  readonly summary: string;
  /** Prefixes under which format 1 may have left something to migrate. */
  readonly format1: readonly string[];
}

const keysUnder = (root: string, format1: string[]): Keys => ({
  recent: `${root}recent/`,
  older: `${root}older/`,
  summary: `${root}summary`,
  format1,
});

export const KEYS: Record<Kind, Keys> = {
  game: keysUnder('2/', ['game/', 'result/', 'pending/', 'records', 'settings']),
  // Not under `2/`, where an older script deletes what it does not know.
  puzzle: keysUnder('puzzle/', []),
};

/** Games and puzzles share their settings. */
export const SETTING_PREFIX = '2/setting/';

export const startUpPrefixes = ({ recent, summary, format1 }: Keys): string[] => [
  recent,
  summary,
  SETTING_PREFIX,
  ...format1,
];

/** Each page writes under its own id, so that no write, however stale, replaces another's. Compaction uses none. */
export const recentKey = (keys: Keys, id: string, pageId = ''): string => `${keys.recent}${id}/${pageId}`;

export const dealPrefix = (keys: Keys, dealKey: string): string => `${keys.older}${dealKey}/`;

// Where folders lie on the shelf. The latest are read at every start; the rest only for their own deal.
import { DEFAULT_SETTINGS, type Settings } from '../game/settings.js';
import { isObject } from './fields.js';
import { addFolder, type Folder, type Folders, gather, isSameFolder, readFolder, stampOf } from './folder.js';
import { FORMAT_1_PREFIXES, migrate } from './format-1.js';
import type { Entries } from './shelf.js';
import { isStamp, slotOfStored, type StoredGame } from './stored-game.js';
import { EMPTY_TALLY, isTally, type Tally, tallyOf } from './tally.js';

const RECENT = '2/recent/';
const OLDER = '2/older/';
const SUMMARY = '2/summary';
const SETTING = '2/setting/';

/** Tidying leaves this many games among the recent, and is due again at twice as many entries. */
const RECENT_KEPT = 60;
/** A game that was only dealt is dropped once this many are newer, so that a row of News buries nothing. */
const UNTOUCHED_KEPT = 20;

export const AT_START = [RECENT, SUMMARY, SETTING, ...FORMAT_1_PREFIXES];
export const EVERYTHING = ['2/', ...FORMAT_1_PREFIXES];
export const olderPrefix = (slot: string): string => `${OLDER}${slot}/`;

/** Each page writes under keys of its own, so that no write, however stale, can replace another page's. */
export const recentKey = (id: string, page = ''): string => `${RECENT}${id}/${page}`;
export const settingKey = (name: string): string => SETTING + name;

/** What stands in for the older games. */
export interface Summary {
  readonly tally: Tally;
  /** No older game has a later stamp. -1 if there is none. */
  readonly horizon: number;
  /** New whenever an older game changes, or another joins them. */
  readonly edition: string;
}

export const NO_SUMMARY: Summary = { tally: EMPTY_TALLY, horizon: -1, edition: '' };

const isFormat1 = (key: string): boolean => FORMAT_1_PREFIXES.some((prefix) => key.startsWith(prefix));

export function foldersIn(entries: Entries, prefix: string, onFault?: (key: string) => unknown): Folders {
  const folders: Folders = new Map();
  for (const [key, value] of entries) {
    const folder = key.startsWith(prefix) && readFolder(value, () => onFault?.(key));
    if (folder) addFolder(folders, folder);
  }
  return folders;
}

export function allFolders(entries: Entries, onFault?: (key: string) => unknown): Folders {
  return gather(foldersIn(entries, RECENT, onFault).values(), foldersIn(entries, OLDER, onFault).values());
}

function readSettings(given: (name: string) => unknown): Partial<Settings> {
  const good = Object.entries(DEFAULT_SETTINGS).filter(
    ([name, usual]) => typeof given(name) === typeof usual,
  );
  return Object.fromEntries(good.map(([name]) => [name, given(name)]));
}

/** What a page holds in memory of the shelf. */
export interface Front {
  readonly recent: Folders;
  readonly summary: Summary;
  readonly settings: Partial<Settings>;
  /** Nothing here can be relied on until `tidy` has run. */
  readonly needsTidying: boolean;
}

export function readFront(entries: Entries): Front {
  let isDamaged = false;
  const recent = foldersIn(entries, RECENT, () => (isDamaged = true));
  const stored = entries.get(SUMMARY);
  const isSound = isObject(stored) && isTally(stored.tally) && isStamp(stored.horizon);
  const summary = isSound ? (stored as unknown as Summary) : NO_SUMMARY;
  const keys = [...entries.keys()];
  // An old game that is played again would be counted twice: here, and in the summary.
  const mayBeOlder = ({ id, games, erased }: Folder): boolean =>
    !entries.has(recentKey(id)) &&
    [...games.map((game) => game.dealtStamp), erased?.stamp ?? Infinity].some(
      (stamp) => stamp <= summary.horizon,
    );
  return {
    recent,
    summary,
    settings: readSettings((name) => entries.get(settingKey(name))),
    needsTidying:
      isDamaged ||
      (stored !== undefined && !isSound) ||
      keys.some(isFormat1) ||
      keys.filter((key) => key.startsWith(RECENT)).length > 2 * RECENT_KEPT ||
      [...recent.values()].some(mayBeOlder),
  };
}

export interface Tidying {
  /** New to this run. It names the edition, and whatever is set aside. */
  readonly id: string;
  /** Lines whose moves were found not to replay. */
  readonly damaged: readonly StoredGame[];
  /** Folders to merge in. */
  readonly more: readonly Folder[];
}

/** A game that was only dealt is worth keeping for long only if help was taken with it. */
const isWorthKeeping = ({ games, totals, erased }: Folder): boolean =>
  !!erased || !!totals || games.some(({ startedAt, hints }) => startedAt !== null || hints);

/**
 * Given everything on the shelf, returns the writes that migrate, merge and file it: one entry for each id, and
 * a fresh summary. Whatever fails to read is set aside, never deleted.
 */
export function tidy(entries: Entries, { id, damaged, more }: Tidying): Entries {
  const writes: Entries = new Map();
  const setAside = (key: string, value = entries.get(key)): unknown =>
    writes.set(`damaged/${key}/${id}`, value);
  const folders = allFolders(entries, setAside);
  for (const folder of migrate(entries, folders, id, setAside)) addFolder(folders, folder);
  for (const folder of more) addFolder(folders, folder);
  for (const game of damaged) {
    const folder = folders.get(game.id);
    if (folder)
      folders.set(game.id, {
        ...folder,
        games: folder.games.filter(({ moves, status }) => moves !== game.moves || status !== game.status),
      });
    setAside(recentKey(game.id), game);
  }

  const oldSettings = entries.get('settings');
  const migrated = readSettings((name) =>
    isObject(oldSettings) && name in oldSettings ? oldSettings[name] : undefined,
  );
  if (oldSettings !== undefined && !isObject(oldSettings)) setAside('settings');
  for (const [name, value] of Object.entries(migrated)) writes.set(settingKey(name), value);

  const filed: Entries = new Map();
  const older: Folder[] = [];
  const byAge = [...folders.values()]
    .map((folder) => ({ folder, stamp: stampOf(folder) }))
    .sort((a, b) => b.stamp - a.stamp)
    .filter(({ folder }, place) => place < UNTOUCHED_KEPT || isWorthKeeping(folder));
  for (const [place, { folder }] of byAge.entries()) {
    if (place < RECENT_KEPT || folder.totals) filed.set(recentKey(folder.id), folder);
    else older.push(folder);
  }
  for (const folder of older)
    filed.set(olderPrefix(folder.games.map(slotOfStored)[0] ?? 'erased') + folder.id, folder);

  for (const key of entries.keys())
    if (!key.startsWith(SETTING) && !filed.has(key)) writes.set(key, undefined);
  for (const [key, folder] of filed)
    if (!isSameFolder(folder as Folder, entries.get(key) as Folder)) writes.set(key, folder);
  const hasChanged = [...writes.keys()].some((key) => key.startsWith(OLDER));
  const edition = hasChanged ? id : readFront(new Map([[SUMMARY, entries.get(SUMMARY)]])).summary.edition;
  if (older.length) writes.set(SUMMARY, { tally: tallyOf(older), horizon: stampOf(older[0]), edition });
  return writes;
}

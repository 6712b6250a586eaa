// Brings what format 1 stored into today's keys, before anything else reads the store. It is fetched only when such
// keys are found, which can happen again: a tab that was opened long ago may still save.
import { isObject } from '../fields.js';
import { addRecord, readRecord, type RecordsById } from '../game-record.js';
import type { Entries, KeyValueStore } from '../key-value-store.js';
import { FORMAT_1_PREFIXES, isUnder, KEYS, recentKey, SETTING_PREFIX } from '../keys.js';
import { readSettings } from '../recent.js';
import { convertGames } from './convert.js';

const RECORD_PREFIXES = [KEYS.game.recent, KEYS.game.older];
const PREFIXES = [...FORMAT_1_PREFIXES, ...RECORD_PREFIXES];

/** The writes that replace the entries of format 1. Those that fail a check are set aside under `pageId`. */
function migrationOf(entries: Entries, pageId: string): Entries {
  const writes: Entries = new Map();
  const setAside = (key: string): unknown => writes.set(`damaged/${key}/${pageId}`, entries.get(key));
  const records: RecordsById = new Map();
  for (const [key, value] of entries) {
    if (isUnder(FORMAT_1_PREFIXES, key)) writes.set(key, undefined);
    const record = isUnder(RECORD_PREFIXES, key) && readRecord(value, () => {});
    if (record) addRecord(records, record);
  }
  for (const record of convertGames(entries, records, setAside)) {
    addRecord(records, record);
    writes.set(recentKey(KEYS.game, record.id, 'format-1'), records.get(record.id));
  }
  const old = entries.get('settings');
  if (old !== undefined && !isObject(old)) setAside('settings');
  const settings = readSettings((name) => (isObject(old) ? old[name] : undefined));
  for (const [name, value] of Object.entries(settings)) writes.set(SETTING_PREFIX + name, value);
  return writes;
}

/** Migrates the store in one transaction, then reads it. On a full disk it gives what would have been written. */
export async function readMigrated(
  store: KeyValueStore,
  prefixes: readonly string[],
  pageId: string,
): Promise<Entries> {
  try {
    await store.update(PREFIXES, (entries) => migrationOf(entries, pageId));
  } catch {
    const entries = await store.read([...prefixes, ...PREFIXES]);
    return new Map([...entries, ...migrationOf(entries, pageId)]);
  }
  return store.read(prefixes);
}

// Plain IndexedDB: idb-keyval cannot read by prefix or commit early, and idb is larger than this file.
import type { Entries, KeyValueStore } from '../storage/key-value-store.js';

/** Format 2 lies beside format 1 under other keys, so that a page with an older script can go on saving. */
const DATABASE_VERSION = 1;
const STORE = 'entries';

function open(name: string, onClosed: () => void): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    // A database of a newer version refuses to open, and so stays untouched.
    const request = indexedDB.open(name, DATABASE_VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = (event) => {
      event.preventDefault();
      reject(request.error);
    };
    request.onsuccess = () => {
      const database = request.result;
      database.onclose = database.onversionchange = () => {
        database.close();
        onClosed();
      };
      resolve(database);
    };
  });
}

/** Resolves once the changes are written or, without `change`, with what was read. */
function transact(
  transaction: IDBTransaction,
  prefixes: readonly string[],
  change?: (found: Entries) => Entries,
): Promise<Entries> {
  return new Promise((resolve, reject) => {
    const store = transaction.objectStore(STORE);
    const reads = prefixes.map((prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      return [store.getAllKeys(range), store.getAll(range)] as const;
    });
    const found = (): Entries =>
      new Map(
        reads.flatMap(([{ result: keys }, { result: values }]) =>
          keys.map((key, index) => [key as string, values[index]] as const),
        ),
      );
    const commit = (): void => {
      try {
        for (const [key, value] of change?.(found()) ?? []) {
          if (value === undefined) store.delete(key);
          else store.put(value, key);
        }
        // Without this the transaction waits for another turn of the page. A closing page never gets one, and
        // one that shows an `alert` would hold up every other tab.
        transaction.commit();
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    };
    transaction.onabort = () => reject(transaction.error);
    const lastRead = reads.at(-1)?.[1];
    if (change) transaction.oncomplete = () => resolve(new Map());
    // In Chromium, a value over 64 kB can arrive after its transaction has completed.
    if (lastRead) lastRead.onsuccess = change ? commit : () => resolve(found());
    if (!change || !lastRead) commit();
  });
}

export function openIndexedDb(storageKey: string): KeyValueStore {
  const name = storageKey ? `freecell-game:${storageKey}` : 'freecell-game';
  let database: IDBDatabase | undefined;
  let opening: Promise<IDBDatabase> | undefined;
  let channel: BroadcastChannel | undefined;

  /** An open connection is used without waiting. One that the browser has closed, even unannounced, is opened again. */
  async function run(prefixes: readonly string[], change?: (found: Entries) => Entries): Promise<Entries> {
    const mode = change ? 'readwrite' : 'readonly';
    try {
      if (database) return await transact(database.transaction(STORE, mode), prefixes, change);
    } catch {
      database?.close();
      database = undefined;
    }
    opening ??= open(name, () => (database = undefined)).finally(() => (opening = undefined));
    database = await opening;
    return transact(database.transaction(STORE, mode), prefixes, change);
  }

  return {
    read: (prefixes) => run(prefixes),

    async update(prefixes, change) {
      await run(prefixes, change);
      // With nobody here listening, other pages must still hear of it.
      const sender = channel ?? new BroadcastChannel(name);
      sender.postMessage([]);
      if (sender !== channel) sender.close();
    },

    watch(listener) {
      // A page in the back-forward cache hears nothing.
      const onReturn = ({ persisted }: PageTransitionEvent): unknown => persisted && listener();
      addEventListener('pageshow', onReturn);
      try {
        channel = new BroadcastChannel(name);
        channel.onmessage = listener;
      } catch {
        // Where site data is blocked there is nothing to hear of.
      }
      return () => {
        removeEventListener('pageshow', onReturn);
        channel?.close();
        channel = undefined;
      };
    },
  };
}

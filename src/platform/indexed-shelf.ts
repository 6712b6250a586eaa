// Plain IndexedDB: idb-keyval cannot set a database version or commit early, and idb is larger than this file.
import type { Entries, Shelf } from '../game/ports.js';
import { withDeadline } from './deadline.js';

/** The database's version is the version of the stored format. */
const FORMAT_VERSION = 1;
const STORE = 'entries';
const PATIENCE_MS = 3000;

/** One connection a database, shared by the page's elements. Once open it is used without waiting. */
const connections = new Map<string, IDBDatabase | Promise<IDBDatabase>>();

function connect(name: string): IDBDatabase | Promise<IDBDatabase> {
  if (!connections.has(name)) {
    // A database from a newer version refuses to open, and so stays untouched.
    const request = indexedDB.open(name, FORMAT_VERSION);
    const opening = new Promise<IDBDatabase>((resolve, reject) => {
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = (event) => {
        event.preventDefault();
        connections.delete(name);
        reject(request.error);
      };
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => {
          database.close();
          connections.delete(name);
        };
        connections.set(name, database);
        resolve(database);
      };
    });
    connections.set(name, opening);
  }
  return connections.get(name)!;
}

function transact(
  database: IDBDatabase,
  ...[prefixes, change]: Parameters<Shelf['update']>
): Promise<Entries> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, 'readwrite');
    const store = transaction.objectStore(STORE);
    const reads = prefixes.map((prefix) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      return [store.getAllKeys(range), store.getAll(range)] as const;
    });
    const write = (): void => {
      try {
        const found = reads.flatMap(([keys, values]) =>
          keys.result.map((key, index) => [key as string, values.result[index]] as const),
        );
        const changes = change(new Map(found));
        for (const [key, value] of changes) {
          if (value === undefined) store.delete(key);
          else store.put(value, key);
        }
        transaction.oncomplete = () => resolve(changes);
        // Without this the write waits for another turn of the page, which a closing page never gets.
        transaction.commit();
      } catch (error) {
        transaction.abort();
        reject(error);
      }
    };
    transaction.onabort = () => reject(transaction.error);
    if (reads.length) reads.at(-1)![1].onsuccess = write;
    else write();
  });
}

export function openShelf(storageKey: string): Shelf {
  const name = storageKey ? `freecell-game:${storageKey}` : 'freecell-game';
  let channel: BroadcastChannel | undefined;

  return {
    async update(prefixes, change) {
      const connection = connect(name);
      const database =
        connection instanceof Promise ? await withDeadline(connection, PATIENCE_MS) : connection;
      const changes = await withDeadline(transact(database, prefixes, change), PATIENCE_MS);
      if (changes.size) channel?.postMessage([...changes.keys()]);
    },

    // A channel reaches the other elements of this page too, which a storage event would not.
    watch(listener) {
      try {
        channel = new BroadcastChannel(name);
        channel.onmessage = ({ data }) => Array.isArray(data) && listener(data);
      } catch {
        // Where site data is blocked there is nothing to hear of.
      }
      return () => {
        channel?.close();
        channel = undefined;
      };
    },
  };
}

// IndexedDB without a library. idb-keyval cannot read by prefix or commit early. idb wraps requests in promises, and
// would leave all that is here to write: the early commit, the pages, reopening, and telling other tabs.
import type { Entries, KeyValueStore } from './key-value-store.js';

/** Formats differ in their keys, not in this version. */
const DATABASE_VERSION = 1;
const STORE = 'entries';
/** The browser copies values on the main thread. This many take a few milliseconds. */
const PAGE_LENGTH = 200;

function open(name: string, mayCreate: boolean, onClosed: () => void): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    // A database of a newer version refuses to open, and so stays untouched.
    const request = indexedDB.open(name, DATABASE_VERSION);
    request.onupgradeneeded = () =>
      mayCreate ? request.result.createObjectStore(STORE) : request.transaction?.abort();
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

const rangeOf = (prefix: string, after?: string): IDBKeyRange =>
  IDBKeyRange.bound(after ?? prefix, `${prefix}\uffff`, after !== undefined);

interface Job {
  readonly prefixes: readonly string[];
  /** Reads one page, of the keys that follow this one if it is given. */
  readonly page?: { after?: string };
  readonly change?: (found: Entries) => Entries;
}

/** Resolves once the changes are written or, without `change`, with what was read. */
function transact(database: IDBDatabase, { prefixes, page, change }: Job): Promise<Entries> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(STORE, change ? 'readwrite' : 'readonly');
    const store = transaction.objectStore(STORE);
    const reads = prefixes.map((prefix) => {
      const query = [rangeOf(prefix, page?.after), page && PAGE_LENGTH] as const;
      return [store.getAllKeys(...query), store.getAll(...query)] as const;
    });
    const found = (): Entries =>
      new Map(
        reads.flatMap(([{ result: keys }, { result: values }]) =>
          keys.map((key, index) => [key as string, values[index]] as const),
        ),
      );
    let writes: [string, unknown][] | undefined;
    const writePage = (): void => {
      try {
        writes ??= [...(change?.(found()) ?? [])];
        const requests = writes
          .splice(-PAGE_LENGTH)
          .map(([key, value]) => (value === undefined ? store.delete(key) : store.put(value, key)));
        if (writes.length) requests[PAGE_LENGTH - 1].onsuccess = writePage;
        // Without this the transaction waits for another turn of the page. A closing page never gets one, and
        // one that shows an `alert` would hold up every other tab.
        else transaction.commit();
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    transaction.onabort = () => reject(transaction.error);
    const lastRead = reads.at(-1)?.[1];
    if (change) transaction.oncomplete = () => resolve(new Map());
    // In Chromium, a value over 64 kB can arrive after its transaction has completed.
    if (lastRead) lastRead.onsuccess = change ? writePage : () => resolve(found());
    if (!change || !lastRead) writePage();
  });
}

/** Without `mayCreate`, every call fails for as long as the database does not exist. */
export function openIndexedDb(storageKey: string, mayCreate = true): KeyValueStore {
  const name = storageKey ? `freecell-game:${storageKey}` : 'freecell-game';
  const listeners = new Set<() => void>();
  let database: IDBDatabase | undefined;
  let opening: Promise<IDBDatabase> | undefined;
  let channel: BroadcastChannel | undefined;

  /** An open connection is used without waiting. One that the browser has closed, even unannounced, is opened again. */
  async function run(job: Job): Promise<Entries> {
    try {
      if (database) return await transact(database, job);
    } catch {
      database?.close();
      database = undefined;
    }
    opening ??= open(name, mayCreate, () => (database = undefined)).finally(() => (opening = undefined));
    database = await opening;
    return transact(database, job);
  }

  return {
    async read(prefixes, onPage) {
      if (!onPage || prefixes.length > 1) return run({ prefixes });
      for (let after: string | undefined; ;) {
        const page = await run({ prefixes, page: { after } });
        if (page.size < PAGE_LENGTH) return page;
        after = [...page.keys()].at(-1);
        onPage(page);
      }
    },

    async update(prefixes, change) {
      await run({ prefixes, change });
      // This page may have no channel open, but other pages must still hear of the write.
      const sender = channel ?? new BroadcastChannel(name);
      sender.postMessage([]);
      if (sender !== channel) sender.close();
    },

    watch(listener) {
      // A page in the back-forward cache hears nothing.
      const onReturn = ({ persisted }: PageTransitionEvent): unknown => persisted && listener();
      addEventListener('pageshow', onReturn);
      listeners.add(listener);
      try {
        channel ??= new BroadcastChannel(name);
        channel.onmessage = () => listeners.forEach((each) => each());
      } catch {
        // Where site data is blocked, no other page can write, so there is nothing to watch.
      }
      return () => {
        removeEventListener('pageshow', onReturn);
        listeners.delete(listener);
        if (listeners.size) return;
        channel?.close();
        channel = undefined;
      };
    },
  };
}

// The page's syncs: one for each key and address, however many elements have them.
import type { Message } from '../../engine/message.js';
import type { Account } from '../../game/config.js';
import type { Ports } from '../../game/ports.js';
import { Scheduler } from './scheduler.js';

type Listener = (problem?: Message) => void;

const syncs = new Map<string, { listeners: Set<Listener>; stop(): void }>();

function start(account: Account, ports: Ports): { listeners: Set<Listener>; stop(): void } {
  const listeners = new Set<Listener>();
  const scheduler = new Scheduler(ports.openLibrary(account.key), account, { ...ports, fetch }, (problem) =>
    [...listeners].forEach((listener) => listener(problem)),
  );
  const stopper = new AbortController();
  const options = { signal: stopper.signal };
  document.addEventListener('visibilitychange', () => scheduler.syncNow(), options);
  addEventListener('online', () => scheduler.syncNow(), options);
  return {
    listeners,
    stop() {
      stopper.abort();
      scheduler.stop();
    },
  };
}

export const nameOf = ({ key, url }: Account): string => `sync ${url} ${key}`;

/** Keeps the account synced, and calls back after each sync, until the returned function is called. */
export function joinSync(account: Account, ports: Ports, listener: Listener): () => void {
  const name = nameOf(account);
  const sync = syncs.get(name) ?? start(account, ports);
  syncs.set(name, sync);
  sync.listeners.add(listener);
  return () => {
    sync.listeners.delete(listener);
    if (sync.listeners.size) return;
    syncs.delete(name);
    sync.stop();
  };
}

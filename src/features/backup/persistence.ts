// A browser may evict a site's storage, as Safari does after seven days away, unless it has agreed to keep it.
import type { Snapshot } from '../../game/state.js';
import type { Jobs } from '../../game/transition.js';
import { NO_STORAGE } from '../../storage/storage-key.js';

let asked: Promise<boolean> | undefined;

/** Only a secure context has a storage manager, and in a sandbox it rejects. */
const askBrowser = async (question: 'persist' | 'persisted'): Promise<boolean> =>
  !!(await globalThis.navigator?.storage?.[question]?.().catch(() => false));

export const persistStorage = (): void => void (asked = askBrowser('persist'));

export const isPersisted = async (): Promise<boolean> => (await asked) || askBrowser('persisted');

/**
 * Asks for persistent storage once a visit, after a win. Firefox would prompt the player, and can be told only by
 * name.
 */
export const jobs = ({ result, stats, storageKey = NO_STORAGE }: Snapshot): Jobs => [
  result &&
    stats.won > 0 &&
    storageKey !== NO_STORAGE && {
      key: 'persist',
      run: () => asked ?? (globalThis.navigator?.userAgent.includes('Firefox/') || persistStorage()),
    },
];

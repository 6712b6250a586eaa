import { dealSearches } from '../../game/dealing-jobs.js';
import { solver } from '../ports.js';
import { prefetchFeatures } from '../../ui/features.js';
import type { GameWords } from '../../ui/formats.js';

/** The first board is drawn by then, and few players have made a move. */
const IDLE_AFTER_MS = 1500;

let timer: number | undefined;

/**
 * Once per page, prefetches the code that a later press would wait for, or fail to get if the connection had
 * dropped.
 */
export function prepareWhenIdle(words: GameWords): void {
  timer ??= setTimeout(() => {
    prefetchFeatures();
    solver.prefetch();
    dealSearches.prefetch();
    words.buildFormatters();
  }, IDLE_AFTER_MS);
}

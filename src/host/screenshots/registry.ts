import type { Pixels, LocatedReading, Refusal } from '../../engine/screenshots/reading.js';

/** Reads a picture, in a worker if the page allows one. The pixels are copied, and stay the caller's. */
export type ScreenshotReader = (pixels: Pixels) => Promise<LocatedReading | Refusal>;

/** The game starts the reader's worker, because a page may let only one script make our Trusted Types policy. */
type AddedReader = (
  pixels: Pixels,
  startWorker: (source: string) => Worker,
) => Promise<LocatedReading | Refusal>;

// The reader can be a separate script that loads before or after the game, so they meet on the global object.
const READER = Symbol.for('freecell-game-screenshots');
const shared = globalThis as Record<symbol, AddedReader | undefined>;

export const addedScreenshotReader = (): AddedReader | undefined => shared[READER];

export function addScreenshotReader(reader: AddedReader): void {
  shared[READER] = reader;
}

import type { Pixels, Reading, Refusal } from '../../engine/screenshots/reading.js';

/** Reads a picture without holding up the page. The pixels are copied, and stay the caller's. */
export type ScreenshotReader = (pixels: Pixels) => Promise<Reading | Refusal>;

// The reader can be a separate script that loads before or after the game, so they meet on the global object.
const READER = Symbol.for('freecell-game-screenshots');
const shared = globalThis as Record<symbol, ScreenshotReader | undefined>;

export const addedScreenshotReader = (): ScreenshotReader | undefined => shared[READER];

export function addScreenshotReader(reader: ScreenshotReader): void {
  shared[READER] = reader;
}

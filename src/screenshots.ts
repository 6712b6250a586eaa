// `freecell-game/screenshots`: the screenshot reader, with no DOM. Importing it also gives it to the solver's page.
import type { Pixels, Reading, ScreenshotError as Failure } from './engine/screenshots/reading.js';
import { WEIGHTS } from './engine/screenshots/weights.js';
import kernel from './host/screenshots/reader-kernel.js?inline';
import './host/screenshots/screenshot-reader.js';

// The worker's copy of the code serves here too, or the entry would hold another.
const reader = kernel();

/** A picture shows no FreeCell table, or has over 40 million pixels. The message gives the cause. */
export const ScreenshotError: typeof Failure = reader.ScreenshotError;
export type ScreenshotError = Failure;

/** Finds a table of standard FreeCell in a picture of any app. Throws a `ScreenshotError` if there is none. */
export function readScreenshot(pixels: Pixels): Reading {
  const { cells, foundations, cascades, doubtful } = reader.read(WEIGHTS, pixels);
  return { cells, foundations, cascades, doubtful };
}

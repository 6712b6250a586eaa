import { addedScreenshotReader, type ScreenshotReader } from './registry.js';

/** The reader, or nothing if the build leaves it out and the page has not added it. Rejects if a fetch fails. */
export async function findScreenshotReader(): Promise<ScreenshotReader | undefined> {
  return addedScreenshotReader();
}

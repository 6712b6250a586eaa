import { startWorker } from '../worker/start-worker.js';
import { addedScreenshotReader, type ScreenshotReader } from './registry.js';

/** The reader, or nothing if the build leaves it out and the page has not added it. Rejects if a fetch fails. */
export async function findScreenshotReader(): Promise<ScreenshotReader | undefined> {
  if (!addedScreenshotReader()) await import('./screenshot-reader.js');
  const reader = addedScreenshotReader();
  return reader && ((pixels) => reader(pixels, startWorker));
}

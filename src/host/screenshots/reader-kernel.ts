// The screenshot reader as a service. The build makes this file and its imports into one function: a worker runs
// its code, and a page that forbids workers calls it. The weights are an argument, so that they ship only once.
import type { PackedLayer } from '../../engine/screenshots/network.js';
import { read } from '../../engine/screenshots/read.js';
import {
  type Pixels,
  type LocatedReading,
  type Refusal,
  ScreenshotError,
} from '../../engine/screenshots/reading.js';

export { read, ScreenshotError };

export type Question = [weights: readonly PackedLayer[], pixels: Pixels];

/** Returns a refusal instead of throwing it, since an error loses its key on the way out of a worker. */
export function answer(...question: Question): LocatedReading | Refusal {
  try {
    return read(...question);
  } catch (error) {
    if (error instanceof ScreenshotError) return { key: error.key };
    throw error;
  }
}

export function serve(): void {
  onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(...data));
}

import type { Each } from '../../storage/time-slices.js';

const PIECE_LENGTH = 100_000;

/** A 64-bit hash, to tell whether a text has changed. `crypto.subtle` is missing on pages served by plain http. */
export async function digestOf(text: string, each: Each): Promise<string> {
  let [low, high] = [1, 2];
  const starts = Array.from({ length: 1 + text.length / PIECE_LENGTH }, (_, index) => index * PIECE_LENGTH);
  await each(starts, (start) => {
    const end = Math.min(start + PIECE_LENGTH, text.length);
    for (let index = start; index < end; index++) {
      low = Math.imul(low ^ (low >>> 15) ^ text.charCodeAt(index), 0x9e3779b1);
      high = Math.imul(high ^ (high >>> 13) ^ low, 0x85ebca6b);
    }
  });
  return [text.length, low, high].join();
}

import { type Box, heightOf, union, widthOf } from './box.js';
import type { Plane } from './plane.js';

/** A connected patch that is lighter or darker than what is round it. It may be a glyph. */
export interface Blob extends Box {
  readonly isLight: boolean;
  /** At how many thresholds it has this outline. Print has the same at several, and texture at one. */
  steadiness: number;
}

/** Apart from its caller, so that the loop through which every pixel passes is compiled early and stays so. */
function endOfRun(data: Uint8ClampedArray, at: number, end: number, threshold: number): number {
  if (data[at] > threshold) while (at < end && data[at] > threshold) at++;
  else while (at < end && data[at] <= threshold) at++;
  return at;
}

/** The patches on both sides of a threshold, by joining each row's runs to those of the row above. */
function patchesAt({ width, data }: Plane, area: Box, threshold: number, leastHeight: number): Blob[] {
  const parents: number[] = [];
  const patches: { -readonly [Key in keyof Blob]: Blob[Key] }[] = [];
  const rootOf = (patch: number): number => {
    while (parents[patch] !== patch) patch = parents[patch] = parents[parents[patch]];
    return patch;
  };
  // Each run is its start, its end and its patch.
  let above: number[] = [];
  for (let y = area.top; y < area.bottom; y++) {
    const runs: number[] = [];
    const row = y * width;
    let first = 0;
    for (let x = area.left; x < area.right;) {
      const start = x;
      const isLight = data[row + x] > threshold;
      x = endOfRun(data, row + x, row + area.right, threshold) - row;

      let own = -1;
      while (first < above.length && above[first + 1] < start) first += 3;
      for (let run = first; run < above.length && above[run] <= x; run += 3) {
        const other = rootOf(above[run + 2]);
        if (other === own || patches[other].isLight !== isLight) continue;
        if (own < 0) own = other;
        else {
          parents[other] = own;
          patches[own].left = Math.min(patches[own].left, patches[other].left);
          patches[own].right = Math.max(patches[own].right, patches[other].right);
          patches[own].top = Math.min(patches[own].top, patches[other].top);
        }
      }
      if (own < 0) {
        parents.push((own = patches.length));
        patches.push({ left: start, top: y, right: x, bottom: y, isLight, steadiness: 1 });
      }
      const patch = patches[own];
      patch.left = Math.min(patch.left, start);
      patch.right = Math.max(patch.right, x);
      patch.bottom = y + 1;
      runs.push(start, x, own);
    }
    above = runs;
  }
  return patches.filter((patch, index) => parents[index] === index && heightOf(patch) >= leastHeight);
}

/** Neighbours of one height, each pair as one blob: the two digits of a ten, or the lobes of a covered heart. */
function pairsOf(blobs: Blob[]): Blob[] {
  const pairs: Blob[] = [];
  blobs.sort((a, b) => a.left - b.left);
  for (const [index, first] of blobs.entries()) {
    const height = heightOf(first);
    const slack = 1 + height / 8;
    for (let next = index + 1; next < blobs.length && blobs[next].left < first.right + height / 2; next++) {
      const second = blobs[next];
      const isLevel =
        Math.abs(second.top - first.top) < slack && Math.abs(second.bottom - first.bottom) < slack;
      if (isLevel && second.isLight === first.isLight && second.left >= first.right - 1) {
        const { left, top, right, bottom } = union(first, second);
        pairs.push({ left, top, right, bottom, isLight: first.isLight, steadiness: 1 });
      }
    }
  }
  return pairs;
}

const isAlike = (a: Box, b: Box, slack: number): boolean =>
  Math.abs(a.left - b.left) <= slack &&
  Math.abs(a.right - b.right) <= slack &&
  Math.abs(a.top - b.top) <= slack &&
  Math.abs(a.bottom - b.bottom) <= slack;

export interface BlobSearch {
  /** In whole pixels. */
  readonly area: Box;
  /** Several, since no one threshold parts every ink from every paper. */
  readonly thresholds: readonly number[];
  readonly leastHeight: number;
  /** The greatest width, in heights. */
  readonly widest: number;
}

export function findBlobs(plane: Plane, { area, thresholds, leastHeight, widest }: BlobSearch): Blob[] {
  const fits = (blob: Box): boolean =>
    widthOf(blob) <= widest * heightOf(blob) && heightOf(blob) < 20 * widthOf(blob);
  const byLeft: Blob[][] = [];
  for (const threshold of thresholds) {
    const patches = patchesAt(plane, area, threshold, leastHeight).filter(fits);
    for (const blob of [...patches, ...pairsOf(patches).filter(fits)]) {
      const slack = 1 + Math.floor(heightOf(blob) / 30);
      let known: Blob | undefined;
      for (let left = blob.left - slack; !known && left <= blob.left + slack; left++) {
        known = byLeft[left]?.find((other) => other.isLight === blob.isLight && isAlike(other, blob, slack));
      }
      if (known) known.steadiness++;
      else (byLeft[blob.left] ??= []).push(blob);
    }
  }
  return byLeft.flat();
}

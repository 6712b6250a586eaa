import { type Box, heightOf, union, widthOf } from './box.js';
import { findPatches } from './patches.js';
import type { Plane } from './plane.js';

/** A connected patch that is lighter or darker than what is round it. It may be a glyph. */
export interface Blob extends Box {
  readonly isLight: boolean;
  /** At how many thresholds it has this outline. Print has the same at several, and texture at one. */
  steadiness: number;
}

const blobOf = ({ left, top, right, bottom }: Box, isLight: boolean): Blob => ({
  // V8 holds a box's sides as floats, even whole ones, and would compile the code for blobs again on meeting one.
  left: left | 0,
  top: top | 0,
  right: right | 0,
  bottom: bottom | 0,
  isLight,
  steadiness: 1,
});

/** Neighbours of one height, each pair as one blob: the two digits of a ten, or the lobes of a covered heart. */
function pairsOf(singles: readonly Blob[]): Blob[] {
  const pairs: Blob[] = [];
  const blobs = singles.toSorted((a, b) => a.left - b.left);
  for (let index = 0; index < blobs.length; index++) {
    const first = blobs[index];
    const height = heightOf(first);
    const slack = 1 + height / 8;
    for (let next = index + 1; next < blobs.length && blobs[next].left < first.right + height / 2; next++) {
      const second = blobs[next];
      const isLevel =
        Math.abs(second.top - first.top) < slack && Math.abs(second.bottom - first.bottom) < slack;
      if (isLevel && second.isLight === first.isLight && second.left >= first.right - 1) {
        pairs.push(blobOf(union(first, second), first.isLight));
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
  readonly area: Box;
  /** Several, since no one threshold parts every ink from every paper. */
  readonly thresholds: readonly number[];
  readonly leastHeight: number;
  /** The greatest width, in heights. */
  readonly widest: number;
}

/** Adds a blob to those with its left side, or counts it towards one that another threshold found. */
function tally(byLeft: Map<number, Blob[]>, blob: Blob): void {
  const slack = 1 + Math.floor(heightOf(blob) / 30);
  const isSame = (other: Blob): boolean => other.isLight === blob.isLight && isAlike(other, blob, slack);
  let known: Blob | undefined;
  for (let left = blob.left - slack; !known && left <= blob.left + slack; left++) {
    known = byLeft.get(left)?.find(isSame);
  }
  if (known) known.steadiness++;
  else byLeft.set(blob.left, [...(byLeft.get(blob.left) ?? []), blob]);
}

export function findBlobs(plane: Plane, { area, thresholds, leastHeight, widest }: BlobSearch): Blob[] {
  const fits = (box: Box): boolean => {
    const height = heightOf(box);
    const width = widthOf(box);
    return height >= leastHeight && width <= widest * height && height < 20 * width;
  };
  const byLeft = new Map<number, Blob[]>();
  for (const patches of findPatches(plane, area, thresholds)) {
    const singles = patches.filter(fits).map((patch) => blobOf(patch, patch.isLight));
    const pairs = pairsOf(singles).filter(fits);
    singles.concat(pairs).forEach((blob) => tally(byLeft, blob));
  }
  return [...byLeft.values()].flat().sort((a, b) => a.left - b.left);
}

import { type Blob, findBlobs } from './blobs.js';
import { heightOf, shareWithin, widthOf } from './box.js';
import { featuresOf } from './features.js';
import { classify, FIRST_SUIT, type Network, NOTHING } from './network.js';
import { sum } from './numbers.js';
import { boundsOf, type Plane } from './plane.js';

/** A blob, and what the network makes of it. */
export interface Glyph extends Blob {
  /** For each class of the network. */
  readonly chances: readonly number[];
  /** The chance that it is a rank, of any kind. */
  readonly asRank: number;
  readonly asSuit: number;
}

const THRESHOLDS = [130, 160, 100, 190, 70, 215, 40];
/** Bounds the time that a noisy photograph takes. */
const MOST_BLOBS = 4000;

export function readGlyphs(network: Network, plane: Plane, blobs: readonly Blob[]): Glyph[] {
  return blobs.flatMap((blob) => {
    const features = featuresOf(plane, blob);
    if (!features) return [];
    const chances = classify(network, features);
    const asRank = sum(chances.slice(0, FIRST_SUIT));
    const asSuit = 1 - asRank - chances[NOTHING];
    // Spreading the blob would give glyphs many hidden classes, which slows all the code that handles them.
    const { left, top, right, bottom, isLight, steadiness } = blob;
    return { left, top, right, bottom, isLight, steadiness, chances, asRank, asSuit };
  });
}

/** Of glyphs that lie on one another, keeps the one with the highest score. */
export function withoutOverlaps(glyphs: readonly Glyph[], score: (glyph: Glyph) => number): Glyph[] {
  const kept: Glyph[] = [];
  for (const glyph of [...glyphs].sort((a, b) => score(b) - score(a))) {
    const clashes = (other: Glyph): boolean =>
      Math.max(shareWithin(glyph, other), shareWithin(other, glyph)) > 0.6;
    if (!kept.some(clashes)) kept.push(glyph);
  }
  return kept;
}

/** A ten outranks its own 0, which alone can pass for a queen. */
export const rankScore = (glyph: Glyph): number => glyph.asRank + glyph.chances[9] / 2;

/** Everything in a whole picture that has about the shape of a rank. */
export const rankShapedBlobs = (plane: Plane): Blob[] =>
  findBlobs(plane, { area: boundsOf(plane), thresholds: THRESHOLDS, leastHeight: 6, widest: 2 }).filter(
    (blob) => widthOf(blob) > Math.max(1, heightOf(blob) / 7),
  );

/** The ranks in a picture, along with clocks, scores and capital letters. */
export function findRanks(network: Network, plane: Plane): Glyph[] {
  const blobs = rankShapedBlobs(plane)
    // Eight cards fit across the picture, and a rank fits across a card.
    .filter((blob) => heightOf(blob) < plane.width / 9)
    .sort((a, b) => b.steadiness - a.steadiness || heightOf(b) - heightOf(a))
    .slice(0, MOST_BLOBS);
  const ranks = readGlyphs(network, plane, blobs).filter((glyph) => glyph.asRank > 0.3);
  return withoutOverlaps(ranks, rankScore);
}

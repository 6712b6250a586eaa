// A close look at the part of one card that shows. The paper is taken away, and with it the next card's
// edge and shadow, so glyphs that touch those come free.
import { type Blob, findBlobs } from './blobs.js';
import { type Box, heightOf, intersection, transform, widthOf } from './box.js';
import { boundsOf, emptyPlane, type Plane, resample } from './plane.js';

/** Every close-up is scaled so that a rank is this many pixels high. */
export const RANK_HEIGHT = 22;
const BORDER = 6;
const THRESHOLDS = [130, 90, 175, 55];

export interface CloseUp {
  /** Ink is light and paper is 0, whatever the deck. */
  readonly ink: Plane;
  /** From the picture's pixels to the close-up's. */
  toInk(box: Box): Box;
  toPicture(box: Box): Box;
}

/** Turns a row's brightness into its difference from the paper, and returns the greatest. */
function removePaper(row: Uint8ClampedArray, isInkLight: boolean): number {
  const sorted = row.slice().sort();
  if (!isInkLight) sorted.reverse();
  const paper = sorted[Math.floor(row.length * 0.15)];
  const sign = isInkLight ? 1 : -1;
  for (let x = 0; x < row.length; x++) row[x] = sign * (row[x] - paper);
  return Math.abs(sorted[row.length - 1] - paper);
}

function brighten(data: Uint8ClampedArray, gain: number): void {
  for (let at = 0; at < data.length; at++) data[at] *= gain;
}

export function closeUp(plane: Plane, area: Box, rankHeight: number, isInkLight: boolean): CloseUp {
  const scale = RANK_HEIGHT / rankHeight;
  const width = Math.max(1, Math.round(widthOf(area) * scale));
  const height = Math.max(1, Math.round(heightOf(area) * scale));
  const { left, top } = area;
  const exact = { left, top, right: left + width / scale, bottom: top + height / scale };
  const { data } = resample(plane, exact, width, height);

  const ink = emptyPlane(width + 2 * BORDER, height + 2 * BORDER);
  // The floor keeps blank paper's grain from being stretched into ink.
  let strongest = 60;
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    strongest = Math.max(strongest, removePaper(row, isInkLight));
    ink.data.set(row, (y + BORDER) * ink.width + BORDER);
  }
  brighten(ink.data, 255 / strongest);

  const [x, y] = [BORDER - left * scale, BORDER - top * scale];
  return {
    ink,
    toInk: (box) => transform(box, scale, x, y),
    toPicture: (box) => transform(box, 1 / scale, -x / scale, -y / scale),
  };
}

/** The patches of ink, cut off at the sides of a box in the close-up's pixels. */
export function inkBlobs({ ink }: CloseUp, within = boundsOf(ink)): Blob[] {
  const area = intersection(within, boundsOf(ink));
  const blobs = findBlobs(ink, { area, thresholds: THRESHOLDS, leastHeight: 3, widest: 7 });
  return blobs.filter((blob) => blob.isLight && widthOf(blob) > 2);
}

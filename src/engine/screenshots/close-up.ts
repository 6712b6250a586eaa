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

export function closeUp(plane: Plane, area: Box, rankHeight: number, isInkLight: boolean): CloseUp {
  const scale = RANK_HEIGHT / rankHeight;
  const width = Math.max(1, Math.round(widthOf(area) * scale));
  const height = Math.max(1, Math.round(heightOf(area) * scale));
  const exact = { ...area, right: area.left + width / scale, bottom: area.top + height / scale };
  const { data } = resample(plane, exact, width, height);
  if (!isInkLight) for (let at = 0; at < data.length; at++) data[at] = 255 - data[at];

  const ink = emptyPlane(width + 2 * BORDER, height + 2 * BORDER);
  // The floor keeps blank paper's grain from being stretched into ink.
  let strongest = 60;
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    const paper = row.slice().sort()[Math.floor(width * 0.15)];
    for (let x = 0; x < width; x++) {
      ink.data[(y + BORDER) * ink.width + x + BORDER] = row[x] - paper;
      strongest = Math.max(strongest, row[x] - paper);
    }
  }
  for (let at = 0; at < ink.data.length; at++) ink.data[at] *= 255 / strongest;

  const [x, y] = [BORDER - area.left * scale, BORDER - area.top * scale];
  return {
    ink,
    toInk: (box) => transform(box, scale, x, y),
    toPicture: (box) => transform(box, 1 / scale, -x / scale, -y / scale),
  };
}

/** The patches of ink, cut off at the sides of a box in the close-up's pixels. */
export function inkBlobs({ ink }: CloseUp, within = boundsOf(ink)): Blob[] {
  const { left, top, right, bottom } = intersection(within, boundsOf(ink));
  const area = { left: left | 0, top: top | 0, right: right | 0, bottom: bottom | 0 };
  const blobs = findBlobs(ink, { area, thresholds: THRESHOLDS, leastHeight: 3, widest: 7 });
  return blobs.filter((blob) => blob.isLight && widthOf(blob) > 2);
}

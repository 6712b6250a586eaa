// What the network sees of a blob: which way its outline runs in each part of its box, and a thumbnail.
// Directions vary far less between fonts than pixels do, so a small network is enough.
import type { Blob } from './blobs.js';
import { heightOf, widthOf } from './box.js';
import { range } from './numbers.js';
import { type Plane, resample } from './plane.js';

/** The box is stretched to a square of this many pixels, with a margin round it. */
const INNER = 18;
const MARGIN = 2;
const SIDE = INNER + 2 * MARGIN;
const CELLS = 6;
const CELL_SIDE = INNER / CELLS;
const DIRECTIONS = 8;
const THUMBNAIL = CELLS * CELLS * DIRECTIONS;
const SHAPE = THUMBNAIL + CELLS * CELLS;
export const FEATURES = SHAPE + 2;

/** Fainter marks are texture, or the hint in an empty pile. */
const LEAST_CONTRAST = 30;

/** The rows of the square that have another on each side. */
const INNER_ROWS = range(1, SIDE - 1);

const ink = new Float32Array(SIDE * SIDE);

/** For each pixel of the square, its cell of the thumbnail, or -1 in the margin. */
const CELL_OF = Int8Array.from({ length: SIDE * SIDE }, (_, at) => {
  const column = Math.floor(((at % SIDE) - MARGIN) / CELL_SIDE);
  const row = Math.floor((Math.floor(at / SIDE) - MARGIN) / CELL_SIDE);
  return Math.min(row, column) >= 0 && Math.max(row, column) < CELLS ? row * CELLS + column : -1;
});

/** The blob's box and its margin, stretched to the square. */
function squareOf(plane: Plane, blob: Blob): Uint8ClampedArray {
  const x = (widthOf(blob) * MARGIN) / INNER;
  const y = (heightOf(blob) * MARGIN) / INNER;
  const box = { left: blob.left - x, top: blob.top - y, right: blob.right + x, bottom: blob.bottom + y };
  return resample(plane, box, SIDE, SIDE).data;
}

/** Fills `ink` with 0 for paper up to 1 for the strongest ink, and returns the contrast between them. */
function readInk(square: Uint8ClampedArray, isLight: boolean): number {
  let paper = 255;
  let strongest = 0;
  for (let at = 0; at < square.length; at++) {
    const value = (ink[at] = isLight ? square[at] : 255 - square[at]);
    paper = Math.min(paper, value);
    if (CELL_OF[at] >= 0) strongest = Math.max(strongest, value);
  }
  const contrast = strongest - paper;
  for (let at = 0; at < square.length; at++) ink[at] = Math.min(1, (ink[at] - paper) / contrast);
  return contrast;
}

/** Shares a gradient between the four cells whose centres are nearest. */
function addGradient(
  features: Float32Array,
  x: number,
  y: number,
  direction: number,
  strength: number,
): void {
  const across = ((x - 1) * (CELLS - 1)) / (SIDE - 2.99);
  const down = ((y - 1) * (CELLS - 1)) / (SIDE - 2.99);
  const right = across - (across | 0);
  const lower = down - (down | 0);
  const at = (direction * CELLS + (down | 0)) * CELLS + (across | 0);
  features[at] += strength * (1 - right) * (1 - lower);
  features[at + 1] += strength * right * (1 - lower);
  features[at + CELLS] += strength * (1 - right) * lower;
  features[at + CELLS + 1] += strength * right * lower;
}

function addRow(features: Float32Array, y: number): void {
  for (let x = 1; x < SIDE - 1; x++) {
    const at = y * SIDE + x;
    const dx = ink[at + 1] - ink[at - 1];
    const dy = ink[at + SIDE] - ink[at - SIDE];
    // A gradient is the sum of one along an axis and one along a diagonal.
    const straight = Math.abs(dx) - Math.abs(dy);
    const diagonal = Math.min(Math.abs(dx), Math.abs(dy)) * Math.SQRT2;
    const axis = straight > 0 ? (dx > 0 ? 0 : 1) : dy > 0 ? 2 : 3;
    if (straight) addGradient(features, x, y, axis, Math.abs(straight));
    if (diagonal) addGradient(features, x, y, 4 + (dx > 0 ? 0 : 1) + (dy > 0 ? 0 : 2), diagonal);
    if (CELL_OF[at] >= 0) features[THUMBNAIL + CELL_OF[at]] += ink[at] / CELL_SIDE ** 2;
  }
}

/** Lets a faint outline count nearly as much as a strong one, and drops the faintest. */
function evenOutGradients(features: Float32Array): void {
  for (let at = 0; at < THUMBNAIL; at++) features[at] = Math.max(0, Math.sqrt(features[at] / 6) - 0.1);
}

/** Numbers from 0 to about 1, or nothing if the blob is too faint. */
export function featuresOf(plane: Plane, blob: Blob): Float32Array | undefined {
  if (readInk(squareOf(plane, blob), blob.isLight) < LEAST_CONTRAST) return;
  const features = new Float32Array(FEATURES);
  INNER_ROWS.forEach((y) => addRow(features, y));
  evenOutGradients(features);
  const stretch = Math.log(widthOf(blob) / heightOf(blob));
  features[stretch > 0 ? SHAPE : SHAPE + 1] = Math.min(2, 1.5 * Math.abs(stretch));
  return features;
}

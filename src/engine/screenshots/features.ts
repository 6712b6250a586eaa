// What the network sees of a blob: which way its outline runs in each part of its box, and a thumbnail.
// Directions vary far less between fonts than pixels do, so a small network is enough.
import type { Blob } from './blobs.js';
import { heightOf, widthOf } from './box.js';
import { type Plane, resample } from './plane.js';

/** The box is stretched to a square of this many pixels, with a margin round it. */
const INNER = 18;
const MARGIN = 2;
const SIDE = INNER + 2 * MARGIN;
const CELLS = 6;
const DIRECTIONS = 8;
const THUMBNAIL = CELLS * CELLS * DIRECTIONS;
const SHAPE = THUMBNAIL + CELLS * CELLS;
export const FEATURES = SHAPE + 2;

/** Fainter marks are texture, or the hint in an empty pile. */
const LEAST_CONTRAST = 30;

const ink = new Float32Array(SIDE * SIDE);

/** Fills `ink` with 0 for paper up to 1 for the strongest ink, and says whether there is enough to see. */
function readInk(plane: Plane, blob: Blob): boolean {
  const [x, y] = [(widthOf(blob) * MARGIN) / INNER, (heightOf(blob) * MARGIN) / INNER];
  const box = { left: blob.left - x, top: blob.top - y, right: blob.right + x, bottom: blob.bottom + y };
  const { data } = resample(plane, box, SIDE, SIDE);
  let paper = 255;
  let strongest = 0;
  for (let row = 0, at = 0; row < SIDE; row++) {
    for (let column = 0; column < SIDE; column++, at++) {
      const value = (ink[at] = blob.isLight ? data[at] : 255 - data[at]);
      if (value < paper) paper = value;
      const isInside = Math.min(row, column) >= MARGIN && Math.max(row, column) < MARGIN + INNER;
      if (isInside && value > strongest) strongest = value;
    }
  }
  for (let at = 0; at < ink.length; at++) ink[at] = Math.min(1, (ink[at] - paper) / (strongest - paper));
  return strongest - paper >= LEAST_CONTRAST;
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

/** Numbers from 0 to about 1, or nothing if the blob is too faint. */
export function featuresOf(plane: Plane, blob: Blob): Float32Array | undefined {
  if (!readInk(plane, blob)) return;
  const features = new Float32Array(FEATURES);
  const cellSide = INNER / CELLS;
  for (let y = 1; y < SIDE - 1; y++) {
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
      if (Math.min(x, y) < MARGIN || Math.max(x, y) >= MARGIN + INNER) continue;
      const cell = (((y - MARGIN) / cellSide) | 0) * CELLS + (((x - MARGIN) / cellSide) | 0);
      features[THUMBNAIL + cell] += ink[at] / cellSide ** 2;
    }
  }
  for (let at = 0; at < THUMBNAIL; at++) features[at] = Math.max(0, Math.sqrt(features[at] / 6) - 0.1);
  const stretch = Math.log(widthOf(blob) / heightOf(blob));
  features[stretch > 0 ? SHAPE : SHAPE + 1] = Math.min(2, 1.5 * Math.abs(stretch));
  return features;
}

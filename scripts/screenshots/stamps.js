// A stamp is a plane that holds one shape as ink, cropped to the shape.
import { createCanvas } from '@napi-rs/canvas';
import { heightOf, union, widthOf } from '../../src/engine/screenshots/box.ts';
import { findBlobs } from '../../src/engine/screenshots/blobs.ts';
import { boundsOf, emptyPlane, resample } from '../../src/engine/screenshots/plane.ts';
import { between } from './chance.js';

const SIDE = 128;
const context = createCanvas(SIDE, SIDE).getContext('2d');

export const crop = (plane, box) => resample(plane, box, widthOf(box), heightOf(box));

export const inkPatches = (plane, area = boundsOf(plane)) =>
  findBlobs(plane, { area, thresholds: [90], leastHeight: 3, widest: 20 }).filter((blob) => blob.isLight);

const cropToInk = (plane) => crop(plane, inkPatches(plane).reduce(union));

/** White is 0, and black or red is 255. */
export function inkOf({ width, height, data }) {
  const plane = emptyPlane(width, height);
  for (let at = 0; at < plane.data.length; at++)
    plane.data[at] = (255 - data[at * 4 + 1]) * (data[at * 4 + 3] / 255);
  return plane;
}

/** What a function draws, about the middle of a canvas 128 pixels square. */
export function stampOf(draw) {
  context.reset();
  context.translate(SIDE / 2, SIDE / 2);
  draw(context);
  return cropToInk(inkOf(context.getImageData(0, 0, SIDE, SIDE)));
}

/** The same shape in another hand: slanted a little, and pushed about by two slow waves. */
export function warped(stamp) {
  const { width, height } = stamp;
  const border = Math.ceil(height / 4);
  const plane = emptyPlane(width + 2 * border, height + 2 * border);
  const wave = () => {
    const [size, across, down, phase] = [between(0, 0.06), between(-5, 5), between(-5, 5), between(0, 7)];
    return (x, y) => size * height * Math.sin((across * x + down * y) / height + phase);
  };
  const [slant, sideways, upwards] = [between(-0.05, 0.1), wave(), wave()];
  for (let y = -border, at = 0; y < height + border; y++) {
    for (let x = -border; x < width + border; x++, at++) {
      const [fromX, fromY] = [
        Math.round(x + slant * (y - height / 2) + sideways(x, y)),
        Math.round(y + upwards(x, y)),
      ];
      if (fromX >= 0 && fromX < width) plane.data[at] = stamp.data[fromY * width + fromX] ?? 0;
    }
  }
  return cropToInk(plane);
}

export const upsideDown = (stamp) => ({ ...stamp, data: stamp.data.toReversed() });

/** Prints a stamp in a box, which may lie between pixels. `tone` is from 0 to 1. */
export function print(plane, stamp, box, tone) {
  const [left, top] = [Math.floor(box.left), Math.floor(box.top)];
  const [width, height] = [Math.ceil(box.right) - left, Math.ceil(box.bottom) - top];
  const [across, down] = [stamp.width / widthOf(box), stamp.height / heightOf(box)];
  // Resampling repeats a plane's edge, so the edge must be paper.
  const padded = emptyPlane(stamp.width + 2, stamp.height + 2);
  for (let y = 0; y < stamp.height; y++) {
    padded.data.set(stamp.data.subarray(y * stamp.width, (y + 1) * stamp.width), (y + 1) * padded.width + 1);
  }
  const from = { left: 1 + (left - box.left) * across, top: 1 + (top - box.top) * down };
  const source = { ...from, right: from.left + width * across, bottom: from.top + height * down };
  const { data } = resample(padded, source, width, height);
  for (let y = Math.max(0, -top); y < Math.min(height, plane.height - top); y++) {
    for (let x = Math.max(0, -left); x < Math.min(width, plane.width - left); x++) {
      const at = (top + y) * plane.width + left + x;
      plane.data[at] = Math.max(plane.data[at], data[y * width + x] * tone);
    }
  }
}

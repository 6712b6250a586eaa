import { type Box, heightOf, widthOf } from './box.js';
import { clamp } from './numbers.js';

/** One channel of a picture, row by row. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

export const emptyPlane = (width: number, height: number): Plane => ({
  width,
  height,
  data: new Uint8ClampedArray(width * height),
});

export const boundsOf = ({ width, height }: Plane): Box => ({
  left: 0,
  top: 0,
  right: width,
  bottom: height,
});

/** The pixel at a point, or the nearest one if the point is outside. */
export const pixelAt = ({ width, height, data }: Plane, x: number, y: number): number =>
  data[clamp(Math.floor(y), 0, height - 1) * width + clamp(Math.floor(x), 0, width - 1)];

/** Along one axis, the `count` source pixels that make each new pixel, and their weights. */
interface Taps {
  readonly count: number;
  readonly pixels: Int32Array;
  readonly weights: Float64Array;
}

function tapsOf(start: number, step: number, length: number, sourceLength: number): Taps {
  const span = Math.max(1, step);
  const count = Math.ceil(span) + 1;
  const pixels = new Int32Array(length * count);
  const weights = new Float64Array(length * count);
  for (let at = 0; at < pixels.length; at++) {
    const from = start + (Math.floor(at / count) + 0.5) * step - span / 2;
    const pixel = Math.floor(from) + (at % count);
    pixels[at] = Math.max(0, Math.min(pixel, sourceLength - 1));
    weights[at] = Math.max(0, Math.min(pixel + 1, from + span) - Math.max(pixel, from)) / span;
  }
  return { count, pixels, weights };
}

function applyTaps({ data, width }: Plane, result: Plane, across: Taps, down: Taps): void {
  const { count, pixels, weights } = across;
  for (let at = 0; at < result.data.length; at++) {
    const x = at % result.width;
    const y = (at - x) / result.width;
    let value = 0;
    for (let j = y * down.count; j < (y + 1) * down.count; j++) {
      const row = down.pixels[j] * width;
      let line = 0;
      for (let i = x * count; i < (x + 1) * count; i++) line += data[row + pixels[i]] * weights[i];
      value += line * down.weights[j];
    }
    result.data[at] = value;
  }
}

/** A box's content at another size. Enlarging interpolates, and shrinking averages. */
export function resample(source: Plane, box: Box, width: number, height: number): Plane {
  const result = emptyPlane(width, height);
  const across = tapsOf(box.left, widthOf(box) / width, width, source.width);
  const down = tapsOf(box.top, heightOf(box) / height, height, source.height);
  applyTaps(source, result, across, down);
  return result;
}

export function turnClockwise({ width, height, data }: Plane): Plane {
  const turned = emptyPlane(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.data[x * height + height - 1 - y] = data[y * width + x];
  }
  return turned;
}

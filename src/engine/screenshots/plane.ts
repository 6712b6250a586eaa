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

/** A box's content at another size. Enlarging interpolates, and shrinking averages. */
export function resample(source: Plane, box: Box, width: number, height: number): Plane {
  const result = emptyPlane(width, height);
  const across = taps(box.left, widthOf(box) / width, width, source.width);
  const down = taps(box.top, heightOf(box) / height, height, source.height);
  const { data } = source;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let value = 0;
      for (let j = y * down.count; j < (y + 1) * down.count; j++) {
        const row = down.pixels[j] * source.width;
        let line = 0;
        for (let i = x * across.count; i < (x + 1) * across.count; i++) {
          line += data[row + across.pixels[i]] * across.weights[i];
        }
        value += line * down.weights[j];
      }
      result.data[y * width + x] = value;
    }
  }
  return result;
}

/** Along one axis, the `count` source pixels that make each new pixel, and their weights. */
function taps(start: number, step: number, length: number, sourceLength: number) {
  const span = Math.max(1, step);
  const count = Math.ceil(span) + 1;
  const pixels: number[] = [];
  const weights: number[] = [];
  for (let index = 0; index < length; index++) {
    const from = start + (index + 0.5) * step - span / 2;
    for (let tap = 0; tap < count; tap++) {
      const pixel = Math.floor(from) + tap;
      pixels.push(clamp(pixel, 0, sourceLength - 1) | 0);
      weights.push(Math.max(0, Math.min(pixel + 1, from + span) - Math.max(pixel, from)) / span);
    }
  }
  return { count, pixels, weights };
}

export function turnClockwise({ width, height, data }: Plane): Plane {
  const turned = emptyPlane(height, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) turned.data[x * height + height - 1 - y] = data[y * width + x];
  }
  return turned;
}

import { type Box, transform } from './box.js';
import { emptyPlane, type Plane, turnClockwise } from './plane.js';
import type { Pixels } from './reading.js';

export interface Picture {
  /** Shapes are read from brightness alone, which JPEG keeps sharper than colour. */
  readonly brightness: Plane;
  /** Above `NEUTRAL` for red and orange, and below it for green and blue. */
  readonly warmth: Plane;
  /** Undoes the shrinking and turning. */
  toOriginal(box: Box): Box;
}

export const NEUTRAL = 128;
/** Larger pictures come from dense screens, and lose nothing by shrinking. */
const WORKING_PIXELS = 4_200_000;
/** What shows through a transparent picture: unlike both white cards and black ones. */
const BACKDROP = 110;

/** Averages squares of pixels, `factor` wide. A pixel's colour counts as far as it is opaque. */
function shrunk({ width, height, data }: Pixels, factor: number): Pixels {
  const [across, down] = [Math.floor(width / factor), Math.floor(height / factor)];
  const result = new Uint8ClampedArray(across * down * 4);
  const shrinkRow = (y: number): void => {
    for (let x = 0, to = y * across * 4; x < across; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      let opacity = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const start = (row * width + x * factor) * 4;
        for (let at = start; at < start + factor * 4; at += 4) {
          const alpha = data[at + 3];
          red += data[at] * alpha;
          green += data[at + 1] * alpha;
          blue += data[at + 2] * alpha;
          opacity += alpha;
        }
      }
      result[to] = red / opacity;
      result[to + 1] = green / opacity;
      result[to + 2] = blue / opacity;
      result[to + 3] = opacity / (factor * factor);
    }
  };
  for (let y = 0; y < down; y++) shrinkRow(y);
  return { width: across, height: down, data: result };
}

/** Fills both planes' data from `start` to `end`. Most of a screenshot is flat colour, which is worked out once. */
function readColours(
  rgba: DataView,
  start: number,
  end: number,
  brightness: Uint8ClampedArray,
  warmth: Uint8ClampedArray,
): void {
  for (let at = start; at < end;) {
    const colour = rgba.getInt32(4 * at);
    const red = colour >>> 24;
    const green = (colour >> 16) & 255;
    const blue = (colour >> 8) & 255;
    const opacity = (colour & 255) / 255;
    const light = Math.round(BACKDROP + (0.3 * red + 0.59 * green + 0.11 * blue - BACKDROP) * opacity);
    const warm = Math.round(NEUTRAL + (red / 2 - (green + blue) / 4) * opacity);
    do {
      brightness[at] = light;
      warmth[at] = warm;
    } while (++at < end && rgba.getInt32(4 * at) === colour);
  }
}

export function pictureOf(pixels: Pixels): Picture {
  const factor = Math.max(1, Math.ceil(Math.sqrt((pixels.width * pixels.height) / WORKING_PIXELS)));
  const { width, height, data } = factor > 1 ? shrunk(pixels, factor) : pixels;
  // Pixels that came through JSON are in a plain array.
  const bytes = data.BYTES_PER_ELEMENT === 1 ? data : Uint8ClampedArray.from(data);
  const rgba = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const brightness = emptyPlane(width, height);
  const warmth = emptyPlane(width, height);
  for (let y = 0; y < height; y++)
    readColours(rgba, y * width, (y + 1) * width, brightness.data, warmth.data);
  return { brightness, warmth, toOriginal: (box) => transform(box, factor) };
}

/** By a quarter, clockwise. */
export const turned = ({ brightness, warmth, toOriginal }: Picture): Picture => ({
  brightness: turnClockwise(brightness),
  warmth: turnClockwise(warmth),
  toOriginal: ({ left, top, right, bottom }) =>
    toOriginal({
      left: top,
      top: brightness.height - right,
      right: bottom,
      bottom: brightness.height - left,
    }),
});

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

export function pictureOf({ width, height, data }: Pixels): Picture {
  const factor = Math.max(1, Math.ceil(Math.sqrt((width * height) / WORKING_PIXELS)));
  const brightness = emptyPlane(Math.floor(width / factor), Math.floor(height / factor));
  const warmth = emptyPlane(brightness.width, brightness.height);
  const share = 1 / (255 * factor * factor);
  const readRow = (y: number): void => {
    for (let x = 0, to = y * brightness.width; x < brightness.width; x++, to++) {
      let light = 0;
      let warm = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const start = (row * width + x * factor) * 4;
        for (let at = start; at < start + factor * 4; at += 4) {
          light += (0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2] - BACKDROP) * data[at + 3];
          warm += (data[at] / 2 - (data[at + 1] + data[at + 2]) / 4) * data[at + 3];
        }
      }
      brightness.data[to] = BACKDROP + light * share;
      warmth.data[to] = NEUTRAL + warm * share;
    }
  };
  for (let y = 0; y < brightness.height; y++) readRow(y);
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

// A card's edge is a change of brightness that goes on all along a line. Print never does.
import { range } from './numbers.js';
import { pixelAt, type Plane } from './plane.js';

export const LEAST_EDGE = 7;
/** An edge is sampled at this many points, of which a few may disagree. */
const SAMPLES = 24;
const EXCEPTIONS = 4;

const changes = new Int16Array(SAMPLES);

/** How strong a change is that nearly all the samples share. Art changes both ways, and so counts for nothing. */
function sharedChange(changeAt: (share: number) => number): number {
  for (let index = 0; index < SAMPLES; index++) changes[index] = changeAt((index + 0.5) / SAMPLES);
  changes.sort();
  return Math.max(0, changes[EXCEPTIONS], -changes[SAMPLES - 1 - EXCEPTIONS]);
}

/** The strength of the edge that runs down at `x`. */
export const sideEdge = (plane: Plane, x: number, top: number, bottom: number): number =>
  sharedChange((share) => {
    const y = top + share * (bottom - top);
    return pixelAt(plane, x + 1, y) - pixelAt(plane, x - 1, y);
  });

/** The strength of the edge that runs across at `y`, leaving out a card's round corners. */
export const levelEdge = (plane: Plane, y: number, left: number, right: number): number =>
  sharedChange((share) => {
    const x = left + (0.06 + 0.88 * share) * (right - left);
    return pixelAt(plane, x, y + 1) - pixelAt(plane, x, y - 1);
  });

/** The first place with an edge, going a pixel at a time in either direction. */
export function firstEdge(from: number, to: number, strengthAt: (at: number) => number): number | undefined {
  return range(0, Math.abs(to - from))
    .map((distance) => Math.floor(from) + distance * Math.sign(to - from))
    .find((at) => strengthAt(at) >= LEAST_EDGE);
}

export const strongestEdge = (at: number, slack: number, strengthAt: (at: number) => number): number =>
  Math.max(...range(at - slack, at + slack + 1).map(strengthAt));

// A card's edge is a change of brightness that goes on all along a line. Print never does.
import { quantile, range } from './numbers.js';
import { pixelAt, type Plane } from './plane.js';

export const LEAST_EDGE = 7;
const SAMPLES = range(0, 24).map((index) => (index + 0.5) / 24);

/** The strength of the edge that runs down at `x`. */
export function sideEdge(plane: Plane, x: number, top: number, bottom: number): number {
  const change = (y: number): number => Math.abs(pixelAt(plane, x + 1, y) - pixelAt(plane, x - 1, y));
  return quantile(
    SAMPLES.map((share) => change(top + share * (bottom - top))),
    0.22,
  );
}

/** The strength of the edge that runs across at `y`, leaving out a card's round corners. */
export function topEdge(plane: Plane, y: number, left: number, right: number): number {
  const change = (x: number): number => Math.abs(pixelAt(plane, x, y + 1) - pixelAt(plane, x, y - 1));
  return quantile(
    SAMPLES.map((share) => change(left + (0.08 + 0.84 * share) * (right - left))),
    0.18,
  );
}

/** The first place with an edge, going a pixel at a time in either direction. */
export function firstEdge(from: number, to: number, strengthAt: (at: number) => number): number | undefined {
  return range(0, Math.abs(to - from))
    .map((distance) => Math.floor(from) + distance * Math.sign(to - from))
    .find((at) => strengthAt(at) >= LEAST_EDGE);
}

export const strongestEdge = (at: number, slack: number, strengthAt: (at: number) => number): number =>
  Math.max(...range(at - slack, at + slack + 1).map(strengthAt));

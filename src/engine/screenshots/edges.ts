// A card's edge is a change of brightness that goes on all along a line. Print never does.
import { range } from './numbers.js';
import { pixelAt, type Plane } from './plane.js';

export const LEAST_EDGE = 7;
/** An edge is sampled at this many points, of which a few may disagree. */
const SAMPLES = 24;
const EXCEPTIONS = 4;

const changes = new Int16Array(SAMPLES);

/**
 * How strong a change is that nearly all the samples on a line share. Art changes both ways, and so counts for
 * nothing. The line runs across at `y = at` if it is level, and else down at `x = at`.
 */
function sharedChange(plane: Plane, isLevel: boolean, at: number, from: number, to: number): number {
  let rises = 0;
  let falls = 0;
  for (let index = 0; index < SAMPLES; index++) {
    const along = from + ((index + 0.5) / SAMPLES) * (to - from);
    const change = isLevel
      ? pixelAt(plane, along, at + 1) - pixelAt(plane, along, at - 1)
      : pixelAt(plane, at + 1, along) - pixelAt(plane, at - 1, along);
    changes[index] = change;
    if (change > 0) rises++;
    if (change < 0) falls++;
    // Most lines are no edge, which their first few samples show.
    if (index + 1 - Math.max(rises, falls) > EXCEPTIONS) return 0;
  }
  changes.sort();
  return Math.max(changes[EXCEPTIONS], -changes[SAMPLES - 1 - EXCEPTIONS]);
}

/** The strength of the edge that runs down at `x`. */
export const sideEdge = (plane: Plane, x: number, top: number, bottom: number): number =>
  sharedChange(plane, false, x, top, bottom);

/** The strength of the edge that runs across at `y`, leaving out a card's round corners. */
export function levelEdge(plane: Plane, y: number, left: number, right: number): number {
  const corner = 0.06 * (right - left);
  return sharedChange(plane, true, y, left + corner, right - corner);
}

/** The first place with an edge, going a pixel at a time in either direction. */
export function firstEdge(from: number, to: number, strengthAt: (at: number) => number): number | undefined {
  return range(0, Math.abs(to - from))
    .map((distance) => Math.floor(from) + distance * Math.sign(to - from))
    .find((at) => strengthAt(at) >= LEAST_EDGE);
}

export const strongestEdge = (at: number, slack: number, strengthAt: (at: number) => number): number =>
  Math.max(...range(at - slack, at + slack + 1).map(strengthAt));

import { svg, type TemplateResult } from 'lit';
import { pip } from './suits.js';

const TWO_ROWS = [17, 81];
const THREE_ROWS = [17, 49, 81];
const FOUR_ROWS = [13, 37, 61, 85];

/** The heights of the pips in both side columns, then in the middle one, for ranks 2 to 10. */
const LAYOUTS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], TWO_ROWS],
  [[], THREE_ROWS],
  [TWO_ROWS, []],
  [TWO_ROWS, [49]],
  [THREE_ROWS, []],
  [THREE_ROWS, [33]],
  [THREE_ROWS, [33, 65]],
  [FOUR_ROWS, [49]],
  [FOUR_ROWS, [25, 73]],
];

export function pips(suit: number, rank: number): TemplateResult {
  const [sides, middle] = LAYOUTS[rank - 2];
  // Pips shrink as they multiply, so that they never touch.
  const scale = rank > 8 ? 0.5 : rank > 6 ? 0.58 : 0.64;
  const outlines = [sides, middle, sides].flatMap((heights, column) =>
    heights.map((y) => pip(suit, 23 + 27 * column, y, y > 50 ? -scale : scale)),
  );
  return svg`<path d=${outlines.join('')} />`;
}

/** Dashes of no length, with round caps, make the ring of beads. */
export const ace = (suit: number): TemplateResult =>
  svg`<circle class="art-ground" cx="50" cy="49" r="35" />
    <circle class="art-bead" cx="50" cy="49" r="40" pathLength="32" stroke-dasharray="0 1" />
    <path d=${pip(suit, 50, 49, 1.2)} />`;

export const emblem = (suit: number): TemplateResult => svg`<path d=${pip(suit, 50, 52, 1.7)} />`;

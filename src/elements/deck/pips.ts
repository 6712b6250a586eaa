import { svg, type TemplateResult } from 'lit';
import { pip } from './suits.js';

/** The heights of the pips in both side columns, then in the middle one, for ranks 2 to 10. */
const LAYOUTS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], [18, 80]],
  [[], [18, 49, 80]],
  [[18, 80], []],
  [[18, 80], [49]],
  [[18, 49, 80], []],
  [[18, 49, 80], [33]],
  [
    [18, 49, 80],
    [33, 65],
  ],
  [[13, 37, 61, 85], [49]],
  [
    [13, 37, 61, 85],
    [25, 73],
  ],
];

export function pips(rank: number, suit: number): TemplateResult[] {
  const [sides, middle] = LAYOUTS[rank - 2];
  const scale = rank > 8 ? 0.53 : 0.6;
  return [sides, middle, sides].flatMap((heights, column) =>
    heights.map((y) => pip(suit, 24 + 26 * column, y, y > 50 ? -scale : scale)),
  );
}

export const ace = (suit: number): TemplateResult =>
  svg`<circle class="art-rod" cx="50" cy="49" r="39" />${pip(suit, 50, 49, 1.3)}`;

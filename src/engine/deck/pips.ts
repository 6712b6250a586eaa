import type { Shape } from './paints.js';
import { scalePath } from './path.js';
import { suitOutline } from './suits.js';

const TWO_ROWS = [16, 78];
const THREE_ROWS = [16, 47, 78];
const FOUR_ROWS = [12, 35, 59, 82];

/** The heights of the pips in both side columns, then in the middle one, for ranks 2 to 10. */
const LAYOUTS: readonly (readonly [sides: number[], middle: number[]])[] = [
  [[], TWO_ROWS],
  [[], THREE_ROWS],
  [TWO_ROWS, []],
  [TWO_ROWS, [47]],
  [THREE_ROWS, []],
  [THREE_ROWS, [31]],
  [THREE_ROWS, [31, 63]],
  [FOUR_ROWS, [47]],
  [FOUR_ROWS, [24, 70]],
];

export function pips(suit: number, rank: number): Shape[] {
  const [sides, middle] = LAYOUTS[rank - 2];
  // Pips shrink as they multiply, so that they never touch.
  const scale = rank > 8 ? 0.5 : rank > 6 ? 0.58 : 0.64;
  const upright = suitOutline(suit, scale);
  const inverted = suitOutline(suit, -scale);
  const outlines = [sides, middle, sides].flatMap((heights, column) =>
    heights.map((y) => `M${26 * (column - 1)} ${y}${y > 50 ? inverted : upright}`),
  );
  return [['pips', outlines.join('')]];
}

export const emblem = (suit: number): Shape[] => [['pips', `M0 50${suitOutline(suit, 1.6)}`]];

const LAUREL =
  'M0 88q8-6 15 3-9 4-15-3m11-2q2-9 12-8-3 9-12 8m0 0q10-5 16 1-8 5-16-1m13-7q-1-9 8-12 1 9-8 12m0 0q7-8 14-4-5 7-14 4m9-12q-4-8 3-14 4 8-3 14m0 0q3-10 11-9-2 8-11 9m4-15q-7-6-2-14 6 6 2 14m0 0q0-10 8-12 0 9-8 12m-1-15q-7-6-4-14 7 5 4 14';
const CORONET = 'M-9 17l-3-11 7 4 5-8 5 8 7-4-3 11';

/** The suit in a wreath, under a coronet. */
export function ace(suit: number): Shape[] {
  const wreath = scalePath(LAUREL, 0.9, 0.97) + scalePath(LAUREL, -0.9, 0.97) + CORONET;
  return [
    ['wreath', wreath],
    ['pips', `M0 48${suitOutline(suit, 1.3)}`],
  ];
}

import type { Rules, Variant } from '../../engine/rules/rules.js';

/**
 * The fewest cells with which over a tenth, over half and over 95% of deals can be won. The tests hold these to the
 * solver's verdicts on a sample of deals.
 */
const CELLS_NEEDED: Record<Variant, readonly number[]> = {
  freecell: [1, 2, 3],
  bakers: [3, 4, 5],
  'eight-off': [8, 8, 8],
  seahaven: [4, 4, Infinity],
};

/** How many deals can be won, as an index into the phrase `oddsNotes`: 0 for very few, up to 3 for nearly all. */
export const oddsOf = ({ variant, cells }: Rules): number =>
  CELLS_NEEDED[variant].filter((needed) => cells >= needed).length;

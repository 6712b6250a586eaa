// Measures the cards of a grid: where their edges lie, given where their ranks do.
import { heightOf, middleOf } from './box.js';
import { firstEdge, sideEdge, strongestEdge, topEdge } from './edges.js';
import type { Grid, RankStyle } from './grid.js';
import { median } from './numbers.js';
import type { Plane } from './plane.js';

/** The measures that all of a table's cards share. */
export interface Frame extends RankStyle {
  /** The left side of the grid's first cascade. */
  readonly left: number;
  readonly pitch: number;
  readonly width: number;
  /** From a card's left side to the middle of its rank. */
  readonly indent: number;
  /** From a card's top to the top of its rank. */
  readonly margin: number;
  /** The strength of the line where one card lies on another. Some decks have none. */
  readonly seam: number;
}

/** The strength of the top edge of a card, given its left side and the top of its rank. */
export const seamAt = (plane: Plane, frame: Omit<Frame, 'seam'>, left: number, rankTop: number): number =>
  strongestEdge(rankTop - frame.margin - 1, 1.5 + frame.height / 8, (y) =>
    topEdge(plane, y, left, left + frame.width),
  );

const medianOr = (values: (number | undefined)[], fallback: number): number => {
  const known = values.filter((value) => value !== undefined);
  return known.length > values.length / 3 ? median(known) : fallback;
};

export function measureFrame(plane: Plane, grid: Grid): Frame {
  const height = median(grid.columns.flat().map(heightOf));
  const sides = grid.columns.flatMap((ranks, index) => {
    if (!ranks.length) return [];
    const edgeAt = (x: number): number =>
      sideEdge(plane, x, grid.top, ranks[ranks.length - 1].bottom + height);
    const start = median(ranks.map((rank) => rank.left));
    const left = (firstEdge(start - 1, start - 0.8 * grid.pitch, edgeAt) ?? start - height / 4) + 0.5;
    const right = firstEdge(Math.max(start + height, left + 0.4 * grid.pitch), left + grid.pitch, edgeAt);
    return { index, ranks, left, width: right && right - left };
  });
  const slopes = sides.flatMap((a) =>
    sides.flatMap((b) => (a.index < b.index ? (b.left - a.left) / (b.index - a.index) : [])),
  );
  const pitch = medianOr(slopes, grid.pitch);
  const left = median(sides.map((side) => side.left - side.index * pitch));
  const width = medianOr(
    sides.map((side) => side.width),
    0.9 * pitch,
  );
  const cards = sides.flatMap(({ index, ranks }) =>
    ranks.map((rank) => ({ rank, left: left + index * pitch })),
  );
  const indent = median(cards.map((card) => middleOf(card.rank) - card.left));

  const margins = sides.map(({ index }) => {
    const x = left + index * pitch;
    const top = firstEdge(grid.top - 1, grid.top - 1.5 * height, (y) => topEdge(plane, y, x, x + width));
    return top && grid.top - top - 0.5;
  });
  const frame = {
    isLight: grid.isLight,
    height,
    left,
    pitch,
    width,
    indent,
    margin: medianOr(margins, height / 5),
  };
  const covering = cards.filter(({ rank }) => rank.top > grid.top + height / 2);
  return {
    ...frame,
    seam: medianOr(
      covering.map((card) => seamAt(plane, frame, card.left, card.rank.top)),
      0,
    ),
  };
}

// Measures the cards of a grid: where their edges lie, given where their ranks do.
import { heightOf, middleOf } from './box.js';
import { firstEdge, sideEdge, strongestEdge, levelEdge } from './edges.js';
import type { Grid, RankStyle } from './grid.js';
import { median, quantile } from './numbers.js';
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
  /** From the top of a card's rank to the card's bottom, if that shows. */
  readonly drop?: number;
  /** The strength of the line where one card lies on another. Some decks have none. */
  readonly seam: number;
}

/** The strength of the edge across a card at about `y`. */
export const edgeAcross = (plane: Plane, frame: Omit<Frame, 'seam'>, left: number, y: number): number =>
  strongestEdge(y, 1.5 + frame.height / 5, (near) => levelEdge(plane, near, left, left + frame.width));

/** The median of the measures that succeeded, or another quantile. */
const usualOr = (values: (number | undefined)[], fallback: number, share = 0.5): number => {
  const known = values.filter((value) => value !== undefined);
  return known.length > values.length / 3 ? quantile(known, share) : fallback;
};

export function measureFrame(plane: Plane, grid: Grid): Frame {
  const height = median(grid.columns.flat().map(heightOf));
  const sides = grid.columns.flatMap((ranks, index) => {
    if (!ranks.length) return [];
    const edgeAt = (x: number): number =>
      sideEdge(plane, x, grid.top, ranks[ranks.length - 1].bottom + height);
    const start = median(ranks.map((rank) => rank.left));
    const left = (firstEdge(start - 1, start - 0.8 * grid.pitch, edgeAt) ?? start - height / 4) + 0.5;
    const right = firstEdge(
      Math.max(start + height, left + 1.7 * height, left + grid.pitch / 5),
      left + grid.pitch,
      edgeAt,
    );
    return { index, ranks, left, width: right && right - left };
  });
  const slopes = sides.flatMap((a) =>
    sides.flatMap((b) => (a.index < b.index ? (b.left - a.left) / (b.index - a.index) : [])),
  );
  const pitch = usualOr(slopes, grid.pitch);
  const left = median(sides.map((side) => side.left - side.index * pitch));
  const width = usualOr(
    sides.map((side) => side.width),
    0.9 * pitch,
  );
  const cards = sides.flatMap(({ index, ranks }) =>
    ranks.map((rank) => ({ rank, left: left + index * pitch })),
  );
  const indent = median(cards.map((card) => middleOf(card.rank) - card.left));

  const margins = sides.map(({ index }) => {
    const x = left + index * pitch;
    const top = firstEdge(grid.top - 1, grid.top - 1.5 * height, (y) => levelEdge(plane, y, x, x + width));
    return top && grid.top - top - 0.5;
  });
  // The frame round a court figure can pass for the card's top, and is always nearer.
  const margin = usualOr(margins, height / 5, 0.75);
  const frame = {
    isLight: grid.isLight,
    height,
    left,
    pitch,
    width,
    indent,
    margin,
  };
  const covering = cards.filter(({ rank }) => rank.top > grid.top + height / 2);
  const seams = covering.map((card) => edgeAcross(plane, frame, card.left, card.rank.top - frame.margin - 1));

  const drops = sides.flatMap(({ index, ranks }) => {
    const [x, { top }] = [left + index * pitch, ranks[ranks.length - 1]];
    const bottom = firstEdge(top + 0.6 * width, top + 2 * width, (y) => levelEdge(plane, y, x, x + width));
    return bottom ? bottom + 1 - top : [];
  });
  const drop = median(drops);
  const isAgreed = drops.filter((each) => Math.abs(each - drop) <= 2).length >= Math.max(2, sides.length / 2);
  return { ...frame, seam: usualOr(seams, 0), drop: isAgreed ? drop : undefined };
}

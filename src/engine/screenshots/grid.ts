// Finds the cascades among a picture's ranks: up to eight columns that start level, at an even pitch.
import { heightOf, middleOf } from './box.js';
import type { Glyph } from './glyphs.js';
import { median, range, sum } from './numbers.js';

export const CASCADES = 8;

/** What the ranks of one table have in common. */
export interface RankStyle {
  readonly height: number;
  readonly isLight: boolean;
}

export interface Grid extends RankStyle {
  /** The top of the first rank in every cascade. */
  readonly top: number;
  /** From one cascade to the next. */
  readonly pitch: number;
  /** From a card to the next in its cascade, as a rule. Apps close up a long cascade. */
  readonly step: number;
  /** The middle of the ranks in the first cascade that has cards. */
  readonly middle: number;
  /** The ranks found in that cascade and the seven to its right. */
  readonly columns: readonly (readonly Glyph[])[];
  readonly score: number;
}

/** The tail of a Q or a J makes it taller than its neighbours. */
export const hasStyle = (glyph: Glyph, { height, isLight }: RankStyle): boolean =>
  glyph.isLight === isLight && heightOf(glyph) > 0.72 * height && heightOf(glyph) < 1.42 * height;

const styleOf = (glyph: Glyph): RankStyle => ({ height: heightOf(glyph), isLight: glyph.isLight });

/** A ten is wider than other ranks, so their middles differ even where their left sides are in line. */
export const isInColumn = (glyph: Glyph, middle: number, height: number): boolean =>
  Math.abs(middleOf(glyph) - middle) < 0.55 * height;

/** The ranks of one cascade, from those in its column, and how well they keep step. */
function follow(inColumn: readonly Glyph[], top: number, step: number, height: number) {
  const ranks: Glyph[] = [];
  let score = 0;
  let [last, gap] = [top - step, step];
  for (const glyph of inColumn) {
    const distance = glyph.top - last;
    const isAfter = (steps: number): boolean => Math.abs(distance - steps * gap) < 0.25 * height + 1;
    if (distance < 0.8 * height || (!ranks.length && !isAfter(1) && !isAfter(2))) continue;
    if (isAfter(1)) score += glyph.asRank;
    else if (isAfter(2)) score += glyph.asRank - 2;
    else if (distance < 1.4 * step && glyph.asRank > 0.7) [gap, score] = [distance, score - 0.5];
    else continue;
    ranks.push(glyph);
    last = glyph.top;
  }
  return { ranks, score };
}

/** The grid in which a rank heads the first cascade, and `level` holds the ranks that are level with it. */
function gridFrom(first: Glyph, pitch: number, level: Glyph[], peers: Glyph[]): Grid | undefined {
  const offset = (glyph: Glyph): number => middleOf(glyph) - middleOf(first);
  const indexOf = (glyph: Glyph): number => Math.round(offset(glyph) / pitch);
  const heads = level.filter(
    (glyph) =>
      indexOf(glyph) < CASCADES &&
      isInColumn(glyph, middleOf(first) + indexOf(glyph) * pitch, heightOf(first)),
  );
  const height = median(heads.map(heightOf));
  const top = median(heads.map((glyph) => glyph.top));
  const middle = median(heads.map((glyph) => middleOf(glyph) - indexOf(glyph) * pitch));
  const inColumns = range(0, CASCADES).map((index) =>
    peers.filter((glyph) => isInColumn(glyph, middle + index * pitch, height)),
  );
  const gaps = inColumns
    .flatMap((column) => column.slice(1, 4).map((glyph, index) => glyph.top - column[index].top))
    .filter((gap) => gap > 0.8 * height && gap < Math.min(pitch, 7 * height));
  if (!gaps.length) return;
  const step = median(gaps);
  const followed = inColumns.map((column) => follow(column, top, step, height));
  const columns = followed.map(({ ranks }) => ranks);
  // A deck has four of each rank, and a page of figures has more of some.
  const counts = range(0, 13).map(
    (rank) => columns.flat().filter(({ chances }) => chances[rank] > 0.5).length,
  );
  const score = sum(followed.map((each) => each.score)) - sum(counts.map((count) => Math.max(0, count - 5)));
  return { isLight: first.isLight, height, top, pitch, step, middle, columns, score };
}

/** The best grid in which a rank heads the first cascade. Its peers are those that could be in that grid. */
function bestGridFrom(first: Glyph, peers: Glyph[]): Grid | undefined {
  const height = heightOf(first);
  const level = peers
    .filter((glyph) => glyph.top < first.top + 0.3 * height)
    .sort((a, b) => a.left - b.left)
    .slice(0, 3 * CASCADES);
  const pitches = level
    .flatMap((other) => range(1, CASCADES).map((columns) => (middleOf(other) - middleOf(first)) / columns))
    .filter((pitch) => pitch > 1.7 * height && pitch < 30 * height)
    .sort((a, b) => b - a);
  let best: Grid | undefined;
  let tried = Infinity;
  for (const pitch of pitches) {
    if (tried - pitch < height / 20) continue;
    tried = pitch;
    const grid = gridFrom(first, pitch, level, peers);
    if (grid && grid.score > (best?.score ?? 2) + 0.01) best = grid;
  }
  return best;
}

/** The best grid from each rank, best first. Most are never worked out, since the first is usually the table. */
function* gridsByScore(ranks: readonly Glyph[]): Generator<Grid> {
  const downwards = [...ranks].sort((a, b) => a.top - b.top);
  const starts = downwards
    .filter((glyph) => glyph.asRank > 0.5)
    .map((first) => {
      const style = styleOf(first);
      const top = first.top - 0.3 * style.height;
      const peers = downwards.filter(
        (glyph) => glyph.top > top && glyph.right > first.left && hasStyle(glyph, style),
      );
      // Each peer adds at most 1 to a grid's score.
      return { first, peers, highestScore: peers.length };
    })
    .sort((a, b) => b.highestScore - a.highestScore);
  const waiting: Grid[] = [];
  for (const { first, peers, highestScore } of starts) {
    yield* waiting.splice(0, waiting.filter(({ score }) => score > highestScore).length);
    const grid = bestGridFrom(first, peers);
    if (grid) waiting.push(grid);
    waiting.sort((a, b) => b.score - a.score);
  }
  yield* waiting;
}

const isSameRow = (a: Grid, b: Grid): boolean =>
  Math.abs(a.top - b.top) < a.height / 2 && Math.abs(a.middle - b.middle) < (CASCADES - 0.5) * a.pitch;

/** Up to `most` of the likeliest grids, best first, each starting in a row of its own. */
export function* findGrids(ranks: readonly Glyph[], most: number): Generator<Grid> {
  const distinct: Grid[] = [];
  for (const grid of gridsByScore(ranks)) {
    if (distinct.some((better) => isSameRow(better, grid))) continue;
    yield grid;
    distinct.push(grid);
    if (distinct.length === most) return;
  }
}

/** Where only every second or third cascade has cards, the grid's pitch is a multiple of the true one. */
export function withEmptyCascades(grid: Grid, cardWidth: number): Grid {
  const last = grid.columns.findLastIndex((column) => column.length);
  const parts = Math.max(1, Math.floor(Math.min(grid.pitch / cardWidth, (CASCADES - 1) / last)));
  const columns = range(0, CASCADES).map((index) => grid.columns[index / parts] ?? []);
  return { ...grid, pitch: grid.pitch / parts, columns };
}

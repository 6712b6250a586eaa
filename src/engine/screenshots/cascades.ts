// Walks down each cascade of a grid. A card shows by its rank or by its top edge, so one of the two may be missed.
import { LEAST_EDGE, sideEdge, strongestEdge } from './edges.js';
import { type Face, type Place, rankChance, readFace, type Scene } from './face.js';
import { edgeAcross } from './frame.js';
import type { Glyph } from './glyphs.js';
import { CASCADES, type Grid } from './grid.js';
import { bestOf, median, range, sum } from './numbers.js';

/** What looks like a card. */
export interface Sighting extends Place {
  readonly face: Face;
  /** The logarithm of the odds that it is one. */
  readonly belief: number;
}

/** Six cards and a king with a run of twelve on it. */
const LONGEST_CASCADE = 19;

/** 1 if a card's top edge is there, -1 if it is not, and 0 if this deck would not show it. */
function seamVote({ picture, frame }: Scene, { left, rankTop }: Place): number {
  if (frame.seam < LEAST_EDGE) return 0;
  return edgeAcross(picture.brightness, frame, left, rankTop - frame.margin - 1) >
    Math.max(4, 0.3 * frame.seam)
    ? 1
    : -1;
}

/**
 * -2 if the cascade ends where the card before a place would, which outweighs a court figure's frame that passes
 * for a top edge. 1 if it goes on past that.
 */
function bottomVote({ picture, frame }: Scene, { left, rankTop }: Place, gap: number): number {
  const { drop, width } = frame;
  if (!drop) return 0;
  const plane = picture.brightness;
  const end = rankTop - gap + drop;
  const hasSideAt = (x: number): boolean =>
    strongestEdge(x, 2, (near) => sideEdge(plane, near, end + width / 8, end + width / 2)) >= LEAST_EDGE;
  const hasEdgeAt = (y: number): boolean => edgeAcross(plane, frame, left, y) >= LEAST_EDGE;
  if (hasSideAt(left) && hasSideAt(left + width)) return 1;
  return hasEdgeAt(end) ? -2 : Number(hasEdgeAt(end + gap));
}

/** How sure a rank must be to make a card, by the sum of the votes of the edges, from -2 to 2. */
const RANK_NEEDED = [0.995, 0.97, 0.7, 0.15, 0];

/** The places of one cascade's cards, each with the votes of its edges. */
function placesIn(
  scene: Scene,
  grid: Grid,
  left: number,
  ranks: readonly Glyph[],
): (Place & { votes: number })[] {
  const places = [];
  const gaps = [grid.step];
  let last = grid.top - grid.step;
  while (places.length < LONGEST_CASCADE) {
    const gap = median(gaps.slice(-3));
    const later = ranks.filter((rank) => rank.top > last + 0.7 * scene.frame.height);
    const found = later.length && later[0].top - last < 1.5 * gap ? later[0] : undefined;
    const place = { left, rankTop: found?.top ?? last + gap, found };
    if (found && places.length) gaps.push(found.top - last);
    const seam = seamVote(scene, place);
    const isCovered = later.length > (found ? 1 : 0) + (seam < 0 ? 1 : 0);
    const votes = Math.max(-2, seam + (isCovered ? 1 : bottomVote(scene, place, gap)));
    // An empty cascade's outline has edges too.
    const needed = places.length || isCovered ? RANK_NEEDED[votes + 2] : 0.7;
    if (!(found && votes > -2) && !isCovered && rankChance(readFace(scene, place)) < needed) break;
    last = place.rankTop;
    places.push({ ...place, votes });
  }
  return places;
}

/** If ranks in the first rows were missed, the grid starts too low. A close look finds them. */
function fromFirstRow(scene: Scene, grid: Grid): Grid {
  const { left, pitch } = scene.frame;
  const top = grid.top - grid.step;
  const above = grid.columns.flatMap((ranks, index) =>
    ranks.length ? rankChance(readFace(scene, { left: left + index * pitch, rankTop: top }, grid.top)) : [],
  );
  return top > 0 && sum(above) > 0.6 * above.length ? fromFirstRow(scene, { ...grid, top }) : grid;
}

/** With empty cascades at a side, the grid could lie further left. Their outlines tell, or else the picture's middle. */
function emptyAtLeft({ picture, frame }: Scene, grid: Grid, filled: number): number {
  const plane = picture.brightness;
  const hasOutline = (index: number): boolean =>
    [0, frame.width].every((offset) => {
      const edgeAt = (x: number): number =>
        sideEdge(plane, x, grid.top + frame.height / 2, grid.top + 0.8 * frame.width);
      return (
        strongestEdge(frame.left + index * frame.pitch + offset, 2 + frame.width / 15, edgeAt) >=
        LEAST_EDGE / 2
      );
    });
  const score = (empty: number): number => {
    const left = frame.left - empty * frame.pitch;
    const right = left + (CASCADES - 1) * frame.pitch + frame.width;
    const outside = Math.max(0, -left, right - plane.width) / frame.width;
    const outlines = sum(
      range(-empty, CASCADES - empty).map((index) =>
        Number((index >= 0 && index < filled) || hasOutline(index)),
      ),
    );
    return outlines - 3 * outside - Math.abs(left + right - plane.width) / plane.width;
  };
  return bestOf(range(0, CASCADES - filled + 1), score) ?? 0;
}

/** Nothing if there are more than eight, as in other games. */
export function readCascades(scene: Scene, found: Grid): Sighting[][] | undefined {
  const grid = fromFirstRow(scene, found);
  const cascadeAt = (index: number): Sighting[] => {
    const places = placesIn(
      scene,
      grid,
      scene.frame.left + index * scene.frame.pitch,
      grid.columns[index] ?? [],
    );
    return places.map((place, depth) => {
      const face = readFace(scene, place, places[depth + 1]?.rankTop);
      return { ...place, face, belief: 1 + 6 * rankChance(face) + 2.5 * place.votes };
    });
  };
  const cascades = range(0, CASCADES).map(cascadeAt);
  const filled = cascades.findLastIndex((cascade) => cascade.length) + 1;
  // The grid starts at a rank that was found, so there may be cards to its left after all.
  const before = range(filled - CASCADES, 0).map(cascadeAt);
  const missed = before.length - before.findIndex((cascade) => cascade.length);
  const empty = Math.max(emptyAtLeft(scene, grid, filled), missed > before.length ? 0 : missed);
  const isCascade = (index: number): boolean =>
    cascadeAt(index).filter(({ face }) => rankChance(face) > 0.9).length > 2;
  if (isCascade(-empty - 1) || isCascade(CASCADES - empty)) return;
  return [...before.slice(before.length - empty), ...cascades].slice(0, CASCADES);
}

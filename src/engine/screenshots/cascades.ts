// Walks down each cascade of a grid. A card shows by its rank or by its top edge, so one of the two may be missed.
import { LEAST_EDGE, sideEdge, strongestEdge } from './edges.js';
import { type Face, type Place, rankChance, readFace, type Scene } from './face.js';
import { seamAt } from './frame.js';
import type { Glyph } from './glyphs.js';
import { CASCADES, type Grid } from './grid.js';
import { bestOf, range, sum } from './numbers.js';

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
  return seamAt(picture.brightness, frame, left, rankTop) > Math.max(4, 0.3 * frame.seam) ? 1 : -1;
}

function placesIn(scene: Scene, grid: Grid, left: number, ranks: readonly Glyph[]): Place[] {
  const places: Place[] = [];
  const { height } = scene.frame;
  let [last, gap] = [grid.top - grid.step, grid.step];
  while (places.length < LONGEST_CASCADE) {
    const found = ranks.find((rank) => rank.top > last + 0.7 * height);
    const isNext = found && found.top - last < 1.5 * gap;
    const place = isNext ? { left, rankTop: found.top, found } : { left, rankTop: last + gap };
    const seam = seamVote(scene, place);
    if (!isNext && !(found && seam >= 0)) {
      // An empty cascade's outline has a top edge too.
      const needed = !places.length ? 0.7 : seam > 0 ? 0 : seam < 0 ? 0.97 : 0.7;
      if (rankChance(readFace(scene, place)) < needed) break;
    }
    if (places.length) gap = place.rankTop - last;
    last = place.rankTop;
    places.push(place);
  }
  return places;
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

export function readCascades(scene: Scene, grid: Grid): Sighting[][] {
  const cascadeAt = (index: number): Sighting[] => {
    const places = placesIn(
      scene,
      grid,
      scene.frame.left + index * scene.frame.pitch,
      grid.columns[index] ?? [],
    );
    return places.map((place, depth) => {
      const face = readFace(scene, place, places[depth + 1]?.rankTop);
      const isCovered = depth < places.length - 1;
      return {
        ...place,
        face,
        belief: 1 + 6 * rankChance(face) + 3 * seamVote(scene, place) + (isCovered ? 4 : 0),
      };
    });
  };
  const cascades = range(0, CASCADES).map(cascadeAt);
  const filled = cascades.findLastIndex((cascade) => cascade.length) + 1;
  // The grid starts at a rank that was found, so there may be cards to its left after all.
  const before = range(filled - CASCADES, 0).map(cascadeAt);
  const missed = before.length - before.findIndex((cascade) => cascade.length);
  const empty = Math.max(emptyAtLeft(scene, grid, filled), missed > before.length ? 0 : missed);
  return [...before.slice(before.length - empty), ...cascades].slice(0, CASCADES);
}

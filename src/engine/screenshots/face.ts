// Reads what shows of one card.
import { type Box, heightOf, middleOf, shareWithin, transform } from './box.js';
import { closeUp, inkBlobs, RANK_HEIGHT } from './close-up.js';
import type { Frame } from './frame.js';
import { type Glyph, rankScore, readGlyphs, withoutOverlaps } from './glyphs.js';
import { hasStyle, isInColumn } from './grid.js';
import type { Network } from './network.js';
import { bestOf, quantile } from './numbers.js';
import type { Picture } from './picture.js';
import { resample } from './plane.js';

/** All that it takes to read the cards of one table. */
export interface Scene {
  readonly network: Network;
  readonly picture: Picture;
  readonly frame: Frame;
}

/** Where a card may lie. */
export interface Place {
  readonly left: number;
  readonly rankTop: number;
  /** The card's rank, if the search of the whole picture found it. */
  readonly found?: Glyph;
}

export interface Tones {
  readonly paper: number;
  readonly ink: number;
  readonly warmth: number;
}

export interface Face extends Tones {
  /** All of the card that shows, in the picture. */
  readonly box: Box;
  /** Each look at the rank that found one. */
  readonly ranks: readonly Glyph[];
  /** In the close-up's pixels, and so from the card's corner. */
  readonly suits: readonly Glyph[];
}

function inkWarmth(brightness: Uint8ClampedArray, warmth: Uint8ClampedArray, paper: number): number {
  let total = 0;
  let weights = 1e-6;
  for (let at = 0; at < brightness.length; at++) {
    // Squared twice, so that the cores of strokes count far more than their blurred sides.
    const strength = (brightness[at] - paper) * (brightness[at] - paper);
    total += warmth[at] * strength * strength;
    weights += strength * strength;
  }
  return total / weights;
}

/** The brightness of the paper and the ink in a box, and the ink's warmth. */
export function tonesOf(picture: Picture, box: Box, isLight: boolean): Tones {
  const [brightness, warmth] = [picture.brightness, picture.warmth].map(
    (plane) => resample(plane, box, 14, 14).data,
  );
  const paper = quantile(brightness, isLight ? 0.08 : 0.92);
  const ink = quantile(brightness, isLight ? 0.95 : 0.05);
  return { paper, ink, warmth: inkWarmth(brightness, warmth, paper) };
}

export const cardBox = ({ left, rankTop }: Place, { width, margin, drop = 1.25 * width }: Frame): Box => ({
  left,
  top: rankTop - margin,
  right: left + width,
  bottom: rankTop + drop,
});

export const usualRankBox = ({ left, rankTop }: Place, { height, indent }: Frame): Box =>
  transform({ left: -0.35, top: 0, right: 0.35, bottom: 1 }, height, left + indent, rankTop);

/** `nextRankTop` is that of the card which covers this one. */
export function readFace({ network, picture, frame }: Scene, place: Place, nextRankTop?: number): Face {
  const { left, rankTop, found } = place;
  const { height, width, margin, isLight } = frame;
  // The lower half of an open card has its pips upside down.
  const bottom = nextRankTop ? nextRankTop - margin - 1 : rankTop + Math.max(2.4 * height, 0.7 * width);
  const area = {
    left,
    top: rankTop - margin,
    right: left + width,
    bottom: Math.max(bottom, rankTop + 0.7 * height),
  };
  const view = closeUp(picture.brightness, area, height, isLight);
  const glyphs = readGlyphs(network, view.ink, inkBlobs(view));

  const usual = usualRankBox(place, frame);
  const expected = view.toInk(usual);
  const isInPlace = (glyph: Glyph): boolean =>
    hasStyle(glyph, { height: RANK_HEIGHT, isLight: true }) &&
    isInColumn(glyph, middleOf(expected), RANK_HEIGHT) &&
    Math.abs(glyph.top - expected.top) < 0.3 * RANK_HEIGHT;
  const candidates = glyphs.filter(isInPlace);
  // A rank that touches its suit or the art comes free when it is cut out.
  for (const reach of [0.8, 0.5, 0.38]) {
    if (candidates.some((glyph) => glyph.asRank > 0.9)) break;
    const cutout = transform(
      { left: -reach, top: -0.1, right: reach, bottom: 1.08 },
      RANK_HEIGHT,
      middleOf(expected),
      expected.top,
    );
    candidates.push(...readGlyphs(network, view.ink, inkBlobs(view, cutout)).filter(isInPlace));
  }
  const rank = bestOf(candidates, rankScore);
  const rankBox = found ?? (rank && rank.asRank > 0.3 ? view.toPicture(rank) : usual);

  const isSuit = (glyph: Glyph): boolean =>
    glyph.asSuit > 0.1 && shareWithin(glyph, view.toInk(rankBox)) < 0.4 && heightOf(glyph) > 2;
  return {
    ...tonesOf(picture, rankBox, isLight),
    box: nextRankTop ? area : cardBox(place, frame),
    ranks: [found, rank].filter((glyph) => glyph !== undefined),
    suits: withoutOverlaps(glyphs.filter(isSuit), (glyph) => glyph.asSuit + heightOf(glyph) / 100),
  };
}

/** The chance that a face has a rank where it should. */
export const rankChance = (face: Face): number => Math.max(0, ...face.ranks.map((glyph) => glyph.asRank));

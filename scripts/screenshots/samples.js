// Examples for the network: the blobs that the reader's own code finds on drawn cards, each with its right class.
import { heightOf, overlap, shareWithin } from '../../src/engine/screenshots/box.ts';
import { closeUp, inkBlobs } from '../../src/engine/screenshots/close-up.ts';
import { featuresOf } from '../../src/engine/screenshots/features.ts';
import { rankShapedBlobs } from '../../src/engine/screenshots/glyphs.ts';
import { FIRST_SUIT, NOTHING } from '../../src/engine/screenshots/network.ts';
import { range } from '../../src/engine/screenshots/numbers.ts';
import { between, oneOf, sometimes } from './chance.js';
import { deckStamps } from './decks.js';
import { drawCard } from './draw-card.js';
import { fontStamps } from './fonts.js';
import { drawnSuits, strokedRanks } from './shapes.js';
import { warped } from './stamps.js';

const HEART = FIRST_SUIT + 2;

/** `ranks` and `suits` hold groups of faces. A card picks a group first, so a group listed twice counts double. */
function allStamps() {
  const fonts = fontStamps();
  const decks = deckStamps();
  const stroked = range(0, 120).map(strokedRanks);
  const drawn = range(0, 400).map(drawnSuits);
  const warp = (faces, count) =>
    range(0, count).map(() => oneOf(faces).map((stamp) => stamp && warped(stamp)));
  return {
    ranks: [
      fonts.ranks,
      fonts.ranks,
      warp(fonts.ranks, 300),
      stroked,
      warp([...stroked, ...decks.ranks], 100),
      decks.ranks,
    ],
    suits: [fonts.suits, decks.suits, drawn, drawn, warp([...fonts.suits, ...decks.suits], 100)],
    signs: fonts.signs,
    figures: decks.figures,
  };
}

/** A blob's class, or nothing where either answer would do. */
function labelOf(blob, marks) {
  for (const { box, label = NOTHING, share } of marks) {
    const isSuit = label >= FIRST_SUIT && label < NOTHING;
    const isLobe = label === HEART && share < 0.3 && shareWithin(blob, box) > 0.7;
    // Only the tip of a covered suit shows, which is narrower than its box.
    const isTip =
      isSuit && share < 0.6 && shareWithin(blob, box) > 0.7 && heightOf(blob) > 0.6 * heightOf(box);
    if (overlap(blob, box) > 0.66 || isLobe || isTip) return label;
    if (overlap(blob, box) > 0.52) return;
  }
  return NOTHING;
}

/** Blobs as the search of a whole picture finds them, or as a close-up of one card does. */
function viewOf({ plane, face, size, marks }) {
  if (sometimes(0.4)) return { plane, blobs: rankShapedBlobs(plane), marks };
  const area = { ...face, left: face.left + between(0, 1), bottom: face.bottom + between(-1, 0.5) };
  const view = closeUp(plane, area, size * between(0.9, 1.1), true);
  return {
    plane: view.ink,
    blobs: inkBlobs(view),
    marks: marks.map((mark) => ({ ...mark, box: view.toInk(mark.box) })),
  };
}

export function drawSamples(count) {
  const stamps = allStamps();
  const samples = [];
  while (samples.length < count) {
    const { plane, blobs, marks } = viewOf(drawCard(stamps));
    for (const blob of blobs) {
      const label = blob.isLight ? labelOf(blob, marks) : NOTHING;
      // Scraps far outnumber glyphs.
      if (label === undefined || (label === NOTHING && !sometimes(0.25))) continue;
      const features = featuresOf(plane, blob);
      if (features) samples.push({ features, label });
    }
  }
  return samples;
}

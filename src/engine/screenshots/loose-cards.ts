// Finds the cards in cells and on foundations, wherever an app puts them. Which is which follows from the rules.
import { type Box, heightOf, middleOf, shareWithin } from './box.js';
import type { Sighting } from './cascades.js';
import { firstEdge, LEAST_EDGE, sideEdge, strongestEdge, levelEdge } from './edges.js';
import { cardBox, type Place, rankChance, readFace, type Scene, tonesOf, usualRankBox } from './face.js';
import type { Frame } from './frame.js';
import type { Glyph } from './glyphs.js';
import { quantile, range } from './numbers.js';

/** Four cells and four foundations, and a few that turn out to be something else. */
const MOST_LOOSE = 12;

function scaled(frame: Frame, scale: number): Frame {
  const { height, width, indent, margin, drop } = frame;
  return {
    ...frame,
    height: height * scale,
    width: width * scale,
    indent: indent * scale,
    margin: margin * scale,
    drop: drop && drop * scale,
  };
}

/** How many of a card's left side, right side and top have an edge. */
function edgesRound({ picture, frame }: Scene, { left, rankTop }: Place): number {
  const plane = picture.brightness;
  const side = (x: number): number =>
    sideEdge(
      plane,
      x,
      rankTop + frame.height / 4,
      rankTop + Math.max(1.5 * frame.height, 0.35 * frame.width),
    );
  const top = (y: number): number => levelEdge(plane, y, left, left + frame.width);
  const slack = 2 + frame.height / 6;
  return [
    strongestEdge(left, slack, side),
    strongestEdge(left + frame.width, slack + frame.width / 12, side),
    strongestEdge(rankTop - frame.margin, slack, top),
  ].filter((strength) => strength >= LEAST_EDGE).length;
}

/** The card that a rank would be the index of. */
function placeOf({ picture, frame }: Scene, found: Glyph): Place {
  const usual = middleOf(found) - frame.indent;
  const edgeAt = (x: number): number =>
    sideEdge(picture.brightness, x, found.top, found.bottom + 0.8 * frame.height);
  const edge = firstEdge(
    Math.min(found.left - 1, usual + 0.5 * frame.height),
    usual - 0.5 * frame.height,
    edgeAt,
  );
  return { left: edge === undefined ? usual : edge + 0.5, rankTop: found.top, found };
}

/** Tells a card's rank from a clock's digit or an empty foundation's A, by the tones of the cascades' cards. */
function toneTest({ picture, frame }: Scene, cards: readonly Sighting[]): (box: Box) => boolean {
  const papers = cards.map(({ face }) => face.paper);
  const [darkest, lightest] = [quantile(papers, 0.05), quantile(papers, 0.95)];
  const faintest = quantile(
    cards.map(({ face }) => Math.abs(face.ink - face.paper)),
    0.15,
  );
  return (box) => {
    const { paper, ink } = tonesOf(picture, box, frame.isLight);
    return (
      paper > darkest - 30 &&
      paper < lightest + (frame.isLight ? 25 : 70) &&
      Math.abs(ink - paper) > 0.6 * faintest
    );
  };
}

/** The corners in the rows and columns of some cards, where one whose rank was missed is likely to lie. */
function placesInLine({ picture, frame }: Scene, cards: readonly Place[]): Place[] {
  const plane = picture.brightness;
  const farSides = (length: number, strengthAt: (at: number) => number): number[] => {
    const isEdge = range(0, length).map((at) => strengthAt(at) >= LEAST_EDGE);
    return range(0, length).filter((at) => isEdge[at] && !isEdge[at + 1]);
  };
  const oneForEach = (side: 'left' | 'rankTop'): Place[] =>
    cards.filter((card) => card === cards.find((other) => Math.abs(other[side] - card[side]) < frame.height));
  const inRows = oneForEach('rankTop').flatMap(({ rankTop }) =>
    farSides(plane.width, (x) => sideEdge(plane, x, rankTop, rankTop + 1.8 * frame.height)).map((x) => ({
      left: x + 0.5,
      rankTop,
    })),
  );
  const inColumns = oneForEach('left').flatMap(({ left }) =>
    farSides(plane.height, (y) => levelEdge(plane, y, left, left + frame.width)).map((y) => ({
      left,
      rankTop: y + 0.5 + frame.margin,
    })),
  );
  return [...inRows, ...inColumns];
}

export function readLooseCards(
  scene: Scene,
  cascades: readonly Sighting[][],
  ranks: readonly Glyph[],
): Sighting[] {
  const { frame } = scene;
  const hasCardTones = toneTest(scene, cascades.flat());
  const taken = cascades.flat().map((card) => cardBox(card, frame));
  const loose: Sighting[] = [];

  function consider(own: Scene, place: Place, index: Box): void {
    if (taken.some((box) => shareWithin(index, box) > 0.3) || !hasCardTones(index)) return;
    const edges = edgesRound(own, place);
    if (edges < (place.found ? 2 : 3)) return;
    const face = readFace(own, place);
    const hasSuit = face.suits.some((suit) => suit.asSuit > 0.5);
    const belief = 6 * rankChance(face) + 5 * (edges - 3) + (hasSuit ? 1 : -4);
    if (belief > 0) loose.push({ ...place, face, belief });
    // The rest of a card holds no other, though it may repeat its rank.
    if (belief > 4) taken.push(face.box);
  }

  const sized = ranks.filter(
    (rank) =>
      rank.isLight === frame.isLight &&
      heightOf(rank) > 0.55 * frame.height &&
      heightOf(rank) < 1.7 * frame.height,
  );
  for (const rank of sized.sort((a, b) => a.top + a.left / 4 - b.top - b.left / 4)) {
    // Some apps draw these cards at another size than the cascades'.
    const resized = { ...scene, frame: scaled(frame, heightOf(rank) / frame.height) };
    const own =
      edgesRound(resized, placeOf(resized, rank)) > edgesRound(scene, placeOf(scene, rank)) ? resized : scene;
    consider(own, placeOf(own, rank), rank);
  }

  for (const place of placesInLine(
    scene,
    loose.filter((card) => card.belief > 4),
  )) {
    consider(scene, place, usualRankBox(place, frame));
  }
  const likeliest = loose.sort((a, b) => b.belief - a.belief).slice(0, MOST_LOOSE);
  // In reading order, along a row or down a column.
  return likeliest.sort((a, b) =>
    Math.abs(a.left - b.left) > frame.width / 2 ? a.left - b.left : a.rankTop - b.rankTop,
  );
}

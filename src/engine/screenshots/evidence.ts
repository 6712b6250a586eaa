// Weighs what each face shows. A cost is minus the logarithm of a chance, so costs add up.
import { DECK, rankOf, suitOf } from '../rules/card.js';
import { middleOf } from './box.js';
import { RANK_HEIGHT } from './close-up.js';
import type { Face } from './face.js';
import type { Glyph } from './glyphs.js';
import { FIRST_SUIT } from './network.js';
import { clamp, quantile, range, sum } from './numbers.js';
import { NEUTRAL } from './picture.js';

const SUITS = range(0, 4);
const isRedSuit = (suit: number): boolean => suit === 1 || suit === 2;

/** The network is surer than it should be of a deck that it has not seen, so no chance counts as less than this. */
const LEAST_CHANCE = 0.001;
const costOf = (chance: number): number => -Math.log(chance + LEAST_CHANCE);

const fromCheapest = (costs: number[]): number[] => costs.map((cost) => cost - Math.min(...costs));

function rankCosts({ ranks }: Face): number[] {
  const weight = Math.max(1, sum(ranks.map((glyph) => glyph.asRank)));
  const cost = (rank: number): number =>
    sum(ranks.map((glyph) => glyph.asRank * costOf(glyph.chances[rank] / glyph.asRank))) / weight;
  return fromCheapest(range(0, 13).map(cost));
}

/** Where the deck has two colours, what each face's ink says against each suit. */
function colourCosts(faces: readonly Face[]): number[][] {
  const warmths = faces.map((face) => face.warmth);
  const black = Math.max(NEUTRAL - 3, quantile(warmths, 0.15));
  const red = quantile(warmths, 0.87);
  return warmths.map((warmth) => {
    // Green and blue inks belong to four-colour decks, in which a heart is still red.
    if (warmth < NEUTRAL - 14) return SUITS.map((suit) => (suit === 2 ? 5 : 0));
    const redness = red - black < 9 ? 0 : clamp(((warmth - black) / (red - black) - 0.42) * 24, -7, 7);
    return SUITS.map((suit) => Math.max(0, isRedSuit(suit) ? -redness : redness));
  });
}

const isSameSpot = (a: Glyph, b: Glyph): boolean =>
  Math.abs(a.top - b.top) < RANK_HEIGHT / 4 && Math.abs(middleOf(a) - middleOf(b)) < RANK_HEIGHT / 2;

function shapeCosts(face: Face, faces: readonly Face[]): number[] {
  // A deck prints its suits in the same spots on many cards. A mark elsewhere may be part of a court figure.
  const weights = face.suits.map((glyph) => {
    const support = faces.filter((other) =>
      other.suits.some((each) => each.asSuit > 0.5 && isSameSpot(each, glyph)),
    );
    return glyph.asSuit ** 2 * clamp((3 * support.length) / faces.length, 0.1, 1);
  });
  const scale = 1 / Math.sqrt(Math.max(1, sum(weights)));
  const cost = (suit: number): number =>
    scale *
    sum(face.suits.map((glyph, at) => weights[at] * costOf(glyph.chances[FIRST_SUIT + suit] / glyph.asSuit)));
  return fromCheapest(SUITS.map(cost));
}

/** For each face, what it costs to call it each rank and each suit. */
export interface Evidence {
  readonly ranks: readonly number[];
  readonly suits: readonly number[];
}

export function weigh(faces: readonly Face[]): Evidence[] {
  const colours = colourCosts(faces);
  return faces.map((face, index) => ({
    ranks: rankCosts(face),
    suits: fromCheapest(shapeCosts(face, faces).map((cost, suit) => 0.8 * cost + colours[index][suit])),
  }));
}

export const cardCosts = ({ ranks, suits }: Evidence): number[] =>
  DECK.map((card) => ranks[rankOf(card) - 1] + suits[suitOf(card)]);

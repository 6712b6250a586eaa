// Names all the cards together. Each card is there once, unless it lies under the top of its foundation.
import { type Card, cardOf, DECK, rankOf, suitOf } from '../rules/card.js';
import { cheapestMatching } from './matching.js';
import { bestOf, range, sum } from './numbers.js';

/** A place where a card was seen. */
export interface Slot {
  /** For each card, the cost of its being the one seen. */
  readonly costs: readonly number[];
  /** The cost of there being no card after all. */
  readonly belief: number;
  /** In a cell or on a foundation. */
  readonly isLoose: boolean;
}

export interface Assignment {
  /** The rank on top of each suit's foundation, or 0. */
  readonly heights: readonly number[];
  /** Each card that is not buried in a foundation, and the index of its slot, if it has one. */
  readonly slotOf: ReadonlyMap<Card, number | undefined>;
  readonly cost: number;
}

const CELLS = 4;
const IMPOSSIBLE = 1000;
/** The cost of a card that must be in sight and was not seen. Some apps draw foundations in a way of their own. */
const UNSEEN_CARD = 9;
const UNSEEN_FOUNDATION = 4;
/** A card that could go home is seldom left in a cell, and the picture looks the same if it is on its foundation. */
const KEPT_FROM_HOME = 2.5;
const IN_CELL = 0.5;
/** Cells lie together, and so do foundations. */
const MINGLED = 2;

/** A card is doubtful if a reading that has it elsewhere costs less than this much more. */
const SURE_MARGIN = 2.5;
/** It is also doubtful if it costs this much more than what its slot looks most like. */
const POOR_FIT = 6;

export const isOnFoundation = (card: Card, heights: readonly number[]): boolean =>
  rankOf(card) <= heights[suitOf(card)];

/** The cards that must be in a cell or a cascade, and were not seen in one. */
export const unseenCards = ({ heights, slotOf }: Assignment): Card[] =>
  [...slotOf.keys()].filter((card) => slotOf.get(card) === undefined && !isOnFoundation(card, heights));

/** From whether each loose card, in the picture's order, is on a foundation. */
function layoutCost(areHome: readonly boolean[]): number {
  const inCells = areHome.filter((isHome) => !isHome).length;
  const changes = areHome.filter((isHome, index) => index && isHome !== areHome[index - 1]).length;
  return IN_CELL * inCells + UNSEEN_CARD * Math.max(0, inCells - CELLS) + (changes > 1 ? MINGLED : 0);
}

/** The cards that must be in sight with these foundations, and what each costs in each slot. */
interface Choices {
  readonly heights: readonly number[];
  readonly cards: readonly Card[];
  /** A row for each card. Beyond the slots come columns for cards that were not seen. */
  readonly costs: readonly Float64Array[];
}

function costsOf(
  card: Card,
  slots: readonly Slot[],
  heights: readonly number[],
  width: number,
): Float64Array {
  const isTop = isOnFoundation(card, heights);
  const isNext = rankOf(card) === heights[suitOf(card)] + 1;
  const row = new Float64Array(width).fill(isTop ? UNSEEN_FOUNDATION : UNSEEN_CARD);
  for (let slot = 0; slot < slots.length; slot++) {
    const { costs, belief, isLoose } = slots[slot];
    row[slot] =
      isTop && !isLoose ? IMPOSSIBLE : costs[card] - belief + (isLoose && isNext ? KEPT_FROM_HOME : 0);
  }
  return row;
}

function choicesWith(slots: readonly Slot[], heights: readonly number[]): Choices {
  const cards = DECK.filter((card) => rankOf(card) >= heights[suitOf(card)]);
  const width = Math.max(cards.length, slots.length) + 6;
  return { heights, cards, costs: cards.map((card) => costsOf(card, slots, heights, width)) };
}

function choose(slots: readonly Slot[], { heights, cards, costs }: Choices): Assignment {
  const { total, columns } = cheapestMatching(costs);
  const slotOf = new Map(
    cards.map((card, row) => [card, columns[row] < slots.length ? columns[row] : undefined]),
  );
  const loose = cards.filter((_, row) => slots[columns[row]]?.isLoose);
  const areHome = loose
    .sort((a, b) => Number(slotOf.get(a)) - Number(slotOf.get(b)))
    .map((card) => isOnFoundation(card, heights));
  const cost = total + sum(slots.map((slot) => slot.belief)) + layoutCost(areHome);
  return { heights, slotOf, cost };
}

const assignWith = (slots: readonly Slot[], heights: readonly number[]): Assignment =>
  choose(slots, choicesWith(slots, heights));

/** A first guess at the foundations: the cards that the cascades can best do without. */
function guessHeights(slots: readonly Slot[]): number[] {
  const inCascades = slots.filter((slot) => !slot.isLoose && slot.belief > 0).slice(0, DECK.length);
  const seen = new Set(cheapestMatching(inCascades.map((slot) => new Float64Array(slot.costs))).columns);
  const fit = (suit: number, height: number): number =>
    sum(range(1, height + 1).map((rank) => (seen.has(cardOf(rank, suit)) ? -1.5 : 1)));
  return range(0, 4).map((suit) => bestOf(range(0, 14), (height) => fit(suit, height)) ?? 0);
}

/** Foundations that differ a little: one is higher or lower, one gives a card to another, or two change places. */
function neighboursOf(heights: readonly number[]): number[][] {
  const neighbours = heights.flatMap((height, suit) => [
    ...[-3, -2, -1, 1, 2].map((change) => heights.with(suit, height + change)),
    ...heights.flatMap((otherHeight, other) => [
      heights.with(suit, height + 1).with(other, otherHeight - 1),
      heights.with(suit, otherHeight).with(other, height),
    ]),
  ]);
  const distinct = new Map(neighbours.map((each) => [each.join(), each]));
  distinct.delete(heights.join());
  return [...distinct.values()].filter((each) => each.every((height) => height >= 0 && height <= 13));
}

export function assign(slots: readonly Slot[]): Assignment {
  for (let best = assignWith(slots, guessHeights(slots)); ;) {
    const rivals = neighboursOf(best.heights).map((heights) => assignWith(slots, heights));
    const rival = bestOf(rivals, ({ cost }) => -cost);
    if (!rival || rival.cost >= best.cost) return best;
    best = rival;
  }
}

/** For each card that was seen, the best assignment that has the same foundations and has that card elsewhere. */
function withCardsMoved({ heights, slotOf }: Assignment, slots: readonly Slot[]): Assignment[] {
  const { cards, costs } = choicesWith(slots, heights);
  return cards.flatMap((card, row) => {
    const slot = slotOf.get(card);
    if (slot === undefined) return [];
    return choose(slots, { heights, cards, costs: costs.with(row, costs[row].with(slot, IMPOSSIBLE)) });
  });
}

/** The cards that were not seen, fit badly, or lie elsewhere in a reading that is nearly as good. */
export function doubtsAbout(best: Assignment, slots: readonly Slot[]): Card[] {
  const rivals = [
    ...withCardsMoved(best, slots),
    ...neighboursOf(best.heights).map((heights) => assignWith(slots, heights)),
  ].filter((rival) => rival.cost < best.cost + SURE_MARGIN);
  const isDoubtful = ([card, slot]: [Card, number | undefined]): boolean =>
    slot === undefined ||
    slots[slot].costs[card] > POOR_FIT ||
    rivals.some((rival) => rival.slotOf.get(card) !== slot);
  return [...best.slotOf].filter(isDoubtful).map(([card]) => card);
}

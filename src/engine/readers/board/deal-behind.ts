// The numbered deal that a game in play began as, told by the cards that cannot have been moved.
import { type Card, DECK } from '../../rules/card.js';
import { deal, dealtTo, drawOf, LAST_COMMON_DEAL, nextSeed } from '../../rules/deal.js';
import { dealBeginning } from '../../rules/find-deal.js';
import { runLength } from '../../rules/position.js';
import type { Rules } from '../../rules/rules.js';
import type { Cascades } from './layouts/shapes.js';

/** With fewer cards, the search for their deal takes a tenth of a second, and may find one by chance. */
const ENOUGH_CARDS = 11;
/** More cards than these make that search no quicker. */
const MOST_CARDS = 24;

let lastSearch: { readonly cards: string; readonly dealNumber: number | null } | undefined;

/**
 * `dealBeginning` with its last answer cached: each reading of a text, and each keystroke after it, asks the same.
 */
export function findDealOf(beginning: readonly Card[]): number | null {
  const cards = beginning.join();
  if (lastSearch?.cards !== cards) lastSearch = { cards, dealNumber: dealBeginning(beginning) };
  return lastSearch.dealNumber;
}

/** Each cascade up to the head of its last run. A head that is left alone may have been moved into a space. */
const unmovedOf = (cascades: Cascades, rules: Rules): Cascades =>
  cascades.map((cards, pile) =>
    cards.slice(0, cards.length - runLength({ rules, piles: cascades }, pile) + 1),
  );

const withoutLoneHeads = (unmoved: Cascades): Cascades =>
  unmoved.map((cards) => (cards.length > 1 ? cards : []));

/** In the order dealt, with nothing for a card that is not known. */
const inTurn = (unmoved: Cascades, rules: Rules): (Card | undefined)[] =>
  DECK.slice(0, MOST_CARDS).map((turn) =>
    unmoved[dealtTo(rules, turn)].at(Math.floor(turn / rules.cascades)),
  );

function fitsDeal(unmoved: Cascades, dealNumber: number, rules: Rules): boolean {
  const { piles } = deal(dealNumber, rules);
  return withoutLoneHeads(unmoved).every((cards, pile) =>
    cards.every((card, depth) => card === piles[pile][depth]),
  );
}

/** Any deal, if its first `fewest` cards are still in place. */
function findByBeginning(unmoved: Cascades, rules: Rules, fewest: number): number | undefined {
  const beginning: Card[] = [];
  for (const card of inTurn(unmoved, rules)) {
    if (card === undefined) break;
    beginning.push(card);
  }
  const dealNumber = beginning.length >= fewest && findDealOf(beginning);
  return dealNumber && fitsDeal(unmoved, dealNumber, rules) ? dealNumber : undefined;
}

/** Tries every common deal, each only as far as its first card that is out of place. */
function findAmongCommon(unmoved: Cascades, rules: Rules): number | undefined {
  const known = inTurn(withoutLoneHeads(unmoved), rules);
  const deck = Uint8Array.from(DECK);
  const drawnAt = new Uint8Array(MOST_CARDS);
  for (let number = 1; number <= LAST_COMMON_DEAL; number++) {
    let turn = 0;
    for (let seed = number; turn < MOST_CARDS; turn++) {
      seed = nextSeed(seed);
      const index = drawOf(number, seed) % (DECK.length - turn);
      if (deck[index] !== (known[turn] ?? deck[index])) break;
      drawnAt[turn] = index;
      deck[index] = deck[DECK.length - turn - 1];
    }
    if (turn === MOST_CARDS && fitsDeal(unmoved, number, rules)) return number;
    // Most deals fail at the first card, so putting back the few that were drawn is quicker than a new deck.
    while (turn--) deck[drawnAt[turn]] = DECK[drawnAt[turn]];
  }
}

/**
 * Whether the cascades began as a numbered deal. Quick enough for every reading, but needs the first rows whole.
 */
export const isFromDeal = (cascades: Cascades, rules: Rules): boolean =>
  !!findByBeginning(unmovedOf(cascades, rules), rules, ENOUGH_CARDS);

/** The deal that the cascades began as, unless none fits or too few cards are left to tell. */
export function findDealBehind(cascades: Cascades, rules: Rules): number | undefined {
  const unmoved = unmovedOf(cascades, rules);
  if (withoutLoneHeads(unmoved).flat().length < ENOUGH_CARDS) return;
  return findByBeginning(unmoved, rules, rules.cascades) ?? findAmongCommon(unmoved, rules);
}

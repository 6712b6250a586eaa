// How well a reading explains the cards. A real position is a shuffle with descending runs built on its playable ends.
import { type Card, DECK, rankOf } from '../../rules/card.js';
import { deal, dealtTo } from '../../rules/deal.js';
import { dealBeginning } from '../../rules/find-deal.js';
import { runLength } from '../../rules/position.js';
import { type Rules, stacksOn } from '../../rules/rules.js';
import { type Cascades, freshShapes } from './layouts/shapes.js';

/** The odds that play has built one more card on a cascade: in a fresh deal, for each card that has left, and at most. */
const BUILDING = { atFirst: 0.01, perCardMoved: 0.06, atMost: 0.45 };
/** The odds of a cascade that no play could have made, as after a slip of the pen. */
const UNREACHABLE = 0.001;
/** The odds of an ace that could have gone home, once the game has begun. */
const IDLE_ACE = 0.2;
/** The odds of a board that was made up, and whose order says nothing. */
const COMPOSED = 0.002;
/** With fewer cards, the search for their deal is slow, and may find one by chance. */
const FEWEST_DEALT = 11;
/** More cards than these make that search no quicker. */
const MOST_DEALT = 24;

const runOf = (cascades: Cascades, pile: number, rules: Rules): number =>
  runLength({ rules, piles: cascades }, pile);

/** How many times likelier these cascades are to come from play than from a shuffle. */
export function oddsOfPlay(cascades: Cascades, rules: Rules): number {
  const dealt = freshShapes(rules).cascades;
  const cards = cascades.flat();
  const pairs = cards.flatMap((card) => cards.filter((below) => stacksOn(rules, card, below))).length;
  // Among the few cards of an ending, neighbours are often in order by chance.
  const chance = pairs / cards.length ** 2;
  const moved = dealt.reduce((sum, height, pile) => sum + Math.abs(height - cascades[pile].length), 0);
  const building = Math.min(BUILDING.atFirst + BUILDING.perCardMoved * moved, BUILDING.atMost);

  const oddsOfCascade = (height: number, pile: number): number => {
    const { length } = cascades[pile];
    if (!length) return 1;
    let odds = 0;
    // Any number of the last run's cards may have been built there. The others were dealt.
    for (let built = 0; built < runOf(cascades, pile, rules); built++)
      odds += (building / chance) ** built * (length - built > height ? UNREACHABLE : 1);
    odds *= (1 - building) / (1 - building ** length);
    return moved && rankOf(cascades[pile][length - 1]) === 1 ? odds * IDLE_ACE : odds;
  };
  return COMPOSED + dealt.reduce((odds, height, pile) => odds * oddsOfCascade(height, pile), 1);
}

let lastSearch: { readonly cards: string; readonly dealNumber: number | null } | undefined;

/** `dealBeginning`, which the readings of one text, and each key that is typed further down, would ask alike. */
export function findDealOf(beginning: readonly Card[]): number | null {
  const cards = beginning.join();
  if (lastSearch?.cards !== cards) lastSearch = { cards, dealNumber: dealBeginning(beginning) };
  return lastSearch.dealNumber;
}

/** Whether all the cards that cannot have been moved lie where one numbered deal puts them. */
export function isFromDeal(cascades: Cascades, rules: Rules): boolean {
  // The head of a run has not moved, unless it lies on the table itself. The first row is taken on trust.
  const unmoved = cascades.map((cards, pile) =>
    cards.slice(0, cards.length - runOf(cascades, pile, rules) + 1),
  );
  const inTurn = DECK.slice(0, MOST_DEALT).map((turn) =>
    unmoved[dealtTo(rules, turn)].at(Math.floor(turn / rules.cascades)),
  );
  const beginning = inTurn.filter(
    (card, turn): card is Card => !inTurn.slice(0, turn + 1).includes(undefined),
  );
  const dealNumber = beginning.length >= FEWEST_DEALT && findDealOf(beginning);
  if (!dealNumber) return false;
  const { piles } = deal(dealNumber, rules);
  return unmoved.every(
    (cards, pile) => cards.length === 1 || cards.every((card, depth) => card === piles[pile][depth]),
  );
}

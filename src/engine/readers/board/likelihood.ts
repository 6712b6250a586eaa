// How well a reading explains the cards. A real position is a shuffle with descending runs built on its playable ends.
import { rankOf } from '../../rules/card.js';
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
    for (let built = 0; built < runLength({ rules, piles: cascades }, pile); built++)
      odds += (building / chance) ** built * (length - built > height ? UNREACHABLE : 1);
    odds *= (1 - building) / (1 - building ** length);
    return moved && rankOf(cascades[pile][length - 1]) === 1 ? odds * IDLE_ACE : odds;
  };
  return COMPOSED + dealt.reduce((odds, height, pile) => odds * oddsOfCascade(height, pile), 1);
}

// Cascades that are written from the exposed card back to the buried one.
import { type Rules, stacksOn } from '../../../rules/rules.js';
import type { Tableau } from '../splits/split.js';
import type { Arrangement, Cascades } from './shapes.js';

const EXPOSED = '(exposed|playable|movable|accessible|uncovered|top card)';
/** "Exposed card first", "the leftmost card is the playable one". */
const SAYS_SO = new RegExp(
  `\\b${EXPOSED}s?( cards?| is| are| comes?| listed| on| at| the){0,5} (first|left)|` +
    `\\b(first|left(most)?)( cards?)? (is|are|=)( the)? ${EXPOSED}`,
  'i',
);
/** To some the top is the exposed end, and to others the top of the screen. */
const MAY_SAY_SO = /\b(top|bottom)/i;
/** A deal has about two pairs in order each way, by chance. */
const MORE_THAN_CHANCE = 4;

const countInOrder = (cascades: Cascades, rules: Rules): number =>
  cascades.flatMap((cards) => cards.filter((card, depth) => depth && stacksOn(rules, card, cards[depth - 1])))
    .length;

/** Both directions, to be asked about, where a remark speaks of the order and may mean that it is backwards. */
export function withBackwards(way: Arrangement, { remarks }: Tableau, rules: Rules): Arrangement[] {
  const cascades = way.cascades.map((cards) => cards.toReversed());
  const looksBackwards = countInOrder(cascades, rules) > countInOrder(way.cascades, rules) + MORE_THAN_CHANCE;
  const remark = remarks.find(({ text }) => SAYS_SO.test(text) || (looksBackwards && MAY_SAY_SO.test(text)));
  if (!remark || way.fault) return [way];
  const doubt = { key: 'boardBackwards', line: remark.span.line } as const;
  return [
    { ...way, cascades, doubt },
    { ...way, doubt },
  ];
}

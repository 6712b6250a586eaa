// A whole deck on one line: in the order dealt, unless it is a board of cascades that has lost its line ends.
import { DECK } from '../../../rules/card.js';
import { dealtTo } from '../../../rules/deal.js';
import { findDeal } from '../../../rules/find-deal.js';
import { emptyPiles } from '../../../rules/position.js';
import type { Rules } from '../../../rules/rules.js';
import { Fit } from '../fit.js';
import type { Line } from '../lines.js';
import type { Arrangement, Layout } from './shapes.js';

export function readOneLine({ cards }: Line, rules: Rules): Arrangement[] {
  const dealt = DECK.map((index) => dealtTo(rules, index));
  const arrange = (layout: Layout, order: readonly number[]): Arrangement => {
    const piles = emptyPiles();
    order.forEach((pile, index) => piles[pile].push(...cards.slice(index, index + 1)));
    return { layout, cascades: piles, fit: findDeal({ rules, piles }) ? Fit.Stated : Fit.Whole };
  };
  return [
    arrange('rows', dealt),
    arrange(
      'cascades',
      dealt.toSorted((one, other) => one - other),
    ),
  ];
}

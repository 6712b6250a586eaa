import type { Card } from '../../engine/rules/card.js';
import { isFoundation, type Pile } from '../../engine/rules/pile.js';
import { emptyCascades, emptyCells, type Position } from '../../engine/rules/position.js';
import { play, type Step } from '../../engine/rules/step.js';

type Hop = readonly [card: Card, to: Pile];

/** How a run, buried card first, gets to a pile by way of empty cells and cascades. */
function hops(run: readonly Card[], to: Pile, cells: readonly Pile[], spaces: readonly Pile[]): Hop[] {
  if (!spaces.length) {
    const parked = run.slice(1).reverse();
    return [...parked.map((card, index): Hop => [card, cells[index]]), ...run.map((card): Hop => [card, to])];
  }
  const [space, ...others] = spaces;
  const room = (cells.length + 1) * 2 ** others.length;
  const waiting = run.slice(room);
  return [
    ...hops(waiting, space, cells, others),
    ...hops(run.slice(0, room), to, cells, others),
    ...hops(waiting, to, cells, others),
  ];
}

/** The moves of one card each that lead to the same position as this step. */
export function singleCardSteps(before: Position, step: Step): Step[] {
  if (step.count === 1) return [step];
  const spaces =
    before.rules.spaceTakes === 'king' ? [] : emptyCascades(before).filter((pile) => pile !== step.to);
  const singles: Step[] = [];
  for (const [card, to] of hops(step.cards, step.to, emptyCells(before), spaces)) {
    const position = singles.at(-1)?.position ?? before;
    const from = position.piles.findIndex((cards) => cards.includes(card));
    // A card can become safe on the way, and go home by itself.
    if (!isFoundation(from)) singles.push(play(position, { from, to, count: 1 }));
  }
  return singles;
}

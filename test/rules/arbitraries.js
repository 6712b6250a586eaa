import fc from 'fast-check';
import { deal, LAST_DEAL } from '../../src/rules/deal.js';
import { legalMoves } from '../../src/rules/move.js';
import { play } from '../../src/rules/step.js';

/** Checks a property with a fixed seed, so that a failure can be had again. */
export const holds = (arbitraries, predicate, numRuns = 200) =>
  fc.assert(
    fc.property(...arbitraries, (...values) => void predicate(...values)),
    { seed: 617, numRuns },
  );

/** A deal and the steps of some random play from it. */
export const games = fc
  .tuple(fc.integer({ min: 1, max: LAST_DEAL }), fc.array(fc.nat(), { maxLength: 60, size: 'max' }))
  .map(([number, choices]) => {
    const start = deal(number);
    const steps = [];
    for (const choice of choices) {
      const position = steps.at(-1)?.position ?? start;
      const moves = legalMoves(position);
      if (moves.length) steps.push(play(position, moves[choice % moves.length]));
    }
    return { start, steps };
  });

/** Any arrangement of the deck. Random play rarely empties a cascade or gets far, so these are built. */
export const positions = fc
  .record({
    homes: fc.array(fc.integer({ min: 0, max: 13 }), { minLength: 4, maxLength: 4 }),
    fewHome: fc.boolean(),
    order: fc.shuffledSubarray([...Array(52).keys()], { minLength: 52 }),
    piles: fc.noBias(fc.array(fc.nat(11), { minLength: 52, maxLength: 52 })),
    empty: fc.subarray([...Array(12).keys()], { maxLength: 5 }),
  })
  .map(({ homes, fewHome, order, piles, empty }) => {
    const position = Array.from({ length: 16 }, () => []);
    const isHome = (card) => card >> 2 < homes[card % 4] >> (fewHome ? 2 : 0);
    for (let card = 0; card < 52; card++) if (isHome(card)) position[12 + (card % 4)].push(card);
    for (const card of order.filter((card) => !isHome(card))) {
      let pile = piles[card];
      while (empty.includes(pile) || (pile > 7 && position[pile].length)) pile = (pile + 1) % 12;
      position[pile].push(card);
    }
    return position;
  });

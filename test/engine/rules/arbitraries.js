import fc from 'fast-check';
import { deal, LAST_DEAL } from '../../../src/engine/rules/deal.js';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { cascadesOf, cellsOf, FIRST_FOUNDATION, isCell } from '../../../src/engine/rules/pile.js';
import { emptyPiles } from '../../../src/engine/rules/position.js';
import { rulesOf, STANDARD } from '../../../src/engine/rules/rules.js';
import { play } from '../../../src/engine/rules/step.js';

/** Checks a property with a fixed seed, so that a failure can be had again. */
export const holds = (arbitraries, predicate, numRuns = 200) =>
  fc.assert(
    fc.property(...arbitraries, (...values) => void predicate(...values)),
    { seed: 617, numRuns },
  );

export const FAMILY = [
  STANDARD,
  ...['bakers', 'eight-off', 'seahaven'].map((variant) => rulesOf(variant)),
  ...[0, 2, 8].map((cells) => rulesOf('freecell', cells)),
];
export const anyRules = fc.constantFrom(...FAMILY);
export const dealNumbers = fc.noBias(fc.integer({ min: 1, max: LAST_DEAL }));

/** A function that picks one of its arguments. */
export const pickers = fc.infiniteStream(fc.noBias(fc.nat())).map(
  (stream) =>
    (...choices) =>
      choices[stream.next().value % choices.length],
);

/** A deal and the steps of some random play from it. */
export const games = fc
  .tuple(dealNumbers, anyRules, fc.array(fc.nat(), { maxLength: 60, size: 'max' }))
  .map(([number, rules, choices]) => {
    const start = deal(number, rules);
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
    rules: anyRules,
    homes: fc.array(fc.integer({ min: 0, max: 13 }), { minLength: 4, maxLength: 4 }),
    fewHome: fc.boolean(),
    order: fc.shuffledSubarray([...Array(52).keys()], { minLength: 52 }),
    places: fc.noBias(fc.array(fc.nat(999), { minLength: 52, maxLength: 52 })),
    empty: fc.subarray([...Array(FIRST_FOUNDATION).keys()], { maxLength: 6 }),
  })
  .map(({ rules, homes, fewHome, order, places, empty }) => {
    const piles = emptyPiles();
    const isHome = (card) => card >> 2 < homes[card % 4] >> (fewHome ? 2 : 0);
    for (let card = 0; card < 52; card++) if (isHome(card)) piles[FIRST_FOUNDATION + (card % 4)].push(card);
    for (const card of order.filter((card) => !isHome(card))) {
      const open = [...cascadesOf(rules), ...cellsOf(rules)].filter(
        (pile) => !empty.includes(pile) && !(isCell(pile) && piles[pile].length),
      );
      piles[open[places[card] % open.length]].push(card);
    }
    return { rules, piles };
  });

/** A function that damages a text in a few places, putting in these scraps. */
export const damage = (scraps) =>
  fc.array(fc.tuple(fc.nat(), fc.nat(4), scraps), { maxLength: 4 }).map((edits) => (text) => {
    for (const [place, length, scrap] of edits) {
      const at = place % (text.length + 1);
      text = text.slice(0, at) + scrap + text.slice(at + length);
    }
    return text;
  });

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rankOf } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { cascadesOf, cellsOf } from '../../../src/engine/rules/pile.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { rulesOf } from '../../../src/engine/rules/rules.js';
import { play, playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { solve } from '../../../src/engine/solver/search.js';
import { slowOnly } from '../../support/suite.js';

const slowTest = slowOnly(test);

const keyOf = ({ rules, piles }) =>
  cascadesOf(rules)
    .map((pile) => piles[pile].join())
    .concat(cellsOf(rules).map((pile) => `cell ${piles[pile]}`))
    .sort()
    .join('|');

function disorder({ rules, piles }) {
  const isAboveLower = (card, i, cards) => cards.slice(0, i).some((other) => rankOf(other) < rankOf(card));
  const inCascades = cascadesOf(rules).flatMap((pile) => [
    ...piles[pile],
    ...piles[pile].filter(isAboveLower),
  ]);
  return inCascades.length + 2 * cellsOf(rules).flatMap((pile) => piles[pile]).length;
}

/** The reference search as docs/solver.md defines it, with the game's own rules and nothing of the solver's. */
function plainSearch(start, most) {
  const known = new Set([keyOf(start)]);
  let waiting = [{ position: start, points: 0 }];
  while (waiting.length && known.size <= most) {
    if (waiting.some(({ position }) => isWon(position))) return { status: 'solved', size: known.size };
    const least = Math.min(...waiting.map(({ points }) => points));
    const round = waiting.filter(({ points }) => points === least);
    waiting = waiting.filter(({ points }) => points > least);
    for (const { position: before } of round) {
      for (const move of legalMoves(before)) {
        const { position } = play(before, move);
        if (known.size < known.add(keyOf(position)).size)
          waiting.push({ position, points: disorder(position) });
      }
    }
  }
  return { status: known.size > most ? 'unknown' : 'unsolvable', size: known.size };
}

slowTest('the reference search answers at exactly the number of positions that its definition gives', () => {
  const seen = new Set();
  for (let number = 1; number <= 36; number++) {
    const start = deal(number, rulesOf('freecell', number % 3));
    const { status, size } = plainSearch(start, 1500);
    seen.add(status);
    const verdict = solve(start, { within: Math.min(size, 1500) });
    assert.equal(verdict.status, status, `deal ${number}`);
    if (size > 1) assert.equal(solve(start, { within: Math.min(size, 1500) - 1 }).status, 'unknown');
    assert.equal(isWon(positionAfter(start, playLine(start, verdict.moves).steps)), status === 'solved');
  }
  assert.equal(seen.size, 3);
});

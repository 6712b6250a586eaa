import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { cascadesOf, cellsOf, FIRST_FOUNDATION, isCascade } from '../../../src/engine/rules/pile.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { playSafeCards } from '../../../src/engine/rules/safe-cards.js';
import { play, positionAfter } from '../../../src/engine/rules/step.js';
import {
  applyMove,
  countOf,
  gamePile,
  isCleared,
  setUp,
  sourceOf,
  targetOf,
  board,
} from '../../../src/engine/solver/board.js';
import { listMoves, moves } from '../../../src/engine/solver/moves.js';
import { analyseBoard } from '../../../src/engine/solver/analysis.js';
import { games, holds, positions } from '../rules/arbitraries.js';
import { slowOnly } from '../../support/suite.js';

const slowTest = slowOnly(test);

const { words } = board;

const anyPosition = fc.oneof(
  positions,
  games.map(({ start, steps }) => positionAfter(start, steps)),
  // Long runs, and the room to move them.
  fc.tuple(positions, fc.array(fc.nat(), { minLength: 25, maxLength: 25 })).map(([position, choices]) => {
    for (const choice of choices) {
      const stacking = legalMoves(position).filter(({ to }) => isCascade(to) && position.piles[to].length);
      if (stacking.length) position = play(position, stacking[choice % stacking.length]).position;
    }
    return position;
  }),
);

/** The same for positions that differ only in the order of their cascades and cells. */
const unordered = (position) =>
  [cascadesOf(position.rules), cellsOf(position.rules)]
    .map((piles) =>
      piles
        .map((pile) => position.piles[pile].join())
        .sort()
        .join('|'),
    )
    .join('/');

function solverMoves(position) {
  setUp(position);
  analyseBoard();
  return [...moves.subarray(0, listMoves())];
}

/** The rules' own move for one of the solver's, if they allow it. */
const asLegalMove = (position, move) =>
  legalMoves(position).find(
    ({ from, to, count }) =>
      from === gamePile(sourceOf(move)) &&
      Math.min(to, FIRST_FOUNDATION) === gamePile(targetOf(move)) &&
      count === countOf(move),
  );

test('each move of the solver is legal, and leaves what the rules leave', () => {
  holds(
    [anyPosition],
    (position) => {
      for (const move of solverMoves(position)) {
        const legal = asLegalMove(position, move);
        assert.ok(legal, `move ${move.toString(16)}`);
        const expected = play(position, legal).position;
        setUp(position);
        applyMove(move);
        assert.equal(isCleared(), isWon(expected));
        const reached = [...words];
        setUp(expected);
        assert.deepEqual(reached, [...words]);
      }
    },
    500,
  );
});

slowTest('the solver reaches every position that the rules reach', () => {
  holds(
    [anyPosition],
    (position) => {
      const outcome = (move) => unordered(play(position, move).position);
      const reached = new Set(solverMoves(position).map((move) => outcome(asLegalMove(position, move))));
      // Moving a card between cells changes nothing, unless it lets waiting safe cards go home.
      const settled = playSafeCards(position);
      if (!settled.autoPlayed.length) reached.add(unordered(position));
      for (const move of legalMoves(position)) assert.ok(reached.has(outcome(move)), JSON.stringify(move));
    },
    1000,
  );
});

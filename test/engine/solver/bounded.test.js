import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAtRandom, seededRandom } from '../../../scripts/random-play.js';
import { candidatesOf } from '../../../src/engine/puzzles/candidates.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { rulesOf } from '../../../src/engine/rules/rules.js';
import { playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { finish } from '../../../src/engine/solver/scans.js';
import { search, solve } from '../../../src/engine/solver/search.js';
import { shortestWins } from '../../support/exhaustive.js';

test('with `mostMoves`, the length of the win and whether its first move is the only one match brute force', () => {
  const random = seededRandom(24);
  const seen = new Set();
  for (let round = 0; round < 150; round++) {
    // The candidates of puzzles of three to five moves, some of them after careless moves.
    const candidate = candidatesOf(7 * round + 1 + (round % 3)).next().value;
    const position = playAtRandom(candidate, Math.floor(random() * 3), random);
    if (isWon(position)) continue;
    const board = formatBoard(position);
    const expected = shortestWins(board, 4);
    const { status, moves, isOnlyMove } = solve(position, { mostMoves: 4 });
    assert.deepEqual(
      [status, moves.length, isOnlyMove],
      expected ? ['solved', expected.length, expected.firstMoves === 1] : ['unsolvable', 0, undefined],
      board,
    );
    assert.equal(isWon(positionAfter(position, playLine(position, moves).steps)), !!expected, board);
    seen.add(isOnlyMove);
  }
  assert.equal(seen.size, 3);
});

test('another search may use the board whenever a bounded search yields', () => {
  const position = candidatesOf(7).next().value;
  const searching = search(position, { mostMoves: 9 });
  let yields = 0;
  const verdict = finish({
    next() {
      solve(deal(++yields, rulesOf('seahaven')), { maxNodes: 5 });
      return searching.next();
    },
  });
  assert.ok(yields > 1);
  assert.deepEqual(verdict, solve(position, { mostMoves: 9 }));
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Review } from '../../../src/engine/coach/review.ts';
import { judgeMove } from '../../../src/table/review/judge.ts';
import { answerNow } from '../../../src/engine/solver-task.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { legalMoves } from '../../../src/engine/rules/move.ts';
import { isWon } from '../../../src/engine/rules/position.ts';
import { play, playLine, positionAfter } from '../../../src/engine/rules/step.ts';
import { solve } from '../../../src/engine/solver/search.ts';
import { SLOPPY_WIN } from '../../support/games.js';

const solver = ({ position, effort }) => solve(position, { effort });
const quickly = ({ position }) => solve(position, { effort: 'quick' });

function reviewOf(start, moves, answer) {
  const review = new Review(start, playLine(start, moves).steps);
  answerNow(review.examine(), answer);
  return review;
}

function judge(review, index, notation, answer = quickly) {
  const [step] = playLine(positionAfter(review.start, review.steps, index), [notation]).steps;
  return answerNow(judgeMove(review, index, step), answer);
}

/** Whether some win takes at most so many moves, by trying every one. */
const winsWithin = (position, moves) =>
  isWon(position) ||
  (moves > 0 && legalMoves(position).some((move) => winsWithin(play(position, move).position, moves - 1)));

test('in an ending, the right moves are exactly those that a full search finds, known to the review or not', () => {
  const start = playLine(deal(34), SLOPPY_WIN).steps.at(-6).position;
  const review = reviewOf(start, SLOPPY_WIN.slice(-5), solver);
  const index = review.costs.findIndex((cost) => cost > 0);
  const [position, { needed }] = [positionAfter(start, review.steps, index), review];
  let searchedFor = 0;
  for (const step of legalMoves(position).map((move) => play(position, move))) {
    const { kind, win } = judge(review, index, step.notation, solver);
    assert.equal(kind === 'right', winsWithin(step.position, needed[index] - 1), step.notation);
    if (kind !== 'right') continue;
    assert.ok(isWon(win.at(-1).position) && win.length === needed[index]);
    if (!review.wins.bestLine(step.position).length) searchedFor++;
  }
  assert.ok(searchedFor > 0, 'Some right move was new to the review');
  assert.deepEqual(review.needed, needed);
});

const lostGame = reviewOf(deal(1), ['1a', '1b', '1c', '1d'], quickly);

test('the move that was played is named as such, and the review’s own better move needs no search', () => {
  const [better] = lostGame.wins.bestLine(lostGame.steps[2].position);
  assert.deepEqual(judge(lostGame, 3, '1d', assert.fail), { kind: 'same' });
  assert.deepEqual(judge(lostGame, 0, '1c', assert.fail), { kind: 'same' });
  assert.equal(judge(lostGame, 3, better.notation, assert.fail).kind, 'right');
});

test('a move from cell to cell costs itself', () => {
  assert.deepEqual(judge(lostGame, 3, 'ad', assert.fail), { kind: 'costly', cost: 1 });
});

test('a move is called lost only on a proof', () => {
  const answer = (status) => () => ({ status, moves: [] });
  assert.deepEqual(judge(lostGame, 3, '8d', answer('unsolvable')), { kind: 'lost' });
  assert.deepEqual(judge(lostGame, 3, '8d', answer('unknown')), { kind: 'undecided' });
});

test('a move is called costly only after the solver’s best effort', () => {
  const efforts = [];
  const review = reviewOf(deal(1), ['1a'], ({ position }) => solve(position, { maxNodes: 3000 }));
  const { kind, cost } = judge(
    review,
    0,
    '2a',
    (question) => (efforts.push(question.effort), quickly(question)),
  );
  const after = quickly({ position: playLine(deal(1), ['2a']).steps[0].position });
  assert.deepEqual(
    [kind, cost, efforts],
    ['costly', 1 + after.moves.length - review.needed[0], ['short', 'best']],
  );
});

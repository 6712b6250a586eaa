import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../../../src/table/review/findings.ts';
import { habitsOf } from '../../../src/table/review/habits.ts';
import { Review } from '../../../src/engine/coach/review.ts';
import { costliestStretches } from '../../../src/engine/coach/stretches.ts';
import { dailyDeal } from '../../../src/engine.ts';
import { answerNow } from '../../../src/engine/solver-task.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { isWon } from '../../../src/engine/rules/position.ts';
import { rulesOf, VARIANTS } from '../../../src/engine/rules/rules.ts';
import { playLine, positionAfter } from '../../../src/engine/rules/step.ts';
import { solve } from '../../../src/engine/solver/search.ts';
import { SLOPPY_WIN, wanderingWin } from '../../support/games.js';

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const stepsOf = (start, moves) => playLine(start, moves.split?.(' ') ?? moves).steps;

/** Its lines scatter widely, which the sums must survive. */
const quickly = ({ position }) => solve(position, { effort: 'quick' });

function examine(start, moves, answer = quickly) {
  const review = new Review(start, stepsOf(start, moves));
  const questions = [];
  answerNow(review.examine(), (question) => (questions.push(question), answer(question)));
  return { review, questions, ...findingsOf(review) };
}

test('a sloppy win is told where all its moves went', () => {
  const { lead, stretches, wastes } = examine(deal(34), SLOPPY_WIN, ({ position, effort }) =>
    solve(position, { maxNodes: effort === 'best' ? 20_000 : 1000 }),
  );
  assert.deepEqual([lead.key, lead.count, lead.number <= 33], ['reviewWon', 68, true]);
  assert.equal(stretches.filter(({ cost }) => cost >= 4).length, 3);
  assert.equal(sum(wastes.map(({ cost }) => cost)), 68 - lead.number);
  // Moves 53 and 54 take a king out of its cell and put it back.
  assert.ok(wastes.find(({ habit }) => habit === 'wasteThereAndBack').indexes.includes(52));
  assert.ok(wastes.find(({ habit }) => habit === 'wasteParked').indexes.includes(17));
});

for (const variant of VARIANTS) {
  test(`in ${variant} the costs of a win add up, and every better line wins in the moves that it claims`, () => {
    const start = deal(1, rulesOf(variant));
    const moves = wanderingWin(start, 10);
    const { review, needed, costs, wastes } = examine(start, moves);
    assert.ok(isWon(review.steps.at(-1).position) && needed[0] < moves.length);
    assert.ok(costs.every((cost) => cost >= 0));
    assert.equal(sum(costs), moves.length - needed[0]);
    assert.equal(sum(wastes.map(({ cost }) => cost)), sum(costs));
    for (let index = 0; index < moves.length; index += 7) {
      const position = positionAfter(start, review.steps, index);
      const line = review.wins.bestLine(position).map(({ notation }) => notation);
      assert.equal(line.length, needed[index]);
      assert.ok(isWon(stepsOf(position, line).at(-1).position));
      if (costs[index]) assert.notEqual(line[0], moves[index]);
    }
  });
}

test('following the hints of 2025-02-05 wins in par, and the review charges nothing', () => {
  const start = deal(dailyDeal('2025-02-05'));
  const par = solve(start, { effort: 'best' });
  const { needed, costs, lead, questions } = examine(start, par.moves, ({ position, effort }) =>
    position === start && effort === 'best' ? par : solve(position, { effort }),
  );
  assert.deepEqual([needed[0], sum(costs), lead.key], [30, 0, 'reviewShortest']);
  assert.equal(questions.length, 1);
});

test('a move costs nothing for using another cell than the solver did', () => {
  const { moves } = solve(deal(1));
  const mirrored = moves.map((move) => move.replace(/(?<!v)[a-d]/g, (cell) => 'dcba'['abcd'.indexOf(cell)]));
  const start = deal(1);
  const { lead, stretches, wastes } = examine(start, mirrored, (question) =>
    question.position === start ? { status: 'solved', moves } : quickly(question),
  );
  assert.deepEqual([lead.key, stretches, wastes], ['reviewShortest', [], []]);
});

test('a position that comes again is not searched again', () => {
  const game = (shuffles) => ['1a', ...Array(shuffles).fill(['ab', 'ba']).flat()];
  const [short, long] = [examine(deal(1), game(20)), examine(deal(1), game(2500))];
  assert.equal(long.questions.length, short.questions.length);
  assert.deepEqual([long.wastes[0].habit, long.wastes[0].cost], ['wasteShuffled', 5000]);
  assert.equal(long.lead.key, 'reviewUnfinished');
});

test('the move that lost the game comes first, and nothing after it is searched', () => {
  const { review, questions, needed, lead, stretches } = examine(deal(1), '1a 1b 1c 1d 16');
  assert.deepEqual(needed.map(Number.isFinite), [true, true, true, true, false, false]);
  assert.deepEqual(lead, { key: 'reviewLost', number: 4 });
  assert.deepEqual(stretches[0], { from: 3, to: 4, cost: Infinity });
  assert.ok(!questions.some(({ position }) => position === review.steps[4].position));
});

test('an undecided position is never called lost, and is winnable if a later one is', () => {
  const undecidedAt = (...turns) => {
    let turn = 0;
    return (question) => (turns.includes(turn++) ? { status: 'unknown', moves: [] } : quickly(question));
  };
  assert.ok(examine(deal(1), '1a 1b 1c', undecidedAt(1, 2)).needed.every(Number.isFinite));
  const { lead, questions } = examine(deal(1), '1a 1b 1c', undecidedAt(2, 3));
  assert.deepEqual(lead, { key: 'reviewUndecided', number: 2 });
  assert.deepEqual([questions[2].maxNodes, questions[3].maxNodes], [undefined, 100_000]);
  const [loss] = examine(deal(1), '1a 1b 1c 1d', undecidedAt(3)).stretches;
  assert.deepEqual(loss, { from: 2, to: 4, cost: Infinity });
});

test('a deal that cannot be won blames no move', () => {
  const { lead, stretches, wastes } = examine(stepsOf(deal(1), '1a 1b 1c 1d').at(-1).position, '16');
  assert.deepEqual([lead.key, stretches, wastes], ['dealUnwinnable', [], []]);
});

test('slips close together make a stretch of six moves at most, and a blunder stands alone', () => {
  const stretches = (...costs) =>
    costliestStretches(costs).map(({ from, to, cost }) => `${from}-${to}:${cost}`);
  assert.deepEqual(stretches(0, 2, 0, 1, 0, 0, 1), ['1-4:3', '6-7:1']);
  assert.deepEqual(stretches(1, 5, 2, Infinity, NaN), ['1-2:5', '2-3:2', '0-1:1']);
  assert.deepEqual(stretches(...Array(30).fill(1)), ['0-6:6', '6-12:6', '12-18:6']);
});

test('a pair of moves is called needless only if the piles that it touched were left alone', () => {
  const habits = (number, moves) => {
    const steps = stepsOf(deal(number), moves);
    assert.equal(steps.length, moves.split(' ').length);
    return habitsOf(deal(number), steps).join(' ').replaceAll('waste', '');
  };
  assert.equal(habits(1, '6a 6b 7c 7d 1b d6'), 'Cell Cell Cell Detour Cell Detour');
  assert.equal(habits(34, '6b 3c 3d c6'), 'Cell Cell Cell Built');
  assert.equal(habits(34, '6b 3c 3d c6 6c 8a c6'), 'Cell Cell Cell ThereAndBack Parked Cell Parked');
  assert.equal(habits(1, '1a ab'), 'Detour Shuffled');
});

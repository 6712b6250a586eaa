import assert from 'node:assert/strict';
import { test } from 'node:test';
import { answerTo, fulfils, lessonsFor } from '../../../src/features/learn/lessons.ts';
import { formatCard, rankOf } from '../../../src/engine/rules/card.ts';
import { checkMove, legalMoves } from '../../../src/engine/rules/move.ts';
import { isCascade, isCell } from '../../../src/engine/rules/pile.ts';
import { emptyCascades, emptyCells, isEmpty } from '../../../src/engine/rules/position.ts';
import { rulesOf, VARIANTS } from '../../../src/engine/rules/rules.ts';
import { play } from '../../../src/engine/rules/step.ts';

const RULES = [...VARIANTS.map((variant) => rulesOf(variant)), rulesOf('freecell', 0), rulesOf('bakers', 0)];

const movesOf = (position, card) =>
  legalMoves(position).filter(({ from, count }) => position.piles[from].at(-count) === card);
const isOntoCard = (position, { to }) => isCascade(to) && !isEmpty(position, to);
const sendsAceHome = ({ autoPlayed }) => autoPlayed.some((card) => rankOf(card) === 1);

/** What each task's sentence claims, of the position before it and of the step that does it. */
const CLAIMS = {
  lessonSendAce: (_, { cards }) => rankOf(cards[0]) === 1,
  lessonSendNext: (_, __, earlier) => earlier.autoPlayed.map(formatCard).join() === '2H',
  lessonBuild: (before, { cards }) =>
    movesOf(before, cards[0]).filter((move) => isOntoCard(before, move)).length === 1,
  lessonBuildOn: (_, step) => sendsAceHome(step),
  lessonPark: (before, step) =>
    sendsAceHome(step) && movesOf(before, step.cards[0]).every(({ to }) => isCell(to)),
  lessonUnpark: (before, { position }) => emptyCells(position).length > emptyCells(before).length,
  lessonEmpty: (before, { position }) =>
    rankOf(before.piles[0].at(-1)) === 13 &&
    !movesOf(before, before.piles[0].at(-1)).length &&
    emptyCascades(position).length === 1,
  lessonFill: (_, step) => sendsAceHome(step),
  lessonMakeRoom: (before, { from, position }) =>
    checkMove(before, 0, 1, 3).key === 'noRoom' && isCell(from) && emptyCells(position).length === 2,
  lessonMoveRun: (_, { count }) => count === 3,
};

/** Follows every way of doing the tasks. */
function walk(position, [task, ...rest], earlier) {
  if (!task) return;
  const ways = legalMoves(position).filter((move) => fulfils(position, move, task));
  assert.deepEqual(answerTo(position, task), ways[0]);
  assert.ok(ways.length, `${task.phrase} cannot be done`);
  for (const step of ways.map((move) => play(position, move))) {
    assert.ok(CLAIMS[task.phrase](position, step, earlier), task.phrase);
    walk(step.position, rest, step);
  }
}

for (const rules of RULES) {
  test(`in ${rules.variant} with ${rules.cells} cells, each task can be done, and is as its sentence says`, () => {
    for (const { start, tasks } of lessonsFor(rules)) {
      const cards = start.piles.flat();
      assert.equal(new Set(cards).size, cards.length);
      assert.deepEqual([start.rules.builds, start.rules.spaceTakes], [rules.builds, rules.spaceTakes]);
      walk(start, tasks);
    }
  });
}

test('the lessons teach the rules of the game on the table, and no cells where it has none', () => {
  const taught = (...rules) =>
    lessonsFor(rulesOf(...rules))
      .map(({ rule }) => /lesson(\w+)Rule/.exec(rule)[1])
      .join(' ');
  assert.equal(taught('freecell'), 'Home Alternate Cells Space Runs');
  assert.equal(taught('bakers'), 'Home SameSuit Cells Space Runs');
  assert.equal(taught('seahaven'), 'Home SameSuit Cells Kings Runs');
  assert.equal(taught('freecell', 0), 'Home Alternate Space');
});

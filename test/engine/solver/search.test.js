import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { isRefusal } from '../../../src/engine/rules/move.js';
import { parseMove } from '../../../src/engine/rules/text/notation.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { rulesOf, STANDARD } from '../../../src/engine/rules/rules.js';
import { playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { modelFor } from '../../../src/engine/solver/model/models.js';
import { bestFirst } from '../../../src/engine/solver/scans.js';
import { finish } from '../../../src/engine/solver/scans.js';
import { search, solve } from '../../../src/engine/solver/search.js';
import { MOST_NODES } from '../../../src/engine/solver/tree.js';
import { Workspace } from '../../../src/engine/solver/workspace.js';
import { FAMILY, holds, positions } from '../rules/arbitraries.js';
import { isQuick, slowOnly } from '../../support/suite.js';

const slowTest = slowOnly(test);

const EFFORTS = ['quick', 'short', 'best'];
const UNWINNABLE = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

const range = (first, count) => Array.from({ length: count }, (_, i) => first + i);

/** Also checks that the moves are spelt as the game spells them. */
function assertWins(start, { status, moves }, label) {
  assert.equal(status, 'solved', label);
  const { steps } = playLine(start, moves);
  assert.deepEqual(
    steps.map(({ notation }) => notation),
    moves,
    label,
  );
  assert.ok(isWon(positionAfter(start, steps)), label);
}

function watch(position, options) {
  const counts = [0];
  const steps = search(position, options);
  for (;;) {
    const { done, value } = steps.next();
    if (done) return { ...value, counts };
    counts.push(value);
  }
}

test('quick wins a sample of the first million deals', () => {
  const [count, gap] = isQuick ? [200, 4999] : [2000, 499];
  for (const number of [...range(1, count), ...range(1, count).map((n) => n * gap)]) {
    assertWins(deal(number), solve(deal(number), { effort: 'quick' }), `deal ${number}`);
  }
});

test('the eight unwinnable deals of the first million are proved so', () => {
  for (const [i, number] of UNWINNABLE.entries()) {
    assert.deepEqual(solve(deal(number), { effort: EFFORTS[i % 3] }), { status: 'unsolvable', moves: [] });
  }
});

slowTest("Baker's Game and Eight Off lose the deals up to 100 that Freecell Solver loses", () => {
  const lostUnder = (rules) =>
    range(1, 100).filter((number) => {
      const verdict = solve(deal(number, rules), { effort: 'quick' });
      if (verdict.status !== 'unsolvable') assertWins(deal(number, rules), verdict, `deal ${number}`);
      return verdict.status === 'unsolvable';
    });
  const bakers = lostUnder(rulesOf('bakers'));
  assert.deepEqual([bakers.length, ...bakers.slice(0, 4)], [24, 10, 14, 22, 23]);
  assert.deepEqual(lostUnder(rulesOf('eight-off')), []);
});

test('a sieve gives the verdict on the first deal that is wanted, or else on the last', () => {
  const rules = rulesOf('bakers');
  const sift = (deals) =>
    solve(deal(10, rules), { effort: 'quick', sieve: { unwanted: 'unsolvable', deals } });
  assert.deepEqual(sift([14, 1, 22]), { ...solve(deal(1, rules), { effort: 'quick' }), skipped: 2 });
  assert.deepEqual(sift([14]), { status: 'unsolvable', moves: [], skipped: 1 });
});

slowTest('a proof visits every position, even when there are a million and the frontier overflows', () => {
  // The counts are those of a plain breadth-first walk, which needs no frontier.
  for (const [number, count] of [
    [11982, 61_643],
    [2852003, 997_993],
  ]) {
    const workspace = new Workspace();
    const scan = bestFirst({
      workspace,
      start: deal(number),
      model: modelFor(STANDARD, 'soon'),
      mostNodes: MOST_NODES,
    });
    assert.deepEqual([finish(scan), workspace.tree.size], ['exhausted', count]);
  }
});

slowTest('deal 94717719, where every beam fails, is won', () => {
  const verdict = solve(deal(94717719));
  assertWins(deal(94717719), verdict);
  assert.ok(verdict.moves.length < 300, `${verdict.moves.length} moves`);
});

slowTest('short averages at most 34.5 moves on deals 1 to 100', () => {
  let total = 0;
  for (const number of range(1, 100)) {
    const verdict = solve(deal(number));
    assertWins(deal(number), verdict, `deal ${number}`);
    total += verdict.moves.length;
  }
  assert.ok(total <= 3450, `${total / 100} moves`);
});

test('more effort never gives a longer win, and on the whole a shorter one', () => {
  const totals = [0, 0, 0];
  for (const number of range(1, isQuick ? 2 : 8)) {
    const verdicts = EFFORTS.map((effort) => solve(deal(number), { effort }));
    for (const verdict of verdicts) assertWins(deal(number), verdict, `deal ${number}`);
    const lengths = verdicts.map(({ moves }) => moves.length);
    assert.deepEqual(
      lengths,
      lengths.toSorted((a, b) => b - a),
    );
    lengths.forEach((length, i) => (totals[i] += length));
  }
  assert.ok(totals[0] > totals[1] && totals[1] > totals[2], totals.join());
});

test('on any arrangement of the deck, a win replays and a guess is legal', () => {
  const seen = new Set();
  holds(
    [positions, fc.constantFrom(...EFFORTS), fc.constantFrom(1, 30, 5000)],
    (position, effort, maxNodes) => {
      const verdict = solve(position, { effort, maxNodes });
      seen.add(verdict.status);
      if (verdict.status === 'solved') assertWins(position, verdict);
      else assert.deepEqual(verdict.moves, []);
      if (verdict.status === 'unknown') assert.ok(!isRefusal(parseMove(position, verdict.promising)));
    },
    400,
  );
  assert.equal(seen.size, 3);
});

test('a won position needs no move, and safe cards that wait need one', () => {
  const board = (spades, cascade) =>
    readBoard(`Foundations: H-K C-K D-K S-${spades}\n: ${cascade}${'\n:'.repeat(7)}`).position;
  assert.deepEqual(solve(board('K', '')), { status: 'solved', moves: [] });
  const waiting = board('J', 'KS QS');
  assertWins(waiting, solve(waiting));
  assert.equal(solve(waiting).moves.length, 1);
});

test('a search keeps to its budget, and never calls a spent budget a proof', () => {
  for (const maxNodes of [10, 1000, 1001, 2500, 20_000, 60_000]) {
    const { status, counts } = watch(deal(11982), { effort: 'best', maxNodes });
    assert.equal(status, 'unknown');
    assert.ok(counts.at(-1) <= maxNodes);
  }
  for (const maxNodes of [1000, 20_000]) {
    const verdict = watch(deal(1), { effort: 'best', maxNodes });
    assertWins(deal(1), verdict);
    assert.ok(verdict.counts.at(-1) <= maxNodes);
  }
  assert.equal(solve(deal(11982), { maxNodes: 100_000 }).status, 'unsolvable');
});

test('a search pauses often, with a count that only rises', () => {
  const { counts } = watch(deal(11982), { effort: 'quick' });
  assert.ok(counts.at(-1) > 60_000);
  assert.ok(counts.slice(1).every((count, i) => count >= counts[i] && count - counts[i] <= 200));
});

test('searches under different rules that take turns give what each gives alone', () => {
  const questions = FAMILY.flatMap((rules) =>
    [{}, { within: 2000 }].map((terms) => [deal(617, rules), terms]),
  );
  const searches = questions.map((question) => search(...question));
  const verdicts = [];
  while (verdicts.filter(Boolean).length < questions.length) {
    searches.forEach((steps, i) => {
      const { done, value } = steps.next();
      if (done) verdicts[i] ??= value;
    });
  }
  assert.deepEqual(
    verdicts,
    questions.map((question) => solve(...question)),
  );
});

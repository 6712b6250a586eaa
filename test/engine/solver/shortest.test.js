import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { DECK, rankOf, suitOf } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { legalMoves } from '../../../src/engine/rules/move.js';
import { cascadesOf, cellsOf, homeOf, isCascade } from '../../../src/engine/rules/pile.js';
import { emptyPiles, isWon } from '../../../src/engine/rules/position.js';
import { rulesKey, rulesOf } from '../../../src/engine/rules/rules.js';
import { play, playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { finish } from '../../../src/engine/solver/scans.js';
import { search, solve } from '../../../src/engine/solver/search.js';
import { studyCascades } from '../../../src/engine/solver/shortest/cascades.js';
import { Estimate } from '../../../src/engine/solver/shortest/estimate.js';
import { proveShortest } from '../../../src/engine/solver/shortest/prove.js';
import { NEVER, Stages } from '../../../src/engine/solver/shortest/stages.js';
import { setUp } from '../../../src/engine/solver/board.js';
import { dealNumbers, FAMILY, holds } from '../rules/arbitraries.js';

const after = (start, moves) => positionAfter(start, playLine(start, moves).steps);

/** The proof alone, told of a win so long that it must find the shortest by itself. */
const prove = (position) => finish(proveShortest(position, Array(99).fill(''), 0, Infinity));

/** The length of the shortest win by the game's own rules, trying every move. */
function bruteForce(start) {
  const nameOf = ({ rules, piles }) =>
    [cascadesOf, cellsOf]
      .map((kind) =>
        kind(rules)
          .map((pile) => piles[pile].join())
          .sort()
          .join('/'),
      )
      .join('|');
  const seen = new Set();
  for (let layer = [start], length = 1; layer.length; length++) {
    const next = layer.flatMap((position) =>
      legalMoves(position).map((move) => play(position, move).position),
    );
    if (next.some(isWon)) return length;
    layer = next.filter((position) => seen.size < seen.add(nameOf(position)).size);
  }
}

/** Whether the estimate allows a win in so many moves from the start, and in one fewer after each of the steps. */
function allows(start, length, steps = []) {
  setUp(start);
  const stages = new Stages(studyCascades(start), 800_000);
  const estimate = new Estimate(stages, () => stages.table.isFull && assert.fail('The table is too small.'));
  const heights = Uint8Array.from(stages.cascades, ({ cards }) => cards.length);
  return [{ position: start }, ...steps].every(({ position, from }, played) => {
    setUp(position);
    const stage = stages.ofBoard(isCascade(from) ? from : -1, heights, heights);
    const question = [stage, stages.parkedOnBoard(stage, heights), length - played];
    return (estimate.recall(...question) ?? finish(estimate.search(...question))) !== NEVER;
  });
}

/** A few cards, safe ones among them, on a table of few cascades so that room is short. */
const endgames = (family) =>
  fc
    .record({
      cascades: fc.constantFrom(2, 3, 4),
      left: fc.noBias(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 4, maxLength: 4 })),
      order: fc.noBias(fc.shuffledSubarray([...DECK], { minLength: 52 })),
      places: fc.noBias(fc.array(fc.nat(999), { minLength: 52, maxLength: 52 })),
    })
    .map(({ cascades, left, order, places }) => {
      const rules = { ...family, cascades };
      const piles = emptyPiles();
      const isHome = (card) => rankOf(card) <= 13 - left[suitOf(card)];
      for (const card of DECK.filter(isHome)) piles[homeOf(card)].push(card);
      for (const card of order.filter((card) => !isHome(card))) {
        const cell = cellsOf(rules).find((pile) => !piles[pile].length);
        piles[cell && places[card] % 7 === 0 ? cell : places[card] % cascades].push(card);
      }
      return { rules, piles };
    });

const RUNS = Number(process.env.FREECELL_ENDGAMES ?? 15);

for (const rules of [...FAMILY, rulesOf('freecell', 1), rulesOf('bakers', 1)]) {
  test(`the proof agrees with brute force, and the estimate never overshoots: ${rulesKey(rules)}`, () => {
    let wins = 0;
    holds(
      [endgames(rules)],
      (position) => {
        const shortest = bruteForce(position);
        if (!shortest) return;
        wins++;
        const { moves, atLeast } = prove(position);
        assert.deepEqual([moves.length, atLeast], [shortest, shortest]);
        assert.ok(isWon(after(position, moves)));
        assert.ok(allows(position, shortest));
      },
      RUNS,
    );
    assert.ok(wins > RUNS / 5);
  });
}

test('late in real games, neither the bound nor the estimate passes a known win', () => {
  let wins = 0;
  for (const rules of FAMILY) {
    holds(
      [dealNumbers],
      (number) => {
        const start = deal(number, rules);
        const { status, moves } = solve(start, { effort: 'short', maxNodes: 3000 });
        if (status !== 'solved') return;
        wins++;
        const early = after(start, moves.slice(0, -20));
        const { steps } = playLine(early, moves.slice(-20));
        assert.ok(allows(early, steps.length, steps));

        const late = after(start, moves.slice(0, -9));
        const proof = prove(late);
        assert.ok(proof.atLeast <= 9 && proof.atLeast === proof.moves.length);
        assert.ok(isWon(after(late, proof.moves)));
      },
      Math.ceil(RUNS / 5),
    );
  }
  assert.ok(wins > RUNS / 2);
});

test('deal 6 takes 33 moves', () => {
  const { status, moves, atLeast } = solve(deal(6), { effort: 'shortest' });
  assert.deepEqual([status, moves.length, atLeast], ['solved', 33, 33]);
  assert.ok(isWon(after(deal(6), moves)));
});

test('the estimate sees past the 32 blocked runs of deal 7', () => {
  assert.equal(allows(deal(7), 33), false);
});

test('a spent budget leaves the win and a true bound', () => {
  const steps = search(deal(1), { effort: 'shortest', maxNodes: 30_000 });
  let step;
  while (!(step = steps.next()).done) assert.ok(step.value <= 30_000);
  assert.ok(isWon(after(deal(1), step.value.moves)));
  assert.ok(step.value.atLeast >= 29 && step.value.atLeast < 38, `${step.value.atLeast}`);
});

test('a won position needs no moves, and a lost one has no bound', () => {
  const won = after(deal(1), solve(deal(1), { effort: 'quick' }).moves);
  assert.deepEqual(solve(won, { effort: 'shortest' }), { status: 'solved', moves: [], atLeast: 0 });
  assert.deepEqual(solve(deal(1, rulesOf('freecell', 0)), { effort: 'shortest' }), {
    status: 'unsolvable',
    moves: [],
  });
});

test('a proof is not disturbed by searches under other rules between its steps', () => {
  const position = after(deal(2), solve(deal(2)).moves.slice(0, -18));
  const steps = proveShortest(position, Array(99).fill(''), 0, Infinity);
  let step;
  let pauses = 0;
  for (; !(step = steps.next()).done; pauses++) setUp(deal(3, rulesOf('seahaven')));
  assert.ok(pauses > 1);
  assert.deepEqual(step.value, prove(position));
});

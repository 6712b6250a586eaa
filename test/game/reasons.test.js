import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playAtRandom, seededRandom } from '../../scripts/random-play.js';
import { explainHint } from '../../src/coach/reasons.ts';
import { explainRefusal } from '../../src/coach/room.ts';
import { en } from '../../scripts/english.js';
import { Words } from '../../src/i18n/words.ts';
import { cardOf, rankOf } from '../../src/rules/card.ts';
import { deal } from '../../src/rules/deal.ts';
import { checkMove, isRefusal } from '../../src/rules/move.ts';
import { cascadesOf, cellsOf, homeOf, isCascade, isFoundation } from '../../src/rules/pile.ts';
import { emptyCells, emptyPiles, isWon, runLimit } from '../../src/rules/position.ts';
import { rulesOf, VARIANTS } from '../../src/rules/rules.ts';
import { playLine, positionAfter } from '../../src/rules/step.ts';
import { solve } from '../../src/solver/search.ts';
import { RUN_LIMIT } from '../support/positions.js';
import { createDevice } from './rig.js';

const words = new Words('en', en);
const RULES = [...VARIANTS.map((variant) => rulesOf(variant)), rulesOf('freecell', 2), rulesOf('bakers', 8)];

/** Every hint along the wins of a few deals under each set of rules, with the rest of its solution. */
const hints = RULES.flatMap((rules) =>
  Array.from({ length: 16 }, (_, index) => {
    const start = playAtRandom(deal(index + 1, rules), index % 3, seededRandom(index));
    const { moves } = solve(start, { effort: index < 3 ? 'short' : 'quick', maxNodes: 3000 });
    const { steps } = playLine(start, moves);
    return steps.map((_, done) => {
      const position = positionAfter(start, steps, done);
      return { position, moves: moves.slice(done), reason: explainHint(position, steps.slice(done)) };
    });
  }).flat(),
);

const pileOf = ({ piles }, card) => piles.findIndex((cards) => cards.includes(card));
const isHome = (position, card) => isFoundation(pileOf(position, card));
const isCovered = (position, card) =>
  !isHome(position, card) && position.piles[pileOf(position, card)].at(-1) !== card;
const laysOn = ({ at, steps }, card, other) =>
  steps.some(
    ({ cards, to }, done) => cards[0] === card && isCascade(to) && at(done).piles[to].at(-1) === other,
  );

/** What each sentence claims. `at(n)` is the position after `n` moves of the solution. */
const CLAIMS = {
  whyWins: ({ at }) => isWon(at(1)),
  whyUncovers: ({ at, first }, { card, count }) =>
    pileOf(at(0), card) === first.from &&
    at(0).piles[homeOf(card)].length === rankOf(card) - 1 &&
    isCovered(at(count - 1), card) &&
    !isCovered(at(count), card),
  whyEmpties: ({ at, first: { from } }, { count }) =>
    isCascade(from) && at(count - 1).piles[from].length > 0 && at(count).piles[from].length === 0,
  whySendsHome: ({ at, first }, { card }) =>
    !isHome(at(0), card) &&
    (isHome(at(1), card) ||
      (isFoundation(first.to) && at(1).piles[homeOf(card)].length === rankOf(card) - 1)),
  whyRoom: ({ at, steps }, { count }) =>
    steps.slice(1, 4).some(({ to, cards }) => {
      const [before, after] = [runLimit(at(0), to), runLimit(at(1), to)];
      return cards.length === count && before < count && before < after;
    }),
  whyBuilds: (line, { card }) => isCascade(line.first.to) && laysOn(line, card, line.first.cards.at(-1)),
  whyOpens: (line, { card, other }) =>
    isCovered(line.at(0), other) && !isCovered(line.at(1), other) && laysOn(line, card, other),
  whyFrees: ({ at, steps, first }, { card }) =>
    pileOf(at(0), card) === first.from &&
    isCovered(at(0), card) &&
    steps.slice(1).some(({ cards }) => cards[0] === card),
  whyFreesCell: ({ at }) => emptyCells(at(1)).length > emptyCells(at(0)).length,
};

for (const key of Object.keys(en).filter((key) => key.startsWith('why'))) {
  test(`“${en[key].other ?? en[key]}” is true whenever its solution is replayed`, () => {
    const given = hints.filter(({ reason }) => reason?.key === key);
    assert.ok(given.length > 0);
    for (const { position, moves, reason } of given) {
      const { steps } = playLine(position, moves);
      const at = (count) => positionAfter(position, steps, count);
      assert.ok(CLAIMS[key]({ at, steps, first: steps[0] }, reason), `${words.tell(reason)} ${moves}`);
    }
  });
}

test('nearly every hint has a reason, under each set of rules', () => {
  for (const rules of RULES) {
    const given = hints.filter(({ position }) => position.rules === rules);
    assert.ok(given.filter(({ reason }) => reason).length > 0.95 * given.length, rules.variant);
  }
});

test('a reason counts the hinted move, and gives no credit for aces that lay open', () => {
  const reason = (number, moves) =>
    words.tell(explainHint(deal(number), playLine(deal(number), moves.split(' ')).steps));
  assert.equal(reason(1, '6a 6b'), 'It uncovers the ace of clubs in 2 moves.');
  assert.ok(playLine(deal(2), ['1a']).steps[0].autoPlayed.length > 0);
  assert.equal(explainHint(deal(2), playLine(deal(2), ['1a']).steps), undefined);
});

/** A run of `count` spades or alternate colours that would fit on cascade 2, with so many empty places. */
function runPosition(rules, count, cells, spaces) {
  const piles = emptyPiles();
  const card = (rank) => cardOf(rank, rules.builds === 'sameSuit' || rank % 2 ? 3 : 2);
  for (const pile of [...cascadesOf(rules).slice(2 + spaces), ...cellsOf(rules).slice(cells)])
    piles[pile] = [0];
  piles[0] = Array.from({ length: count }, (_, index) => card(12 - index));
  piles[1] = [card(13)];
  return { rules, piles };
}

test('a refused run names the fewest cells or cascades that would let it move', () => {
  const seen = new Set();
  for (const rules of [...RULES, rulesOf('freecell', 0)]) {
    for (let count = 2; count <= 12; count++) {
      const attempt = (cells, spaces) => checkMove(runPosition(rules, count, cells, spaces), 0, 1, count);
      const fewest = (most, grow) => [...Array(most + 1).keys()].find((more) => !isRefusal(grow(more)));
      for (let cells = 0; cells <= rules.cells; cells++) {
        for (const spaces of [0, 1, 2].filter((spaces) => isRefusal(attempt(cells, spaces)))) {
          const [, advice] = explainRefusal(runPosition(rules, count, cells, spaces), attempt(cells, spaces));
          const byCells = fewest(rules.cells - cells, (more) => attempt(cells + more, spaces));
          const byCascades = fewest(4, (more) => attempt(cells, spaces + more));
          const expected = byCells
            ? { key: byCascades === 1 ? 'roomByEither' : 'roomByCells', count: byCells }
            : { key: byCascades ? 'roomByCascades' : 'roomNever', count: byCascades ?? rules.cells + 1 };
          assert.deepEqual(advice, expected);
          seen.add(advice.key);
        }
      }
    }
  }
  assert.equal(seen.size, 4);
});

test('a refused run is told in two sentences, and any other refusal as it is', () => {
  const position = runPosition(RULES[0], 4, 1, 0);
  const told = (to) => explainRefusal(position, checkMove(position, 0, to, 4)).map((it) => words.tell(it));
  assert.deepEqual(told(1), ['4 cards, room for 2.', 'Empty 2 more cells or a cascade.']);
  assert.deepEqual(told(0), ['The card is already there.']);
});

test('the game gives a hint with its reason, and a refused run with what would make room', async () => {
  const game = await createDevice().open({ board: RUN_LIMIT });
  game.store.move('18v3');
  assert.equal(game.notice, 'noRoom roomByEither');
  await game.coach.hint();
  assert.match(game.notice, /^hintIs move\w+ why\w+$/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainHint } from '../../../src/engine/coach/reasons.ts';
import { explainRefusal } from '../../../src/engine/coach/room.ts';
import { en } from '../../../scripts/english.js';
import { Words } from '../../../src/i18n/words.ts';
import { cardOf } from '../../../src/engine/rules/card.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { checkMove, isRefusal } from '../../../src/engine/rules/move.ts';
import { cascadesOf, cellsOf } from '../../../src/engine/rules/pile.ts';
import { emptyPiles } from '../../../src/engine/rules/position.ts';
import { rulesOf } from '../../../src/engine/rules/rules.ts';
import { playLine } from '../../../src/engine/rules/step.ts';
import { RUN_LIMIT } from '../../support/positions.js';
import { CLAIMS, describeHint, hintsOf, isTrue, RULES } from '../../support/reasons.js';
import { createDevice } from '../../game/rig.js';

const words = new Words('en', en);
const hints = RULES.flatMap((rules) =>
  Array.from({ length: 14 }, (_, index) =>
    hintsOf(index + 1, rules, { effort: index < 3 ? 'short' : 'quick', maxNodes: 3000 }),
  ).flat(),
);

for (const key of Object.keys(CLAIMS)) {
  test(`“${en[key].other ?? en[key]}” is true whenever its solution is replayed`, () => {
    const given = hints.filter(({ reason }) => reason?.key === key);
    assert.ok(given.length > 0);
    for (const hint of given) assert.ok(isTrue(hint), describeHint(hint));
  });
}

test('every hint has a reason, and every kind of reason is checked', () => {
  assert.ok(hints.length > 2000);
  for (const hint of hints) assert.ok(hint.reason, describeHint(hint));
  const kinds = Object.keys(en).filter((key) => key.startsWith('why'));
  assert.deepEqual(kinds.sort(), Object.keys(CLAIMS).sort());
});

test('a best guess, which is one move with no win behind it, has a true reason too', () => {
  for (const {
    position,
    steps: [step],
  } of hints) {
    const guess = { position, steps: [step], reason: explainHint(position, [step]) };
    assert.ok(isTrue(guess), describeHint(guess));
  }
});

test('deal 57’s 17th hint claims no room for a run that still could not move', () => {
  const hint = hintsOf(57, RULES[0], { effort: 'short' }, 0)[16];
  assert.ok(isTrue(hint), describeHint(hint));
  assert.ok(!isTrue({ ...hint, reason: { key: 'whyRoom', count: 3 } }));
});

test('deal 115’s 16th hint claims no room, as it fills an empty cascade', () => {
  const hint = hintsOf(115, RULES[0], { effort: 'short' }, 0)[15];
  assert.deepEqual([hint.steps[0].notation, hint.reason.key], ['c8', 'whyFreesCell']);
  assert.ok(!isTrue({ ...hint, reason: { key: 'whyRoom', count: 3 } }));
});

test('a reason counts the hinted move, and gives no credit for aces that lay open', () => {
  const reason = (number, moves) =>
    words.tell(explainHint(deal(number), playLine(deal(number), moves.split(' ')).steps));
  assert.equal(reason(1, '6a 6b'), 'It uncovers the ace of clubs in 2 moves.');
  assert.ok(playLine(deal(2), ['1a']).steps[0].autoPlayed.length > 0);
  assert.equal(reason(2, '1a'), 'It uncovers the 3 of hearts.');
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
  game.move('18v3');
  assert.equal(game.notice, 'noRoom roomByEither');
  await game.hint();
  assert.match(game.notice, /^hintIs move\w+ why\w+$/);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededRandom } from '../../../scripts/random-play.js';
import { dailyDeal, deal, difficulty, formatBoard, replay, solve } from '../../../src/engine.js';
import { candidatesFor, DAILY_ATTEMPTS } from '../../../src/engine/deals/candidates.js';
import { chooseDaily, chooseWinnable } from '../../../src/engine/deals/choose.js';
import { answerNow } from '../../../src/engine/solver-task.js';
import { isDealNumber } from '../../../src/engine/rules/deal.js';
import { readChoice } from '../../../src/engine/rules/text/choice.js';
import { solve as solvePiles } from '../../../src/engine/solver/search.js';

const ask = ({ position, ...options }) => solvePiles(position, options);

// Players' calendars and servers' checks rest on these. If they fail, mend the code.
const PINNED_DATE = '2027-01-01';
const PINNED = [
  [{ level: 'easy' }, 131145],
  [{ level: 'medium' }, 762410],
  [{ level: 'hard' }, 221525],
  [{ level: 'expert' }, 22393112],
  [{ variant: 'eight-off' }, 966382],
  [{ variant: 'seahaven' }, 869188],
  [{ cells: 0 }, 121286365],
  [{ cells: 1 }, 744918],
  [{ cells: 2 }, 606174],
  [{ cells: 3 }, 78931],
  [{ cells: 5 }, 217556],
  [{ cells: 6 }, 134992],
  [{ cells: 7 }, 74684],
  [{ cells: 8 }, 277580],
  [{ variant: 'bakers', cells: 0 }, 2677845931],
  [{ variant: 'bakers', cells: 1 }, 2874645],
  [{ variant: 'bakers', cells: 2 }, 3726699],
  [{ variant: 'bakers', cells: 3 }, 504607],
  [{ variant: 'bakers', cells: 4 }, 229205],
  [{ variant: 'bakers', cells: 5 }, 440724],
  [{ variant: 'bakers', cells: 6 }, 486307],
  [{ variant: 'bakers', cells: 7 }, 240606],
  [{ variant: 'bakers', cells: 8 }, 84605],
];

function assertSuits(number, { level, ...rules }) {
  const start = deal(number, rules);
  assert.ok(replay(start, solve(start, { effort: 'quick' }).moves).won, `deal ${number}`);
  if (level) assert.equal(difficulty(start).level, level, `deal ${number}`);
}

test('every set of rules and every level keeps its daily for ever, and it can be won', () => {
  for (const [options, number] of PINNED) {
    assert.equal(dailyDeal(PINNED_DATE, options), number, JSON.stringify(options));
    assertSuits(number, options);
  }
  assert.equal(
    dailyDeal(PINNED_DATE, { variant: 'freecell', cells: 4, level: null }),
    dailyDeal(PINNED_DATE),
  );
});

test('a daily is the same if the sieve settles nothing', () => {
  const withoutSieve = (question) => (question.sieve ? { status: 'unknown', moves: [] } : ask(question));
  for (const options of [{ level: 'hard' }, { cells: 1 }, { variant: 'bakers', cells: 2 }]) {
    const choose = (solver) => answerNow(chooseDaily(617, readChoice(options)), solver);
    assert.equal(choose(withoutSieve), choose(ask));
  }
});

test('no two days of a century share a candidate, and each is a deal number', () => {
  const choice = readChoice({ level: 'expert' });
  const days = Array.from({ length: 36_525 }, (_, day) => candidatesFor(day, choice));
  const all = [0, 1, 26, 27, 28, DAILY_ATTEMPTS - 1].flatMap((attempt) => days.map((day) => day(attempt)));
  assert.equal(new Set(all).size, all.length);
  assert.ok(all.every(isDealNumber));
});

test("a day with no suitable candidate borrows the next day's second", () => {
  const choice = readChoice({ variant: 'bakers', cells: 0 });
  let refused = 0;
  const number = answerNow(chooseDaily(617, choice), ({ sieve }) => {
    if (refused >= DAILY_ATTEMPTS) return { status: 'solved', moves: [] };
    refused += sieve.deals.length + 1;
    return { status: 'unsolvable', moves: [], skipped: sieve.deals.length };
  });
  assert.equal(number, candidatesFor(618, choice)(1));
});

test('a random game is from the first million, can be won and is of its level, after few questions', () => {
  for (const options of [
    { level: 'easy' },
    { level: 'hard' },
    { cells: 0 },
    { variant: 'bakers', cells: 1 },
  ]) {
    let questions = 0;
    const counting = (question) => (questions++, ask(question));
    const number = answerNow(chooseWinnable(seededRandom(617), readChoice(options)), counting);
    assert.ok(number <= 1e6 && questions < 30, `deal ${number}, ${questions} questions`);
    assertSuits(number, options);
  }
});

test('deal takes rules, and names a bad value with what is allowed', () => {
  const cells = (options) => formatBoard(deal(1, options)).split('\n')[1];
  assert.equal(cells({ variant: 'eight-off' }), 'Freecells: 6S - 9C - 2H - 6H -');
  assert.equal(cells({ cells: 2 }), 'Freecells: - -');
  assert.equal(formatBoard([1, 2].map(deal)[1]), formatBoard(deal(2)));
  for (const [options, message] of [
    [{ variant: 'spider' }, /spider.*seahaven/],
    [{ cells: 9 }, /9.*0 to 8/],
    [{ cells: [2] }, /an array/],
    [{ variant: 'seahaven', cells: 2 }, /2.*seahaven.*4/],
  ]) {
    assert.throws(() => deal(1, options), { name: 'RangeError', message });
  }
  assert.throws(() => deal(1, { level: 'easy' }), { name: 'TypeError', message: /level/ });
  assert.throws(() => dailyDeal(PINNED_DATE, { cells: 2, level: 'easy' }), /easy.*standard/);
});

test('difficulty grades an opening of standard FreeCell by its fewest cells, and refuses the rest', () => {
  assert.deepEqual(difficulty(deal(1)), { level: 'hard', cells: 3 });
  assert.deepEqual(difficulty(deal(164)), { level: 'easy', cells: 0 });
  assert.deepEqual(difficulty(deal(169)), { level: 'expert', cells: 4 });
  assert.deepEqual(difficulty(deal(11982)), { level: null, cells: null });
  assert.throws(() => difficulty(deal(1, { cells: 3 })), { name: 'RangeError', message: /3 cells/ });
  assert.throws(() => difficulty(replay(deal(1), '1a').position), { name: 'RangeError', message: /opening/ });
});

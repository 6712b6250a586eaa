import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { formatDay } from '../../../src/engine/deals/day.js';
import { dailyPuzzle, formatBoard, puzzle } from '../../../src/engine.js';
import { winInOf } from '../../../src/engine/puzzles/numbers.js';
import { hasSafeCard, shortestWins } from '../../support/exhaustive.js';

const digest = (text) => createHash('sha256').update(text).digest('hex').slice(0, 12);
const century = Array.from({ length: 36_525 }, (_, day) => formatDay(day));

// Players' calendars and servers' checks rest on these. If either test fails, mend the code.
test('dates keep their puzzles for ever', () => {
  const pinned = {
    '2000-01-01': [6, 8, 'f3829eb16040'],
    '2024-02-29': [58433, 6, '7beee2a9e975'],
    '2027-01-04': [802992, 3, 'd6f1a465efd2'],
    '2027-01-10': [511140, 9, '01538938859b'],
    '2099-12-31': [694628, 6, 'c31fca96010a'],
    '9999-12-31': [312429, 7, 'ee3827b05b16'],
  };
  for (const [date, expected] of Object.entries(pinned)) {
    const number = dailyPuzzle(date);
    const { position, winIn } = puzzle(number);
    assert.deepEqual([number, winIn, digest(formatBoard(position))], expected, date);
  }
});

test('the first 27 puzzles and the last are frozen', () => {
  const numbers = [...Array.from({ length: 27 }, (_, index) => index + 1), 1_000_000];
  assert.equal(digest(numbers.map((number) => formatBoard(puzzle(number).position)).join()), 'dc0938c9028c');
});

test('no number repeats within a century, and all are from 1 to 1,000,000', () => {
  const numbers = century.map(dailyPuzzle);
  assert.equal(new Set(numbers).size, numbers.length);
  assert.ok(numbers.every((number) => Number.isInteger(number) && number >= 1 && number <= 1e6));
});

test('every week grows from 3 moves on Monday to 9 on Sunday', () => {
  const fromSunday = [9, 3, 4, 5, 6, 7, 8];
  for (const date of century) {
    assert.equal(winInOf(dailyPuzzle(date)), fromSunday[new Date(date).getUTCDay()], date);
  }
});

// test/slow checks ten whole weeks.
test('an exhaustive search finds no shorter win and one first move, on each day of a week', () => {
  for (let day = 11; day <= 17; day++) {
    const { position, winIn } = puzzle(dailyPuzzle(`2027-01-${day}`));
    const board = formatBoard(position);
    assert.deepEqual(shortestWins(board, winIn), { length: winIn, firstMoves: 1 }, board);
    assert.equal(hasSafeCard(board), false, board);
  }
});

test('a number may be text, and anything outside the range is refused by name', () => {
  assert.equal(formatBoard(puzzle('#802,992').position), formatBoard(puzzle(802992).position));
  for (const bad of [0, -1, 1.5, 1_000_001, NaN, 'six', null, undefined, [1]]) {
    assert.throws(() => puzzle(bad), { name: 'RangeError', message: /not a puzzle number.*1,000,000/ });
  }
  for (const bad of ['1999-12-31', '2027-02-30', '2027-1-4', new Date(0), undefined]) {
    assert.throws(() => dailyPuzzle(bad), { name: 'RangeError', message: /not a real date/ });
  }
});

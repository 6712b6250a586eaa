import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatDay, parseDay } from '../../src/engine/deals/day.js';
import { dailyPuzzle, formatBoard, puzzle } from '../../src/engine.js';
import { hasSafeCard, shortestWins } from '../support/exhaustive.js';

test('an exhaustive search finds no shorter win and one first move, on each day of ten weeks', () => {
  const first = parseDay('2027-01-04');
  for (let day = first; day < first + 70; day++) {
    const { position, winIn } = puzzle(dailyPuzzle(formatDay(day)));
    const board = formatBoard(position);
    assert.deepEqual(shortestWins(board, winIn), { length: winIn, firstMoves: 1 }, board);
    assert.equal(hasSafeCard(board), false, board);
  }
});

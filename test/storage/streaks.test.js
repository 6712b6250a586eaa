// The win streak and solved puzzles, as they are worked out from stored games.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseDay } from '../../src/engine/deals/day.ts';
import { STANDARD } from '../../src/engine/rules/rules.ts';
import { createDevice } from '../game/rig.js';
import { begun, left, openLibrary, solvedPuzzle, textOf, times, win } from './samples.js';

const DATE = '2026-03-10';
const DAY = parseDay(DATE);

const streaksOf = (library, today = DAY) => {
  const { winStreak, bestWinStreak } = library.stats(STANDARD, today);
  return [winStreak, bestWinStreak];
};

/** Release 7cbbdb6's rule: each `leftStamp` ends a streak, and nothing else does. */
function releasedStreaks(story) {
  const rows = story.split('L').map((row) => row.split('W').length - 1);
  return [rows.at(-1), Math.max(...rows)];
}

test('whatever release 7cbbdb6 stored keeps its win streaks, however many days pass', async () => {
  // Won, left for a new deal, begun and never left, and the last two as dailies.
  const GAMES = {
    W: win,
    L: left,
    b: begun,
    d: (index) => begun(index, { date: DATE, onDay: true }),
    D: (index) => left(index, { date: DATE, onDay: true }),
  };
  const stories = fc.array(fc.constantFrom(...'WWWWWLbdD'), { maxLength: 90, size: 'max' });
  await fc.assert(
    fc.asyncProperty(stories, async (story) => {
      const library = await openLibrary(
        createDevice(),
        story.map((mark, index) => GAMES[mark](index)),
      );
      for (const today of [DAY, DAY + 1, DAY + 30])
        assert.deepEqual(streaksOf(library, today), releasedStreaks(story.join('').replaceAll('D', 'L')));
    }),
    { seed: 1, numRuns: 12 },
  );
});

// As release 7cbbdb6 counted them: wins in a row, its best, days in a row, and its best.
for (const [name, inputs, released] of [
  ['stored-format-1', { dealNumber: 9 }, [0, 1, 2, 2]],
  ['stored-format-2', { dealNumber: 9 }, [0, 1, 2, 2]],
  ['stored-puzzles', { puzzle: true, dealNumber: 8 }, [1, 1, 0, 1]],
]) {
  test(`${name}.json keeps its streaks, also through the first move of another deal`, async () => {
    const device = createDevice();
    await device.write(JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8')));
    const game = await device.open(inputs);
    game.begin();
    const { winStreak, bestWinStreak, dailyStreak, bestDailyStreak } = game.snapshot.stats;
    assert.deepEqual([winStreak, bestWinStreak, dailyStreak, bestDailyStreak], released);
  });
}

for (const more of [0, 100]) {
  test(`a daily left for the next day’s ends the streak once that day is over, with ${more} games since`, async () => {
    const daily = { date: DATE, onDay: true };
    const games = [win(0), win(1), begun(2, { ...daily, graceStamp: win(3).dealtStamp }), win(3)];
    const later = times(more, (index) => begun(10 + index));
    const library = await openLibrary(createDevice(), [...games, ...later]);
    assert.deepEqual(streaksOf(library, DAY + 1), [3, 3]);
    assert.deepEqual(streaksOf(library, DAY + 2), [1, 2]);

    await library.importData(textOf([win(200, { ...daily, level: 'easy', inTime: true })]));
    assert.deepEqual(streaksOf(library, DAY + 2), [2, 2], 'Another level’s daily does not save it');
    await library.importData(textOf([win(201, { ...daily, inTime: false })]));
    assert.deepEqual(streaksOf(library, DAY + 2), [3, 3], 'Nor does a late win');
    await library.importData(textOf([win(202, { ...daily, inTime: true })]));
    assert.deepEqual(streaksOf(library, DAY + 2), [6, 6], 'Any try that is won in time does');
  });
}

test('a puzzle that release 7cbbdb6 counted twice is solved once, and keeps its win streak', async () => {
  const others = times(100, (index) => solvedPuzzle(index + 1, { dealNumber: 100 + index }));
  const puzzles = [solvedPuzzle(0), ...others, solvedPuzzle(101), solvedPuzzle(102)];
  const device = createDevice();
  await (await openLibrary(device)).importData(textOf([], { format: 3, puzzles }));
  const { stats } = await device.open({ puzzle: true, dealNumber: 8 });
  assert.deepEqual([stats.played, stats.won, stats.winStreak], [103, 101, 103]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModel } from './model/commands.js';
import { runPuzzleModel } from './model/puzzle-acts.js';

test('the figures at every statechange, the pictures and the badges are those of a plain list of the games', async () => {
  const { compactions } = await runModel({ seed: 20, numRuns: 2, maxCommands: 50 });
  assert.ok(compactions >= 4);
});

test('the figures, the calendar, the shared text and a friend’s link all tell of a puzzle’s one outcome', async () => {
  assert.ok((await runPuzzleModel({ seed: 1, numRuns: 10 })).size >= 2);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModel } from './model/commands.js';
import { runKeysModel } from './model/keys.js';
import { runPuzzleModel } from './model/puzzle-acts.js';

test('the figures at every statechange, the pictures and the badges are those of a plain list of the games', async () => {
  const { compactions } = await runModel({ seed: 21, numRuns: 2, maxCommands: 50 });
  assert.ok(compactions >= 4);
});

test('the figures, the calendar, the shared text and a friend’s link all tell of a puzzle’s one outcome', async () => {
  assert.ok((await runPuzzleModel({ seed: 1, numRuns: 10 })).size >= 2);
});

test('through any changes of storage key, each key holds and shows the games of a plain list of its own', async () => {
  const changes = await runKeysModel({ seed: 28, numRuns: 6, maxCommands: 40 });
  assert.equal(changes.size, 12, 'every change among the unnamed key, two named ones and none');
});

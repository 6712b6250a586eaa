import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModel } from '../storage/model/commands.js';
import { runKeysModel } from '../storage/model/keys.js';
import { runPuzzleModel } from '../storage/model/puzzle-acts.js';

/** MODEL_SEED=7 tries other sequences. */
const seed = Number(process.env.MODEL_SEED ?? 1);

test(`through long sequences, figures, pictures and badges are those of a plain list of the games (seed ${seed})`, async () => {
  const { compactions, badges } = await runModel({ seed, numRuns: 8, maxCommands: 100 });
  assert.ok(compactions >= 20 && badges.size >= 4);
});

test('the figures, the calendar, the shared text and a friend’s link all tell of a puzzle’s one outcome', async () => {
  assert.ok((await runPuzzleModel({ seed, numRuns: 100 })).size >= 5);
});

test('through any changes of storage key, each key holds and shows the games of a plain list of its own', async () => {
  const changes = await runKeysModel({ seed: 29, numRuns: 15, maxCommands: 50 });
  assert.equal(changes.size, 12, 'every change among the unnamed key, two named ones and none');
});

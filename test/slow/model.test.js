import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModel } from '../storage/model/commands.js';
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

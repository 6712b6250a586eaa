import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runModel } from './model/commands.js';

test('the figures at every statechange, the pictures and the badges are those of a plain list of the games', async () => {
  const { compactions } = await runModel({ seed: 20, numRuns: 2, maxCommands: 50 });
  assert.ok(compactions >= 4);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';
import { queueFor } from '../../../src/host/worker/solver-queue.js';

const WON = { status: 'solved', moves: ['1h'] };

/** A queue over a thread that answers when the test says so. Names stand in for positions. */
function rig() {
  const runs = [];
  const solve = queueFor(
    (name, options, signal, onProgress) =>
      new Promise((answer) => {
        signal.onabort = () => answer();
        runs.push({ name, options, signal, onProgress, answer });
      }),
  );
  async function answer() {
    await settle();
    runs.at(-1).answer(WON);
    await settle();
  }
  return { solve, runs, answer, started: () => runs.map(({ name }) => name) };
}

test('the thread gets the terms of a search as plain data, and reports progress', async () => {
  const { solve, runs, answer } = rig();
  const terms = { maxNodes: 5, within: 7, mostMoves: 3, sieve: { unwanted: 'solved', deals: [1] } };
  const counts = [];
  const { signal } = new AbortController();
  const verdict = solve('a', 'best', { ...terms, signal, onProgress: (nodes) => counts.push(nodes) });
  runs[0].onProgress(3);
  await answer();
  assert.deepEqual([runs[0].options, counts, await verdict], [{ effort: 'best', ...terms }, [3], WON]);
});

test('searches run one at a time, by priority and then by age', async () => {
  const { solve, answer, started } = rig();
  const priorities = { first: undefined, idle: 'idle', study: 'study', hint: undefined, later: 'study' };
  for (const [name, priority] of Object.entries(priorities)) solve(name, 'quick', { priority });
  await settle();
  assert.deepEqual(started(), ['first']);
  for (let i = 0; i < 5; i++) await answer();
  assert.deepEqual(started(), ['first', 'hint', 'study', 'later', 'idle']);
});

test('a hint stops idle work, which starts again afterwards', async () => {
  const { solve, runs, answer, started } = rig();
  const verdicts = [solve('par', 'best', { priority: 'idle' }), solve('hint', 'short')];
  assert.ok(runs[0].signal.aborted);
  await answer();
  await answer();
  assert.deepEqual(started(), ['par', 'hint', 'par']);
  assert.deepEqual(await Promise.all(verdicts), [WON, WON]);
});

test('a search that is called off resolves with nothing, whether it runs, waits or is yet to be asked', async () => {
  const { solve, runs, answer, started } = rig();
  const controller = new AbortController();
  const { signal } = controller;
  const dropped = [solve('running', 'quick', { signal }), solve('waiting', 'quick', { signal })];
  const kept = solve('kept', 'quick');
  controller.abort();
  dropped.push(solve('late', 'quick', { signal }));
  assert.deepEqual(await Promise.all(dropped), [undefined, undefined, undefined]);
  assert.ok(runs[0].signal.aborted);
  await answer();
  assert.deepEqual([started(), await kept], [['running', 'kept'], WON]);
});

test('a signal that aborts after its answer stops no other search', async () => {
  const { solve, runs, answer } = rig();
  const controller = new AbortController();
  solve('done', 'quick', { signal: controller.signal });
  await answer();
  solve('next', 'quick');
  controller.abort();
  assert.deepEqual([runs.length, runs[1].signal.aborted], [2, false]);
});

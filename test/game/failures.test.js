import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Lazy, LoadError } from '../../src/engine/lazy.ts';
import { createDevice, idle, SECOND } from './rig.js';

test('code that failed to load is fetched again, and code that loaded is not', async () => {
  let fetches = 0;
  const part = new Lazy(async () =>
    ++fetches < 2 ? Promise.reject(new TypeError('Failed to fetch')) : 'code',
  );
  await assert.rejects(part.load(), LoadError);
  assert.deepEqual([await part.load(), await part.load(), fetches], ['code', 'code', 2]);
});

test('code that never arrives fails in the end', async ({ mock }) => {
  mock.timers.enable({ apis: ['setInterval'] });
  const loading = new Lazy(() => new Promise(() => {})).load();
  mock.timers.tick(60 * SECOND);
  await assert.rejects(loading, LoadError);
});

test('an error in saving reaches the host’s monitoring, and is not blamed on the network', async () => {
  const errors = [];
  const game = await createDevice().open({ dealNumber: 1 }, { reportError: (error) => errors.push(error) });
  const fault = new TypeError('A mistake');
  game.library.save = () => {
    throw fault;
  };
  game.begin();
  await idle();
  assert.deepEqual([[...new Set(errors)], game.notice], [[fault], undefined]);
});

for (const [error, notice, reported] of [
  [new LoadError(), 'notLoaded reload', 0],
  [new TypeError('A mistake'), 'wentWrong reload', 1],
]) {
  test(`a hint whose search throws ${error.constructor.name} ends with “${notice}”`, async () => {
    const errors = [];
    const ports = { solve: () => Promise.reject(error), reportError: (each) => errors.push(each) };
    const game = await createDevice().open({ dealNumber: 1 }, ports);
    assert.deepEqual([await game.hint(), game.notice, errors.length], [null, notice, reported]);
  });
}

for (const [way, moveCount] of [
  ['cancel', 1],
  ['restart', 0],
]) {
  test(`a long search for a deal tells how far it has got, and ${way} calls it off`, async () => {
    const device = createDevice();
    const answers = [];
    const solve = (position, effort, { signal }) =>
      new Promise((resolve) => {
        answers.push({ signal, lost: () => resolve({ status: 'unsolvable', moves: [] }) });
      });
    const game = await device.open({ dealNumber: 1 }, { solve });
    game.play('1a');
    const rules = { ...game.snapshot.game.start.rules, variant: 'bakers', cells: 1 };
    await game.run({ type: 'deal', request: { choice: { rules, level: null }, afresh: true } });
    for (let deal = 0; deal < 3; deal++) {
      await device.clock.pass(SECOND);
      answers.at(-1).lost();
      await idle();
    }
    assert.deepEqual([game.state.status, game.snapshot.dealing.tried], ['dealing', 3]);
    assert.equal(await game.run(way), true);
    await game.requests.ready;
    assert.deepEqual(
      [game.state.dealNumber, game.state.moveCount, answers.at(-1).signal.aborted],
      [1, moveCount, true],
    );
  });
}

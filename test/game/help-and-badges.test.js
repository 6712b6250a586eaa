import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, review } from '../../src/engine.ts';
import { honourOf } from '../../src/features/result/summary.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { createDevice, HOUR, idle, SECOND } from './rig.js';

const badge = ({ snapshot }) => honourOf(snapshot.result, snapshot);
/** Par would earn badges of its own. */
const NO_PAR = { dealNumber: 1, without: 'par' };
const DETOUR = ['1a', ...Array(40).fill(['ab', 'ba']).flat()];

async function winSlowly(device, game) {
  game.play(DETOUR);
  await device.clock.pass(HOUR);
  await game.win();
}

async function followHints(game, count = Infinity) {
  for (let move; count-- > 0 && (move = await game.hint());) game.play(move);
  await idle();
}

test('a best that is beaten unaided earns a badge, and one that is tied does not', async () => {
  const device = createDevice();
  const game = await device.open(NO_PAR);
  const badges = [];
  await winSlowly(device, game);
  badges.push(badge(game));
  for (const number of [1, 1]) {
    game.newGame(number);
    await game.win();
    badges.push(badge(game));
  }
  assert.deepEqual(badges, [undefined, 'newBest', undefined]);
});

test('the shortest and the fastest win of all are told on another deal', async () => {
  for (const [detours, expected] of [
    [[], 'shortestYet'],
    [[...DETOUR, ...DETOUR.slice(1)], 'fastestYet'],
  ]) {
    const device = createDevice();
    const game = await device.open(NO_PAR);
    await winSlowly(device, game);
    game.newGame(24);
    game.play(detours);
    await game.win();
    assert.equal(badge(game), expected);
  }
});

for (const [help, take] of Object.entries({
  hints: followHints,
  'a look at the solution': (game) => game.run('solution').then(game.win),
  async 'Play from here'(game) {
    await game.run('solution');
    await game.run({ type: 'playFrom', steps: game.snapshot.study.steps.slice(0, 10) });
    await game.win();
  },
})) {
  test(`a win with ${help} earns no badge`, async () => {
    const device = createDevice();
    const game = await device.open({ dealNumber: 1 });
    await winSlowly(device, game);
    await game.run('restart');
    await take(game);
    assert.deepEqual([game.state.status, badge(game)], ['won', undefined]);
  });
}

test('a review counts as help when New deals the same number, after a reload too', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  await game.win();
  await game.run('review');
  game.newGame(2);
  await game.run({ type: 'deal', request: { dealNumber: 1, choice: game.snapshot.config.choice } });
  assert.deepEqual([game.state.hints, (await device.open({ dealNumber: 1 })).state.hints], [1, 1]);
});

test('once par is known, hints win in par across a reload, and the review charges nothing', async () => {
  const device = createDevice();
  const answers = new Map();
  // The real efforts, since par and a hint differ only there.
  const remembering = async (position, effort, options) => {
    const key = effort + position.piles.join('/');
    if (!answers.has(key)) answers.set(key, solve(position, { ...options, effort }));
    return answers.get(key);
  };
  const open = () => device.open({ date: '2025-02-05' }, { solve: remembering });
  await followHints(await open(), 3);
  const game = await open();
  await followHints(game);
  const { status, moveCount, par, moves, dealNumber } = game.state;
  assert.deepEqual([status, moveCount], ['won', par]);
  const { shortest, steps } = review(deal(dealNumber), moves);
  assert.deepEqual([shortest, steps.filter(({ cost }) => cost)], [par, []]);
});

for (const [title, inputs, play, proofs] of [
  ['an unaided win in par', {}, (game) => game.win(), 1],
  ['a win in par by hints', {}, followHints, 0],
  ['a win where par is not shown', { without: 'par' }, (game) => game.win(), 0],
]) {
  test(`${title} starts ${proofs ? 'a' : 'no'} proof`, async () => {
    const device = createDevice();
    const efforts = [];
    const spy = (position, effort) => (efforts.push(effort), device.solve(position, effort));
    const game = await device.open({ daily: true, ...inputs }, { solve: spy });
    await play(game);
    assert.equal(game.state.moveCount, game.state.par);
    assert.equal(efforts.filter((effort) => effort === 'shortest').length, proofs);
  });
}

for (const opened of ['menu', 'solution', 'help', 'new', 'games', 'archive', 'records', 'settings']) {
  test(`the clock waits while ${opened} is open`, async () => {
    const device = createDevice();
    const game = await device.open({ dealNumber: 1 });
    game.begin();
    await game.run(opened);
    await device.clock.pass(HOUR);
    await game.run('close');
    await device.clock.pass(SECOND);
    assert.equal(game.state.elapsedMs, SECOND);
  });
}

test('Play from here in another deal ends the win streak of a game that is left, as a first move does', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  await game.win();
  const [saved] = await game.library.list();
  game.newGame(2);
  game.begin();
  await game.run({ type: 'reviewSaved', saved });
  await game.run({ type: 'playFrom', steps: game.snapshot.study.steps.slice(0, 10) });
  await game.win();
  assert.equal(game.stats.winStreak, 1);
});

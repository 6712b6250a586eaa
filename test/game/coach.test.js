import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isWon } from '../../src/engine/rules/position.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { Review } from '../../src/engine/coach/review.ts';
import { answerNow } from '../../src/engine/solver-task.ts';
import { createDevice, idle } from './rig.js';
import { isQuick } from '../support/suite.js';

const openDeal = (dealNumber, ports) => createDevice().open({ dealNumber }, ports);

const LAST_HINTED = isQuick ? 10 : 200;

test(`following hints wins deals 1 to ${LAST_HINTED}, without a position coming twice`, async () => {
  const game = await openDeal(1);
  for (let number = 1; number <= LAST_HINTED; number++) {
    game.newGame(number);
    const seen = new Set();
    while (game.state.status !== 'won') {
      assert.ok(!seen.has(game.state.board), `deal ${number} loops`);
      seen.add(game.state.board);
      game.play(await game.hint());
    }
  }
  assert.equal(game.count('win'), LAST_HINTED);
});

test('a hint plays nothing, counts once for a position, and keeps to its solution', async () => {
  let searches = 0;
  const game = await openDeal(1, { solve: async (position) => (searches++, solve(position)) });
  const hint = await game.hint();
  assert.deepEqual([await game.hint(), game.state.moveCount], [hint, 0]);
  game.play(hint);
  await game.hint();
  assert.deepEqual([searches, game.snapshot.game.hints], [1, 2]);
});

test('a hint for a position that the player has left is cancelled and dropped', async () => {
  let search;
  const game = await openDeal(1, {
    solve: (position, effort, { signal }) =>
      new Promise((resolve) => (search = { signal, finish: () => resolve(solve(position)) })),
  });
  const hint = game.hint();
  assert.equal(game.snapshot.questions.length, 1);
  game.play('1a');
  search.finish();
  assert.deepEqual([search.signal.aborted, await hint], [true, null]);
  const { snapshot } = game;
  assert.deepEqual([snapshot.hint, snapshot.game.hints, snapshot.questions], [undefined, 0, []]);
});

test('out of budget, a hint says so and shows the most promising move', async () => {
  const game = await openDeal(1, { solve: async (position) => solve(position, { maxNodes: 10 }) });
  const hint = await game.hint();
  assert.match(game.notice, /^hintGuess move/);
  assert.equal(game.move(hint), true);
});

test('an unwinnable deal is told apart from a game that was lost', async () => {
  const game = await openDeal(11982);
  game.play('1a');
  assert.deepEqual([await game.hint(), game.notice], [null, 'dealUnwinnable newGame']);
});

test('a lost game rewinds to the last winnable position, and Redo still leads forward', async () => {
  const game = await openDeal(1);
  game.play('1a 1b 1c 1d 16');
  await game.run('check');
  assert.match(game.notice, /rewind/);
  await game.run('rewind');
  assert.deepEqual(game.state.moves, ['1a', '1b', '1c']);
  await game.run('check');
  assert.equal(game.notice, 'winnable');
  assert.deepEqual([game.send('redo'), game.send('redo'), game.state.moveCount], [true, true, 5]);
});

test('checking every move speaks only of a loss', async () => {
  const game = await openDeal(1);
  game.changeSettings({ checkEveryMove: true });
  game.play('1a 1b 1c');
  await idle();
  assert.equal(game.notice, undefined);
  game.play('1d');
  await idle();
  assert.equal(game.notice, 'lost rewind review');
});

test('the solution counts as a hint, and leaves the game as it was', async () => {
  const game = await openDeal(1);
  game.play('6a');
  await game.run('solution');
  assert.ok(isWon(game.snapshot.study.steps.at(-1).position));
  assert.deepEqual([game.state.moves, game.state.hints], [['6a'], 1]);
});

test('a solution that is closed before it is found neither opens nor counts', async () => {
  const game = await openDeal(1);
  game.host.openPanel('solution');
  game.send('close');
  await idle();
  assert.deepEqual([game.snapshot.study, game.state.hints], [undefined, 0]);
});

test('the warning stays through an undo to a position still lost, and through a reload', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.changeSettings({ checkEveryMove: true });
  game.play('1a 3b 4c 7d 87 a8 1a 32 63 63');
  await game.run('undo');
  for (const each of [game, await device.open({ dealNumber: 1 })]) assert.match(each.notice, /^lost/);
});

test('a dead end on a deal that cannot be won says so, and offers no undo', async () => {
  const game = await openDeal(11982);
  game.play('1a 1b 4c 4d 78');
  await idle();
  assert.equal(game.notice, 'dealUnwinnable newGame');
});

test('300 hints at once are one search', async () => {
  let searches = 0;
  const game = await openDeal(1, { solve: async (position) => (searches++, solve(position)) });
  const hints = await Promise.all(Array.from({ length: 300 }, () => game.hint()));
  assert.deepEqual([searches, new Set(hints).size, game.state.hints], [1, 1, 1]);
});

test('a win is perfect only with a proof, which is sought only if it matches par', async () => {
  const { moves } = solve(deal(1), { effort: 'quick' });
  for (const [par, atLeast, perfect] of [
    [moves, moves.length, true],
    [moves, moves.length - 1, false],
    [solve(deal(1), { effort: 'best' }).moves, moves.length, null],
  ]) {
    const game = await openDeal(1, { solve: async () => ({ status: 'solved', moves: par, atLeast }) });
    game.play(moves);
    await idle();
    assert.equal(game.snapshot.result.perfect, perfect);
  }
});

test('a proof that a reload cut short is finished for My games, and kept', async () => {
  const { moves } = solve(deal(1), { effort: 'quick' });
  const verdict = { status: 'solved', moves, atLeast: moves.length };
  const device = createDevice();
  const neverProves = (_, effort) => new Promise((resolve) => effort === 'shortest' || resolve(verdict));
  const first = await device.open({ dealNumber: 1 }, { solve: neverProves });
  first.play(moves);
  await idle();
  first.close();
  const game = await device.open({ dealNumber: 2 }, { solve: async () => verdict });
  assert.equal((await game.saved())[0].perfect, null);
  await game.run('games');
  assert.equal((await game.saved())[0].perfect, true);
});

test('hints from deal 617 win in par though none was known yet, and the review charges nothing', async () => {
  const game = await openDeal(617, { solve: async (position, effort) => solve(position, { effort }) });
  assert.equal(game.state.par, null);
  while (game.state.status !== 'won') game.play([await game.hint()]);
  const review = new Review(deal(617), game.snapshot.game.steps);
  answerNow(review.examine(), ({ position, effort }) => solve(position, { effort }));
  assert.deepEqual([game.state.moveCount, game.state.par, new Set(review.costs)], [39, 39, new Set([0])]);
});

test('playing on from a review is a new game with help, and the old one stays', async () => {
  const game = await openDeal(1);
  await game.win();
  await game.run('review');
  game.send({ type: 'playFrom', steps: game.snapshot.study.steps.slice(0, 5) });
  assert.deepEqual([game.state.moveCount, game.state.hints, game.stats.played, game.stats.won], [5, 1, 2, 1]);
});

test('a win from a head start sets no best time and no fewest moves', async () => {
  const game = await openDeal(1);
  await game.run('solution');
  game.send({ type: 'playFrom', steps: game.snapshot.study.steps });
  game.send('redo');
  const { won, bestTimeMs, fewestMoves } = game.stats;
  assert.deepEqual([won, bestTimeMs, fewestMoves], [1, null, null]);
});

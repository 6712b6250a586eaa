import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { positionOf } from '../../src/engine/game.ts';
import { deal as dealPosition, replay } from '../../src/engine.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { playLine } from '../../src/engine/rules/step.ts';
import { legalMoves } from '../../src/engine/rules/move.ts';
import { formatMove } from '../../src/engine/rules/text/notation.ts';
import { createDevice, HOUR, SECOND } from './rig.js';

const openDeal = (dealNumber = 1, device = createDevice()) => device.open({ dealNumber });

test('undo takes back the safe cards too, and they stay', async () => {
  const game = await openDeal();
  game.play('6a 6b');
  assert.equal(game.send('undo'), true);
  assert.match(game.state.board, /^Foundations: H-0 C-0 D-0 S-0\nFreecells: 3D - - -\n/);
  assert.match(game.state.board, /: 7H QC AS AC 2C\n/);
  assert.deepEqual(game.events.at(-1), { type: 'undo', notation: '6b', moveCount: 1 });
});

test('undo restores each position exactly, and redo each move', () =>
  fc.assert(
    fc.asyncProperty(
      fc.integer({ min: 1, max: 1e6 }),
      fc.array(fc.nat(), { minLength: 5, maxLength: 60 }),
      async (deal, choices) => {
        const game = await openDeal(deal);
        const seen = [game.state];
        for (const choice of choices) {
          const position = positionOf(game.snapshot.game);
          const moves = legalMoves(position);
          if (!moves.length) break;
          game.play(formatMove(position, moves[choice % moves.length]));
          seen.push(game.state);
        }
        const assertAt = ({ board, moves }) =>
          assert.deepEqual([game.state.board, game.state.moves], [board, moves]);
        for (const state of seen.slice(0, -1).reverse()) assertAt((game.send('undo'), state));
        assert.equal(game.send('undo'), false);
        for (const state of seen.slice(1)) assertAt((game.send('redo'), state));
        assert.equal(game.send('redo'), false);
      },
    ),
    { seed: 617, numRuns: 40 },
  ));

test('a new move ends the redo line', async () => {
  const game = await openDeal();
  game.play('1a 2b');
  game.send('undo');
  game.play('3b');
  assert.equal(game.send('redo'), false);
  assert.deepEqual(game.state.moves, ['1a', '3b']);
});

test('a win is final', async () => {
  const game = await openDeal();
  await game.win();
  game.send('pause');
  assert.deepEqual([game.send('undo'), game.send('redo'), game.state.status], [false, false, 'won']);
  assert.equal(game.count('win'), 1);
});

test('the clock runs from the first move to the last, without pauses or time away', async () => {
  const device = createDevice();
  const game = await openDeal(1, device);
  await device.clock.pass(HOUR);
  game.begin();
  await device.clock.pass(10 * SECOND);
  game.setPresent(false);
  await device.clock.pass(HOUR);
  game.setPresent(true);
  assert.equal(game.state.elapsedMs, 10 * SECOND);
  game.send('pause');
  await device.clock.pass(HOUR);
  game.send('resume');
  await device.clock.pass(5 * SECOND);
  await game.win();
  await device.clock.pass(HOUR);
  assert.equal(game.state.elapsedMs, 15 * SECOND);
  assert.equal(game.events.at(-1).elapsedMs, 15 * SECOND);
});

test('a pause blocks every kind of move', async () => {
  const game = await openDeal();
  game.play('1a 2b');
  game.send('undo');
  game.send('pause');
  const { board } = game.state;
  const acted = [
    game.move('3c'),
    game.send('undo'),
    game.send('redo'),
    game.send({ type: 'gesture', gesture: { kind: 'cell', pile: 3, count: 1 } }),
    await game.hint(),
  ];
  assert.deepEqual(acted, [false, false, false, false, null]);
  assert.deepEqual([game.state.status, game.state.board], ['paused', board]);
});

for (const slips of [['restart'], ['newGame'], ['newGame', 'newGame', 'restart']]) {
  test(`one action brings a game back after ${slips.join(', ')}, clock included`, async () => {
    const device = createDevice();
    const game = await openDeal(1, device);
    game.play(game.winningLine().slice(0, 20));
    await device.clock.pass(90 * SECOND);
    const before = game.state;
    for (const slip of slips) game.send(slip);
    assert.deepEqual([game.state.moveCount, game.state.elapsedMs], [0, 0]);
    assert.match(game.notice, /goBack/);
    await device.clock.pass(30 * SECOND);
    game.send('goBack');
    assert.deepEqual(game.state, before);
  });
}

test('a listener that deals a new game cannot reorder or lose events', async () => {
  const game = await openDeal();
  const line = game.winningLine();
  game.onEvent = (type, { moveCount }) =>
    type === 'move' && moveCount === line.length && game.requests.newGame(2);
  game.play(line);
  assert.deepEqual(
    game.events.slice(-3).map(({ type, dealNumber }) => `${type} ${dealNumber}`),
    ['move 1', 'win 1', 'deal 2'],
  );
});

test('a dead end is noticed, and offers a way out', async () => {
  const game = await openDeal();
  game.play('1a 2b 3c 4d');
  assert.equal(game.notice, 'deadEnd undo restart newGame review');
  game.move('5a');
  assert.equal(game.notice, 'cellTaken deadEnd undo restart newGame review');
  game.send('undo');
  assert.equal(game.notice, undefined);
});

test('a win of over 10,000 moves gives moves that `replay` takes', async () => {
  const game = await openDeal();
  // Thousands of saves of so long a game would only slow the test.
  const { steps } = playLine(deal(1), ['1a', ...Array(5250).fill(['ab', 'ba']).flat()]);
  const long = { ...game.snapshot.game, id: 'long', steps, moveCount: steps.length };
  game.send({ type: 'resumeSaved', saved: { ...long, restore: () => long } });
  await game.win();
  const { moves, moveCount } = game.events.at(-1);
  assert.ok(moveCount > 10_500 && moves.length < 200);
  assert.equal(replay(dealPosition(1), moves).won, true);
});

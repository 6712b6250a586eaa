import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isAvailable } from '../../src/game/gate.ts';
import { dailyPuzzle, formatBoard, puzzle } from '../../src/engine.ts';
import { outcomeOfWin } from '../../src/storage/puzzle-outcome.ts';
import { rowsByTries } from '../../src/features/records/tries.ts';
import { notationOf, positionOf } from '../../src/engine/game.ts';
import { legalMoves } from '../../src/engine/rules/move.ts';
import { formatMove } from '../../src/engine/rules/text/notation.ts';
import { solve } from '../../src/engine/solver/search.ts';
import { shortestWins } from '../support/exhaustive.js';
import { createDevice, DAY, idle } from './rig.js';
import { gameList } from '../../src/game/game-list.ts';

// The puzzle of this Monday, a win of it, and three moves that do not win.
const MONDAY = '2027-01-04T12:00Z';
const NUMBER = 802992;
const WIN = '5a 58 71';
const MISS = '15 3h 6h'.split(' ');
const DAILY = { puzzle: true, daily: true };

const openDaily = (inputs) => createDevice(MONDAY).open({ ...DAILY, ...inputs });
const countTries = ({ tries }, win) => outcomeOfWin(win, tries).tries;
const eventsOf = (game, wanted) => game.events.filter(({ type }) => type === wanted);

async function settled(game) {
  await idle();
  await game.requests.ready;
  await idle();
  return game.state;
}

async function solvePuzzle(game) {
  game.play(solve(positionOf(game.snapshot.game), { mostMoves: 9 }).moves);
  await idle();
}

test('the day’s puzzle is the engine’s, and the state and the win tell of it', async () => {
  const game = await openDaily();
  const startBoard = formatBoard(puzzle(NUMBER).position);
  const facts = {
    dealNumber: NUMBER,
    date: '2027-01-04',
    startBoard,
    winIn: 3,
    par: 3,
    cells: 1,
    level: null,
  };
  assert.deepEqual(game.state, { ...game.state, ...facts, status: 'ready' });
  game.play(WIN);
  const [win] = eventsOf(game, 'win');
  assert.deepEqual(win, { ...win, ...facts, moveCount: 3 });
});

test('a game has no `winIn`', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  await game.win();
  assert.deepEqual([game.state.winIn, eventsOf(game, 'win')[0].winIn], [null, null]);
});

test('`date`, `deal-number` and neither choose a day’s puzzle, a number’s and a random one', async () => {
  const cases = [
    [{ date: '2027-01-05' }, dailyPuzzle('2027-01-05'), '2027-01-05'],
    [{ dealNumber: 8 }, 8, null],
    [{}, undefined, null],
  ];
  for (const [inputs, number, date] of cases) {
    const { state } = await createDevice(MONDAY).open({ puzzle: true, ...inputs });
    const { position, winIn } = puzzle(number ?? state.dealNumber);
    assert.deepEqual([state.startBoard, state.winIn, state.date], [formatBoard(position), winIn, date]);
  }
});

test('other cards or rules beside `puzzle`, and a number past the last, are refused', async () => {
  const others = { board: 'AS', variant: 'freecell', cells: 0, level: 'easy', schedule: '2027-01-04:1' };
  for (const [name, value] of Object.entries(others)) {
    const game = await createDevice().open({ puzzle: true, [name]: value });
    const [{ attribute, message }] = eventsOf(game, 'invalid-input');
    assert.deepEqual([game.state.status, attribute, message.includes(name)], ['invalid', 'puzzle', true]);
  }
  const game = await createDevice().open({ puzzle: true, dealNumber: 8 });
  game.newGame(1_000_001);
  await game.request({ puzzle: true, dealNumber: 1_000_001 });
  assert.deepEqual(
    eventsOf(game, 'invalid-input').map(({ message }) => /puzzle number/.test(message)),
    [true, true],
  );
  assert.equal(game.state.dealNumber, 8);
});

test('after N moves without a win every move is refused, until Undo or Try again', async () => {
  const game = await openDaily();
  game.play(MISS);
  const position = positionOf(game.snapshot.game);
  const moves = legalMoves(position);
  assert.notEqual(moves.length, 0);
  for (const move of moves) {
    assert.equal(game.move(formatMove(position, move)), false);
    const gesture = { kind: 'drop', pile: move.from, to: move.to, count: move.count };
    assert.equal(game.dispatch({ type: 'gesture', gesture }), false);
  }
  assert.deepEqual([game.state.moveCount, game.notice], [3, 'outOfMoves restart undo solution']);
  await game.run('undo');
  assert.deepEqual([game.notice, game.move(MISS[2])], [undefined, true]);
  await game.run('restart');
  assert.deepEqual([game.notice, isAvailable(game.snapshot, 'goBack')], [undefined, false]);
  game.play(WIN);
  assert.equal(game.state.status, 'won');
});

test('Try again is offered whatever `without` says', async () => {
  const game = await openDaily({ without: 'restart new undo hint' });
  game.play(MISS);
  assert.equal(game.notice, 'outOfMoves restart');
  assert.deepEqual([await game.run('restart'), game.state.moveCount], [true, 0]);
});

test('after every first move, a hint keeps to a win in the moves left, or says that there is none', async () => {
  const game = await createDevice().open({ puzzle: true, date: '2027-01-05' });
  const { start } = game.snapshot.game;
  let rightMoves = 0;
  for (const move of legalMoves(start)) {
    game.send('restart');
    game.move(formatMove(start, move));
    if (shortestWins(game.state.board, 3)) {
      rightMoves++;
      for (let left = 3; left; left--) game.move(await game.hint());
      assert.equal(game.state.status, 'won');
    } else {
      assert.deepEqual([await game.hint(), game.notice], [null, 'lost restart undo solution']);
    }
  }
  assert.equal(rightMoves, 1);
});

test('a hint does not repeat a line that wasted moves have made too long', async () => {
  const game = await createDevice().open({ puzzle: true, date: '2027-01-13' });
  assert.notEqual(await game.hint(), null);
  game.play('7a a7');
  assert.deepEqual([game.state.board, await game.hint()], [game.state.startBoard, null]);
});

test('the answer is the whole win, even with no moves left, and counts as a hint in later tries', async () => {
  const game = await openDaily();
  game.play(MISS);
  await game.run('solution');
  const answer = notationOf(game.snapshot.study.steps);
  await game.run('close');
  await game.run('restart');
  game.play(answer);
  assert.deepEqual([game.state.status, game.state.hints], ['won', 1]);
});

test('hints stay with a puzzle that is solved and then dealt afresh', async () => {
  const game = await createDevice().open({ puzzle: true, dealNumber: NUMBER });
  await game.hint();
  game.play(WIN);
  game.newGame(NUMBER);
  assert.deepEqual([(await settled(game)).moveCount, game.state.hints], [0, 1]);
});

test('a search that breaks down gives a message and an error, never another puzzle', async () => {
  const errors = [];
  const game = await createDevice(MONDAY).open(DAILY, {
    solve: async () => ({ status: 'unknown', moves: [] }),
    reportError: (error) => errors.push(error),
  });
  assert.deepEqual([game.state.startBoard, game.notice, errors.length], [null, 'wentWrong reload', 1]);
});

test('tries are counted across reloads, and one with no move in it is none', async () => {
  const device = createDevice(MONDAY);
  let game = await device.open(DAILY);
  game.play(MISS);
  await game.run('restart');
  await game.run('restart');
  game.close();
  game = await device.open(DAILY);
  assert.deepEqual([game.state.moveCount, game.notice], [0, undefined]);
  game.play(MISS[0]);
  game.close();
  game = await device.open(DAILY);
  assert.deepEqual(game.state.moves, [MISS[0]]);
  await game.run('restart');
  await solvePuzzle(game);
  game.close();
  game = await device.open(DAILY);
  assert.deepEqual([game.state.status, countTries(game.snapshot, game.snapshot.result)], ['won', 3]);
});

test('puzzles have their own streak and records, and a page of games never hears of one', async () => {
  const device = createDevice(MONDAY);
  const puzzles = await device.open(DAILY);
  await solvePuzzle(puzzles);
  await device.clock.pass(DAY);
  await puzzles.run('daily');
  assert.equal((await settled(puzzles)).winIn, 4);
  await solvePuzzle(puzzles);
  await puzzles.run('newGame');
  await settled(puzzles);
  puzzles.move(await puzzles.hint());
  assert.deepEqual([puzzles.stats.won, puzzles.stats.dailyStreak], [2, 2]);

  const games = await device.open({});
  await games.run('games');
  const { played, dailyStreak } = games.stats;
  assert.deepEqual([games.state.winIn, gameList.get(games.snapshot), played, dailyStreak], [null, [], 0, 0]);
  assert.deepEqual((await device.open({ puzzle: true })).state.moves, puzzles.state.moves);
});

test('an untouched daily puzzle gives way to the next at midnight', async () => {
  const device = createDevice(MONDAY);
  const game = await device.open(DAILY);
  await device.clock.pass(DAY);
  assert.equal((await settled(game)).dealNumber, dailyPuzzle('2027-01-05'));
});

test('a puzzle under way reaches another device by export and import', async () => {
  const [here, there] = [await openDaily(), await openDaily()];
  here.play('5a 58');
  await there.host.importData(await here.host.exportData());
  there.play('71');
  assert.deepEqual([there.state.status, there.stats.dailyStreak], ['won', 1]);
});

for (const storageKey of ['', 'none']) {
  test(`turning \`puzzle\` on and off changes the kind and loses nothing, with the key "${storageKey}"`, async () => {
    const game = await createDevice(MONDAY).open({ dealNumber: NUMBER, storageKey });
    game.play('1a');
    const visit = async (inputs) => {
      await game.request(inputs);
      const { winIn, moves } = await settled(game);
      return [winIn, moves.join(), game.stats.played, isAvailable(game.snapshot, 'goBack')];
    };
    assert.deepEqual(await visit({ dealNumber: NUMBER, puzzle: true }), [3, '', 0, false]);
    game.play('5a');
    assert.deepEqual(await visit({}), [null, '1a', 1, false]);
    assert.deepEqual(await visit({ puzzle: true, variant: 'bakers' }), [null, '1a', 1, false]);
    assert.deepEqual(await visit({ puzzle: true }), [3, '5a', 1, false]);
  });
}

test('`newGame` in the tick that changes `puzzle` deals the new kind', async () => {
  const game = await createDevice().open({});
  for (const [isPuzzle, winIn] of [
    [true, 3],
    [false, null],
  ]) {
    game.requests.setInputs({ puzzle: isPuzzle });
    game.newGame(8);
    const state = await settled(game);
    assert.deepEqual([state.dealNumber, state.winIn], [8, winIn]);
  }
});

test('the player can ask for a random puzzle of each length', async () => {
  const game = await openDaily();
  for (const winIn of [3, 4, 5, 6, 7, 8, 9]) {
    await game.run({ type: 'deal', request: { choice: game.snapshot.config.choice, winIn, afresh: true } });
    assert.equal((await settled(game)).winIn, winIn);
  }
});

test('Records files each solved puzzle once, under the tries that first solved it', async () => {
  const game = await createDevice(MONDAY).open({ puzzle: true, dealNumber: NUMBER });
  const miss = async () => (game.play(MISS), game.run('restart'));
  const win = async () => (game.play(WIN), idle());
  await miss();
  await win();
  assert.equal(countTries(game.snapshot, game.snapshot.game), 2);
  game.requests.setInputs(DAILY);
  await settled(game);
  await win();
  await game.run('restart');
  for (let tries = 0; tries < 3; tries++) await miss();
  await win();
  await game.run('restart');
  await game.hint();
  await win();
  await game.run('restart');
  await miss();
  assert.deepEqual(rowsByTries(await game.library.list()), [0, 1]);
});

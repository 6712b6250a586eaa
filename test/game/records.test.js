import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle, SECOND } from './rig.js';

const tally = ({ stats }) => `${stats.won} of ${stats.played}`;

test('win, restart, win is 2 of 2, and New with no move plays nothing', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  await game.win();
  game.dealer.restart();
  await game.win();
  for (let presses = 0; presses < 5; presses++) game.dealer.newGame();
  await idle();
  assert.equal(tally(game), '2 of 2');
});

test('a game is played once, however often its first move is undone', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.play('1a');
  game.store.undo();
  game.close();
  const again = await device.open({ dealNumber: 1 });
  again.play('2a');
  await idle();
  assert.equal(tally(again), '0 of 1');
});

test('the best time and the fewest moves may come from different games', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  const line = game.winningLine();
  game.play(line.slice(0, 1));
  await device.clock.pass(9 * SECOND);
  game.play(line.slice(1));
  game.dealer.restart();
  game.play('1a ab');
  await device.clock.pass(4 * SECOND);
  game.play([...Array(100).fill('ba ab').join(' ').split(' '), ...game.winningLine()]);
  assert.deepEqual([game.stats.bestTimeMs, game.stats.fewestMoves], [4 * SECOND, line.length]);
});

test('a win listener reads the new figures', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  let heard;
  game.onEvent = (type) => type === 'win' && (heard = tally(game));
  await game.win();
  assert.equal(heard, '1 of 1');
});

test('set puzzles and future dailies leave no record', async () => {
  const device = createDevice();
  const future = await device.open({ date: '2026-03-11' });
  await future.win();
  const puzzle = await device.open({ board: future.state.startBoard });
  await puzzle.win();
  assert.equal(puzzle.count('win'), 1);
  assert.deepEqual(await device.entries(), {});
  assert.equal(tally(puzzle), '0 of 0');
});

test('two games won at once both count, on both screens', async () => {
  const device = createDevice();
  const games = [await device.open({ dealNumber: 1 }), await device.open({ dealNumber: 2 })];
  await Promise.all(games.map((game) => game.win()));
  assert.deepEqual(games.map(tally), ['2 of 2', '2 of 2']);
});

test('one game won in two tabs counts once', async () => {
  const device = createDevice();
  const first = await device.open({ dealNumber: 1 });
  first.begin();
  const second = await device.open({ dealNumber: 1 });
  await Promise.all([first.win(), second.win()]);
  assert.deepEqual([first, second].map(tally), ['1 of 1', '1 of 1']);
});

test('a win counts at the next visit if the page closed before it was counted', async () => {
  const device = createDevice();
  let closed = false;
  const openShelf = (key) => {
    const shelf = device.openShelf(key);
    // A closing page finishes the writes that it began, and gets no answer to its reads.
    return {
      ...shelf,
      update: (prefixes, change) =>
        closed && prefixes.length ? new Promise(() => {}) : shelf.update(prefixes, change),
    };
  };
  const game = await device.open({ daily: true }, { openShelf });
  closed = true;
  await game.win();
  assert.equal((await device.entries()).records, undefined);

  const again = await device.open({ daily: true });
  assert.deepEqual(
    [tally(again), again.state.status, again.stats.dailyStreak, again.count('win')],
    ['1 of 1', 'won', 1, 0],
  );
});

test('a reset clears the records and the results, and a game under way still counts', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true });
  await game.win();
  game.dealer.newGame(1);
  game.begin();
  await device.clock.pass(SECOND);
  game.store.resetRecords();
  await idle();
  assert.deepEqual(game.stats, { played: 0, won: 0, bestTimeMs: null, fewestMoves: null, dailyStreak: 0 });
  assert.deepEqual(await game.store.archive.datesWon('2026-03'), []);
  const other = await device.open({ dealNumber: 2 });
  other.begin();
  await game.win();
  assert.equal(tally(game), '1 of 2');
});

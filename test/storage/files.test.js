// The player's side of backup and restore, through the core.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { newsOf } from '../../src/features/backup/news.ts';
import { createDevice, idle } from '../game/rig.js';
import { solvedPuzzle, textOf, win } from './samples.js';
import { fileStatus } from '../../src/features/backup/intents.ts';

/** Does what a button of Records does, and resolves with what the panel then shows of the file. */
async function press(game, intent) {
  if (!game.snapshot.panel) await game.run('records');
  await (intent === 'saveFile' ? game.saveFile() : game.run(intent));
  const file = () => fileStatus.get(game.snapshot);
  while (!Object.keys(file()).length || file().news?.[0]?.key === 'fileLoading') await idle();
  await idle();
  return { ...file(), news: newsOf(file()) };
}

const load = (game, text) => press(game, { type: 'loadFile', text });
const ERASING = textOf([win(2)], { erased: [{ id: 'game-1', version: { tab: 50 } }] });

async function playerWithOneWin() {
  const game = await createDevice().open({ dealNumber: 1 });
  await game.host.importData(textOf([win(1)]));
  return game;
}

test('a won daily that is backed up, reset and restored is back on the table, with its streak', async () => {
  const game = await createDevice().open({ daily: true });
  await game.win();
  const { stats } = game;
  await press(game, 'saveFile');
  const [{ name, text }] = game.downloads;
  assert.equal(name, 'freecell-2026-03-10.json');
  for (let round = 0; round < 2; round++) {
    await game.run('resetRecords');
    assert.deepEqual([game.state.status, game.stats.dailyStreak], ['ready', 0]);
    assert.deepEqual((await load(game, text)).news, [{ key: 'fileAdded', count: 1 }]);
    assert.deepEqual([game.state.status, game.stats, game.count('win')], ['won', stats, 1]);
    assert.equal(game.snapshot.panel, 'records');
  }
  assert.deepEqual((await load(game, text)).news, [{ key: 'fileNothingNew' }]);
});

test('puzzles in a file are counted as puzzles, each once however many tries it took', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  const puzzles = [7, 7, 8].map((dealNumber, index) => solvedPuzzle(index, { dealNumber }));
  const news = async (games, puzzles) => (await load(game, textOf(games, { format: 3, puzzles }))).news;
  assert.deepEqual(await news([], puzzles.slice(0, 2)), [{ key: 'fileAddedPuzzles', count: 1 }]);
  assert.deepEqual(await news([win(1), win(2)], puzzles), [
    { key: 'fileAdded', count: 2 },
    { key: 'fileAddedPuzzles', count: 1 },
  ]);
});

test('a game under way that is deleted and restored goes on as one game', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.play('1a 2b');
  const text = await game.host.exportData();
  await game.run({ type: 'deleteGame', saved: game.library.recent[0] });
  await load(game, text);
  await game.run('close');
  game.play('3c');
  assert.deepEqual(
    (await game.saved()).map(({ moves }) => moves),
    [['1a', '2b', '3c']],
  );
});

for (const [erase, news, won] of [
  [false, { key: 'fileAdded', count: 1 }, 2],
  [true, { key: 'fileAddedAndErased', added: 1, erased: 1 }, 1],
]) {
  test(`a file that would erase a game changes nothing until the player says ${erase ? 'Yes' : 'No'}`, async () => {
    const game = await playerWithOneWin();
    const before = await game.host.exportData();
    assert.equal((await load(game, ERASING)).question.erased, 1);
    assert.equal(await game.host.exportData(), before);
    assert.deepEqual(
      [(await press(game, { type: 'answerFile', erase })).news, game.stats.won],
      [[news], won],
    );
  });
}

test('closing the panel on the question loads nothing', async () => {
  const game = await playerWithOneWin();
  const before = await game.host.exportData();
  await load(game, ERASING);
  await game.run('close');
  await game.run({ type: 'answerFile', erase: true });
  assert.equal(await game.host.exportData(), before);
});

test('saving a backup asks the browser to keep its storage, but not where storage is off', async () => {
  const game = await playerWithOneWin();
  await game.win();
  await load(game, await game.host.exportData());
  assert.equal(game.count('persist'), 0);
  const unkept = await createDevice().open({ dealNumber: 1, storageKey: 'none' });
  for (const each of [game, unkept]) await press(each, 'saveFile');
  assert.deepEqual([game.count('persist'), unkept.count('persist')], [1, 0]);
});

test('a transfer code brings the streak to another device, with the counts and the question of a file', async () => {
  const here = await createDevice().open({ daily: true });
  await here.win();
  let code;
  const send = async (text) => ((code = text), { isCopied: true });
  const { news } = await press(here, { type: 'sendCode', send });
  assert.deepEqual(news, [{ key: 'codeCopied' }, { key: 'codeNextStep' }]);

  const there = await createDevice().open({ daily: true });
  const paste = (text) => press(there, { type: 'loadFile', text, isPasted: true });
  assert.deepEqual((await paste('Milk, eggs')).news, [{ key: 'noCode' }]);
  assert.deepEqual((await paste(code.slice(0, -20))).news, [{ key: 'codeCutShort' }]);
  assert.deepEqual((await paste(code)).news, [{ key: 'codeAdded', count: 1 }]);
  assert.deepEqual([there.state.status, there.stats], ['won', here.stats]);
  assert.deepEqual((await load(there, `Here it is: ${code}`)).news, [{ key: 'fileNothingNew' }]);

  await here.run('resetRecords');
  await press(here, { type: 'sendCode', send });
  assert.equal((await paste(code)).question.erased, 1);
});

test('what one account began to load or send never reaches the next', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1, storageKey: 'ann' });
  await game.run('records');
  const send = () => assert.fail('Ann’s code was sent after she had left');
  game.dispatch({ type: 'sendCode', send });
  game.dispatch({ type: 'loadFile', text: textOf([win(1)]) });
  game.requests.setStorageKey('bob');
  await idle();
  await game.run('records');
  assert.deepEqual([game.stats.played, fileStatus.get(game.snapshot)], [0, {}]);
  assert.equal((await device.open({ dealNumber: 1, storageKey: 'ann' })).stats.played, 1);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle } from '../game/rig.js';

async function player() {
  const game = await createDevice().open({ daily: true });
  await game.win();
  game.newGame(1);
  game.play('1a 2b');
  game.send('undo');
  return game;
}

test('an export carries the games and the streak to another device, once', async () => {
  const here = await player();
  const text = await here.host.exportData();
  const there = await createDevice().open({ dealNumber: 1 });
  await there.host.importData(
    `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`,
  );
  assert.deepEqual([there.stats, there.state.moves, there.state.canRedo], [here.stats, ['1a'], true]);
  assert.deepEqual([await there.host.exportData(), there.count('save'), there.count('win')], [text, 1, 0]);
  await there.host.importData(text);
  assert.equal(there.count('save'), 1);
});

test('moves made on another device reach the game on the table', async () => {
  const here = await player();
  const there = await createDevice().open({ dealNumber: 1 });
  await there.host.importData(await here.host.exportData());
  there.play('3b');
  await here.host.importData(await there.host.exportData());
  assert.deepEqual([here.state.moves, (await here.saved()).length], [['1a', '3b'], 2]);
});

test('a daily that was won on another device opens on its result', async () => {
  const there = await createDevice().open({ daily: true });
  await there.host.importData(await (await player()).host.exportData());
  assert.deepEqual([there.state.status, there.count('win')], ['won', 0]);
});

test('what was erased stays erased, on both devices', async () => {
  const here = await player();
  const old = await here.host.exportData();
  const there = await createDevice().open({ dealNumber: 2 });
  await there.host.importData(old);
  await here.library.resetRecords();
  await here.library.erase(here.snapshot.game);
  await idle();
  await here.host.importData(old);
  await there.host.importData(await here.host.exportData());
  for (const each of [here, there])
    assert.deepEqual([await each.saved(), each.stats.played, each.state.moveCount], [[], 0, 0]);
});

test('text that cannot be taken is refused with its cause, and changes nothing', async () => {
  const text = await (await player()).host.exportData();
  const changed = (change) => {
    const data = JSON.parse(text);
    change(
      data,
      data.games.find(({ status }) => status === 'won'),
    );
    return JSON.stringify(data);
  };
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  for (const [bad, cause] of [
    [text.slice(0, -40), /not valid JSON/],
    ['', /not valid JSON/],
    [JSON.parse(text), /as text/],
    ['[]', /not a set of saved/],
    [changed((data) => (data.format = 4)), /newer format \(4\)/],
    [text + ' '.repeat(250e6), /too large.*250 MB/],
    [changed((data) => (data.games = 'none')), /damaged at games/],
    [changed((_, win) => (win.id = '<b>x</b>')), /damaged at games\[\d\]\.id/],
    [changed((_, win) => (win.elapsedMs = -1)), /games\[\d\]\.elapsedMs/],
    [changed((_, win) => (win.cells = 12)), /games\[\d\]\.cells/],
    [changed((_, win) => win.moves.pop()), /do not replay/],
    [changed((_, win) => win.dealNumber++), /do not replay/],
  ]) {
    await assert.rejects(game.host.importData(bad), cause);
  }
  assert.deepEqual([await device.entries(), game.count('save')], [{}, 0]);
});

test('an import that the device will not keep says so', async () => {
  const device = createDevice();
  const game = await device.open();
  device.full = true;
  await assert.rejects(game.host.importData(await (await player()).host.exportData()), /could not be kept/);
});

test('an export whose keys a server has put in another order is the same data', async () => {
  const here = await player();
  const data = JSON.parse(await here.host.exportData());
  for (const { version } of data.games) version.another = 1;
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const exports = [];
  for (const replacer of [undefined, reversed]) {
    const { host } = await createDevice().open({ dealNumber: 2 });
    await host.importData(JSON.stringify(data, replacer));
    exports.push(await host.exportData());
  }
  assert.equal(exports[0], exports[1]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, idle } from '../../game/rig.js';

test('changes in one tick cause one deal, of the last', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  for (const dealNumber of [2, 3, 4]) game.requests.setInputs({ dealNumber });
  assert.deepEqual([game.state.status, game.move('1a')], ['dealing', false]);
  await game.requests.ready;
  assert.deepEqual([game.state.dealNumber, game.count('deal')], [4, 2]);
});

test('another spelling, a change that is taken back, and removing the last attribute do nothing', async () => {
  const game = await createDevice().open({ dealNumber: 617 });
  game.begin();
  await game.request({ dealNumber: '#617' });
  game.requests.setInputs({ dealNumber: 5 });
  await game.request({ dealNumber: 617 });
  await game.request({});
  assert.deepEqual([game.state.status, game.state.moveCount, game.count('deal')], ['playing', 1, 1]);
});

test('a board outranks a date, which outranks daily, which outranks a number', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  const { startBoard } = game.state;
  const dates = [];
  let inputs = { dealNumber: 1 };
  for (const more of [{ daily: true }, { date: '2020-02-29' }, { board: startBoard }]) {
    await game.request((inputs = { ...inputs, ...more }));
    dates.push(game.state.date);
  }
  assert.deepEqual(dates, ['2026-03-10', '2020-02-29', null]);
  assert.deepEqual([game.state.dealNumber, game.state.board], [null, startBoard]);
});

for (const [attribute, inputs, key] of [
  ['deal-number', { dealNumber: '1.5' }, 'badDeal'],
  ['date', { date: '2026-02-30' }, 'badDate'],
  ['board', { board: 'KC KC' }, 'boardDoubled'],
]) {
  test(`a bad ${attribute} is refused, and a game under way stays`, async () => {
    const device = createDevice();
    assert.equal((await device.open(inputs)).state.status, 'invalid');
    const game = await device.open({ dealNumber: 1 });
    game.play('1a');
    await game.request(inputs);
    assert.deepEqual([game.state.status, game.state.moves], ['playing', ['1a']]);
    assert.equal(game.events.at(-1).attribute, attribute);
    assert.match(game.notice, new RegExp(key));
  });
}

test('a slow daily does not replace a later request', async () => {
  const device = createDevice();
  let finish;
  const solve = () => new Promise((resolve) => (finish = resolve));
  const game = await device.open({ dealNumber: 1 }, { solve });
  await game.request({ daily: true });
  await game.request({ dealNumber: 2 });
  finish({ status: 'solved', moves: [] });
  await idle();
  assert.deepEqual([game.state.dealNumber, game.count('deal')], [2, 2]);
});

test('newGame outranks an attribute set earlier in the tick', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.requests.setInputs({ dealNumber: 2 });
  game.requests.newGame(3);
  await idle();
  assert.deepEqual([game.state.status, game.state.dealNumber], ['ready', 3]);
});

test('ready waits for a request that a deal listener makes', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.onEvent = (type, { dealNumber }) => dealNumber === 2 && game.requests.setInputs({ dealNumber: 3 });
  game.requests.setInputs({ dealNumber: 2 });
  await game.requests.ready;
  assert.deepEqual([game.state.status, game.state.dealNumber], ['ready', 3]);
});

test('taking the deal number away does nothing where the rules stay named', async () => {
  const game = await createDevice().open({ dealNumber: 5, variant: 'bakers' });
  await game.request({ variant: 'bakers' });
  assert.deepEqual([game.state.dealNumber, game.count('deal')], [5, 1]);
  await game.request({ variant: 'seahaven' });
  assert.equal(game.state.variant, 'seahaven');
});

test('newGame in the tick of connecting starts afresh, though that deal has a save', async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 617 })).begin(12);
  const game = await device.open({ onConnect: ({ requests }) => requests.newGame(617) });
  assert.deepEqual([game.state.dealNumber, game.state.moveCount, game.count('deal')], [617, 0, 1]);
});

test('an element that is off the page gives its data, and does not go on watching storage', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  game.begin();
  game.close();
  assert.equal((await game.saved()).length, 1);
  assert.deepEqual([game.snapshot.storageKey, device.databases.get('').watchers.size], [undefined, 0]);
});

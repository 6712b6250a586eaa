import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, deal, replay } from '../../../src/engine.ts';
import { zoneNamed } from '../../../src/engine/deals/zone.ts';
import { nextMidnight } from '../../../src/features/result/midnight.ts';
import { createDevice, HOUR, idle, MINUTE } from '../../game/rig.js';

const refusals = ({ events }) => events.filter(({ type }) => type === 'invalid-input');

test('`without` takes features from the player, not from the host', async () => {
  const game = await createDevice().open({ dealNumber: 1, without: ' Hint,undo\tnew  sparkles' });
  assert.deepEqual(
    refusals(game).map(({ attribute, message }) => [attribute, /sparkles.*archive/.test(message)]),
    [['without', true]],
  );
  game.play('1a 2b 3c 4d');
  await idle();
  assert.equal(game.notice, 'deadEnd restart');
  for (const command of [
    'hint',
    'check',
    'solution',
    'rewind',
    'review',
    'undo',
    'newGame',
    'new',
    'games',
    'daily',
  ])
    assert.equal(await game.run(command), false, command);
  assert.deepEqual(
    [game.send('undo'), typeof (await game.hint()), game.host.openPanel('new')],
    [true, 'string', true],
  );
});

test('the day ends at midnight in its zone, on days of 23 and 25 hours too', () => {
  for (const [name, from, to] of [
    ['America/New_York', '2026-03-08T05:00Z', '2026-03-09T04:00Z'],
    ['America/New_York', '2026-11-01T04:00Z', '2026-11-02T05:00Z'],
    ['Asia/Kathmandu', '2026-06-01T00:00Z', '2026-06-01T18:15Z'],
    // Here the clocks skip midnight itself.
    ['America/Santiago', '2026-09-05T12:00Z', '2026-09-06T04:00Z'],
  ]) {
    assert.equal(nextMidnight(zoneNamed(name), Date.parse(from)), Date.parse(to), `${name} ${from}`);
  }
});

test('the daily and its streak follow the zone', async () => {
  const device = createDevice('2026-03-10T10:58Z');
  const inputs = { daily: true, timeZone: 'Pacific/Auckland' };
  await (await device.open(inputs, {})).win();
  const waiting = await device.open({ ...inputs, storageKey: 'none' });
  await device.clock.pass(2 * MINUTE);
  assert.deepEqual([waiting.state.date, waiting.events.at(-1).reason], ['2026-03-11', 'midnight']);
  const game = await device.open(inputs);
  await game.win();
  assert.deepEqual([game.state.dealNumber, game.stats.dailyStreak], [dailyDeal('2026-03-11'), 2]);
  await device.clock.pass(48 * HOUR);
  assert.equal(game.stats.dailyStreak, 0);
});

test('a schedule is read as editors type it', async () => {
  for (const schedule of [
    '2026-03-10:1,942',
    '\n 2026-03-09:5,2026-03-10 : #1942;2026-03-11:7',
    '2026-03-10：１９４２ 2026-03-10:1942',
  ]) {
    const game = await createDevice().open({ daily: true, schedule });
    assert.deepEqual([game.state.dealNumber, refusals(game)], [1942, []], schedule);
  }
});

for (const [attribute, inputs, named] of [
  ['time-zone', { timeZone: 'Mars/Olympus' }, 'Mars/Olympus'],
  ['schedule', { schedule: '2026-03-10:11982' }, '2026-03-10:11982'],
  ['schedule', { schedule: '2026-02-30:5 2026-03-11:6' }, '2026-02-30:5'],
  ['schedule', { schedule: '2026-03-10:5 2026-03-10:6' }, '2026-03-10:6'],
  ['schedule', { schedule: '2026-03-10:11 982' }, '2026-03-10:11'],
]) {
  test(`${attribute}="${Object.values(inputs)}" is named, and the reader gets the usual daily`, async () => {
    const game = await createDevice().open({ daily: true, ...inputs });
    assert.deepEqual(
      [game.state.dealNumber, refusals(game)[0].attribute],
      [dailyDeal('2026-03-10'), attribute],
    );
    assert.ok(refusals(game)[0].message.includes(named));
  });
}

test('a schedule that comes late replaces an untouched daily, and not a begun one', async () => {
  const game = await createDevice().open({ daily: true });
  await game.request({ daily: true, schedule: '2026-03-10:617' });
  game.begin();
  await game.request({ daily: true, schedule: '2026-03-10:1' });
  assert.deepEqual([game.state.dealNumber, game.state.moveCount], [617, 1]);
});

test('each deal gives its reason', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  for (const command of ['restart', 'newGame', 'nextDeal', 'daily', 'goBack']) await game.run(command);
  assert.deepEqual(
    game.events.map(({ reason }) => reason),
    ['request', 'restart', 'new', 'new', 'switch', 'switch'],
  );
});

test('`statechange` follows the events that it is about, and not the clock or a pick', async () => {
  const device = createDevice();
  const game = await device.open({ dealNumber: 1 });
  const heard = [];
  game.onEvent = (type) => heard.push(type);
  game.play('1a');
  await device.clock.pass(HOUR);
  assert.deepEqual(heard.splice(0), ['start', 'move', 'save', 'statechange']);
  await game.run('hint');
  await idle();
  assert.deepEqual(
    [game.events.at(-1).hints, game.state.hints, game.state.canUndo, game.state.canRedo],
    [1, 1, true, false],
  );
  heard.length = 0;
  game.send({ type: 'gesture', gesture: { kind: 'tap', pile: 1, count: 1 } });
  assert.deepEqual(heard, []);
});

test('openPanel says whether there was anything to open', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  assert.deepEqual(
    ['result', 'review', 'menu', 'undo', 'toString', 'records'].map((name) => game.host.openPanel(name)),
    [false, false, false, false, false, true],
  );
  game.send('close');
  assert.equal(game.snapshot.panel, undefined);
});

test('New keeps the rules and the level, and deals only what can be won', async () => {
  const device = createDevice();
  for (const inputs of [{ variant: 'bakers', cells: '3' }, { level: 'hard' }]) {
    const game = await device.open(inputs);
    for (let games = 0; games < 3; games++) {
      await game.win();
      const { variant, cells, level, dealNumber, moves } = game.events.at(-1);
      assert.deepEqual([variant, cells, level], inputs.level ? ['freecell', 4, 'hard'] : ['bakers', 3, null]);
      assert.ok(replay(deal(dealNumber, { variant, cells }), moves).won);
      await game.run('newGame');
    }
  }
});

for (const [attribute, inputs] of [
  ['variant', { variant: 'klondike' }],
  ['cells', { cells: 9 }],
  ['cells', { variant: 'seahaven', cells: 2 }],
  ['cells', { variant: 'eight-off', cells: 8 }],
  ['level', { level: 'cruel' }],
  ['level', { variant: 'bakers', level: 'easy' }],
]) {
  test(`${JSON.stringify(inputs)} is refused by name, and the game stays`, async () => {
    const game = await createDevice().open({ dealNumber: 1 });
    game.play('1a');
    await game.request({ dealNumber: 1, ...inputs });
    assert.deepEqual([game.state.moves, refusals(game)[0].attribute], [['1a'], attribute]);
    assert.ok(refusals(game)[0].message.includes(inputs[attribute]));
  });
}

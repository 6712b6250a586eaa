import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createDevice, DAY, idle } from './rig.js';
import { allPermissions, features, loadedParts } from '../../src/game/features.ts';
import { CORE_RULES } from '../../src/game/rules.ts';

const latest = async (game) => (await game.library.list())[0];

test('without Restart and New, erasing gives no second try', async () => {
  const device = createDevice();
  const game = await device.open({ daily: true, without: 'restart new' });
  game.begin();
  assert.equal(await game.run({ type: 'deleteGame', saved: await latest(game) }), false);
  await game.win();
  assert.equal(await game.run('resetRecords'), false);
  assert.equal((await device.open({ daily: true })).state.status, 'won');
  // Nor does a reset on another page of the site deal it again here.
  await (await device.open({ dealNumber: 1 })).run('resetRecords');
  await idle();
  assert.equal(game.state.status, 'won');
});

test('without the archive, an old daily is not played again, from My games or from its review', async () => {
  const device = createDevice();
  await (await device.open({ daily: true })).win();
  await device.clock.pass(DAY);
  for (const [without, isGiven] of [
    ['archive', false],
    ['', true],
  ]) {
    const game = await device.open({ daily: true, without });
    const saved = await latest(game);
    await game.run({ type: 'reviewSaved', saved });
    assert.equal(await game.run({ type: 'playFrom', steps: [] }), isGiven);
    await game.run('daily');
    assert.equal(await game.run({ type: 'playAgain', saved }), isGiven);
    assert.equal(game.state.date, isGiven ? '2026-03-10' : '2026-03-11');
  }
});

test('without hints, a dead end does not tell that the deal cannot be won', async () => {
  const game = await createDevice().open({ dealNumber: 11982, without: 'hint' });
  game.play('1a 1b 4c 4d 78');
  await idle();
  assert.equal(game.notice, 'deadEnd undo restart newGame');
});

for (const [word, opened] of [
  ['new', 'new'],
  ['new', 'games'],
  ['archive', 'archive'],
  ['records', 'records'],
  ['settings', 'settings'],
  ['hint', 'solution'],
  ['hint', 'hint'],
  ['review', 'review'],
]) {
  test(`adding ${word} to without closes ${opened}, and adding another word does not`, async () => {
    const game = await createDevice().open({ dealNumber: 1 });
    if (opened === 'review') await game.win();
    await game.run(opened);
    const isOpen = () => !!(game.snapshot.panel ?? game.snapshot.study ?? game.snapshot.hint);
    await game.request({ dealNumber: 1, without: 'share' });
    assert.equal(isOpen(), true);
    await game.request({ dealNumber: 1, without: `share ${word}` });
    assert.equal(isOpen(), false);
  });
}

test('a panel that the host opened in spite of without stays open', async () => {
  const game = await createDevice().open({ dealNumber: 1, without: 'records' });
  game.host.openPanel('records');
  await game.request({ dealNumber: 1, without: 'records hint' });
  assert.equal(game.snapshot.panel, 'records');
});

test('without the archive, an old daily that was begun can be finished but not restarted', async () => {
  const device = createDevice();
  (await device.open({ daily: true })).begin();
  await device.clock.pass(5 * DAY);
  const game = await device.open({ daily: true, without: 'archive' });
  await game.run({ type: 'resumeSaved', saved: await latest(game) });
  assert.deepEqual([game.state.date, await game.run('restart')], ['2026-03-10', false]);
  assert.equal(await (await device.open({ date: '2026-03-10', without: 'archive' })).run('restart'), true);
});

test('taking hints away closes the review of an unfinished game, whatever is on the table', async () => {
  const game = await createDevice().open({ dealNumber: 1 });
  game.begin();
  const saved = await latest(game);
  game.newGame(2);
  await game.win();
  await game.run({ type: 'reviewSaved', saved });
  await game.request({ dealNumber: 1, without: 'hint' });
  assert.equal(game.snapshot.study, undefined);
});

/** Holds every action, and gives a function that lets them pass one by one and returns their names. */
function holdActions(game) {
  const held = [];
  game.onAction = (action) => !held.push(action);
  return () =>
    held.splice(0, Infinity).flatMap(function pass({ name, proceed }) {
      proceed();
      return [name, ...held.splice(0).flatMap(pass)];
    });
}

test('the host is asked for every word that an act needs, and the act waits for the last', async () => {
  const device = createDevice();
  (await device.open({ daily: true })).begin();
  await device.clock.pass(5 * DAY);
  const game = await device.open({ daily: true });
  const saved = await latest(game);
  await game.run({ type: 'resumeSaved', saved });
  const passAll = holdActions(game);
  for (const [intent, words, isDone] of [
    [{ type: 'reviewSaved', saved }, 'review hint', () => game.snapshot.study],
    [{ type: 'playFrom', steps: [] }, 'hint undo archive restart', () => !game.snapshot.study],
    ['restart', 'archive restart', () => game.count('deal') === 4],
  ]) {
    await game.run(intent);
    assert.ok(!isDone());
    assert.equal(passAll().join(' '), words);
    assert.ok(isDone());
  }
});

test('without the archive, an old daily on the table is not dealt afresh by any road', async () => {
  const device = createDevice();
  (await device.open({ daily: true })).begin();
  await device.clock.pass(5 * DAY);
  const game = await device.open({ daily: true, without: 'archive' });
  const saved = await latest(game);
  await game.run({ type: 'resumeSaved', saved });
  assert.equal(await game.run({ type: 'playAgain', saved }), false);
  await game.run({ type: 'reviewSaved', saved });
  assert.equal(await game.run({ type: 'playFrom', steps: [] }), false);
  assert.equal(await game.run({ type: 'deleteGame', saved }), false);
});

test('without Restart, the page’s deal keeps its result after a reload, and its game cannot be deleted', async () => {
  for (const without of ['restart new', 'restart']) {
    const device = createDevice();
    const game = await device.open({ dealNumber: 617, without });
    game.begin();
    const saved = await latest(game);
    assert.equal(await game.run({ type: 'deleteGame', saved }), false);
    await game.win();
    const later = await device.open({ dealNumber: 617, without });
    assert.deepEqual([later.state.status, later.state.moves], ['won', game.state.moves]);
    later.newGame(5);
    assert.equal(await later.run({ type: 'deleteGame', saved: await latest(later) }), false);
  }
});

test('without New, there is a way back from past dailies to the page’s own deal', async () => {
  const game = await createDevice().open({ dealNumber: 617, without: 'restart new' });
  game.begin(2);
  for (const daysAgo of [3, 4]) {
    const { today, config } = game.snapshot;
    await game.run({ type: 'deal', request: { day: today - daysAgo, choice: config.choice } });
    game.begin();
  }
  assert.equal(await game.run('goBack'), true);
  assert.deepEqual([game.state.dealNumber, game.state.moveCount], [617, 2]);
});

test('every word that a rule needs is one that `without` takes', () => {
  const rules = [
    CORE_RULES,
    ...features.map(({ actions }) => actions),
    ...[...loadedParts].map(({ rules }) => rules),
  ];
  const lists = rules
    .flatMap((table) => Object.values(table ?? {}).map(({ needs }) => needs))
    .filter(Array.isArray);
  assert.ok(lists.length > 10);
  assert.deepEqual(
    lists.flat().filter((word) => !allPermissions().includes(word)),
    [],
  );
});

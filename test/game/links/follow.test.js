import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, dailyPuzzle, deal, formatBoard, solve } from '../../../src/engine.ts';
import { writeToken } from '../../../src/features/challenge/token.ts';
import { createDevice, idle, PAGE } from '../rig.js';
import { LoadError } from '../../../src/engine/lazy.ts';
import { links } from '../../../src/game/dealing-jobs.ts';

const [PAST, TODAY] = ['2026-03-01', '2026-03-10'];
const { moves } = solve(deal(617), { effort: 'quick' });
const TOKEN = writeToken({ variant: 'freecell', cells: 4, dealNumber: 617, day: null, elapsedMs: 9, moves });

/** Opens a daily page at a link, whose host holds every action. */
async function behindPaywall(link, inputs, ports) {
  const held = [];
  const onConnect = (game) => (game.onAction = (action) => !held.push(action));
  const game = await createDevice().open(
    { daily: true, links: true, onConnect, ...inputs },
    { link, ...ports },
  );
  return { game, held, names: () => held.map(({ name }) => name) };
}

test('a date in the address opens that daily, or puzzle, with no other deal first', async () => {
  for (const [puzzle, dealNumber] of [
    [false, dailyDeal(PAST)],
    [true, dailyPuzzle(PAST)],
  ]) {
    const game = await createDevice().open({ daily: true, puzzle }, { link: PAST });
    assert.deepEqual(game.events, [
      { type: 'deal', dealNumber, date: PAST, resumed: false, reason: 'request' },
    ]);
  }
});

for (const [link, inputs, notice] of [
  [PAST, { without: 'archive' }, 'linkNotOffered'],
  ['2026-03-11', {}, 'linkTooEarly'],
  ['2026-02-30', {}, 'linkDamaged'],
  ['2026-03-0', {}, 'linkDamaged'],
  [TODAY, { without: 'archive new' }, undefined],
]) {
  test(`${link} in the address, with ${JSON.stringify(inputs)}, gives today’s daily and ${notice ?? 'no message'}`, async () => {
    const game = await createDevice().open({ daily: true, ...inputs }, { link });
    assert.deepEqual([game.state.date, game.notice], [TODAY, notice]);
  });
}

test('an element without `daily` leaves a date alone', async () => {
  const game = await createDevice().open({ dealNumber: 1, links: true }, { link: PAST });
  assert.deepEqual([game.state.dealNumber, game.notice], [1, undefined]);
});

for (const [link, word, dealNumber] of [
  [PAST, 'archive', dailyDeal(PAST)],
  [TOKEN, 'new', 617],
]) {
  test(`a link that needs ${word} waits for the host, with the usual game on the table`, async () => {
    const { game, held, names } = await behindPaywall(link);
    assert.deepEqual([names(), game.state.date, game.state.challenge], [[word], TODAY, null]);
    held[0].proceed();
    await game.requests.ready;
    assert.deepEqual([game.state.dealNumber, names()], [dealNumber, [word]]);
  });

  test(`a host that lifts without="${word}" once it listens is asked then`, async () => {
    const { game, held, names } = await behindPaywall(link, { without: 'archive new' });
    assert.deepEqual([names(), game.notice], [[], 'linkNotOffered']);
    await game.request({ daily: true, links: true });
    assert.deepEqual([names(), game.state.date, game.notice], [[word], TODAY, undefined]);
    held[0].proceed();
    await game.requests.ready;
    assert.equal(game.state.dealNumber, dealNumber);
  });
}

test('a held link lapses when another game is dealt, or its word is taken away', async () => {
  for (const change of [
    (game) => game.newGame(5),
    (game) => game.request({ daily: true, without: 'archive' }),
  ]) {
    const { game, held } = await behindPaywall(PAST);
    await change(game);
    held[0].proceed();
    await idle();
    assert.notEqual(game.state.date, PAST);
  }
});

test('the page’s own game needs no word', async () => {
  assert.deepEqual((await behindPaywall(TODAY)).names(), []);
  const { game, names } = await behindPaywall(TOKEN, { daily: false, dealNumber: 617 });
  assert.deepEqual([names(), game.state.challenge.moveCount], [[], moves.length]);
});

test('going Back to a link leaves the table alone, and following it anew opens it', async () => {
  let address = `${PAGE}#freecell=${TOKEN}`;
  const game = await createDevice().open({ daily: true, links: true }, { address: () => address });
  async function go(to, isBack) {
    const from = address;
    address = to;
    game.requests.followLink(isBack ? undefined : from);
    await idle();
    return game.state.dealNumber;
  }
  const link = address;
  game.newGame(5);
  assert.deepEqual([await go(`${PAGE}#comments`), await go(link, true)], [5, 5]);
  assert.deepEqual([await go(PAGE), await go(link)], [5, 617]);
});

const signIn = (game, key) => game.requests.setStorageKey(key);

test('a held link still opens after the reader has signed in, or a board has been dealt meanwhile', async () => {
  const board = formatBoard(deal(1));
  for (const [inputs, meanwhile] of [
    [{ storageKey: 'none' }, (game) => signIn(game, 'ann')],
    [{ storageKey: 'guest' }, (game) => signIn(game, 'ann')],
    [{ storageKey: 'guest' }, (game) => (signIn(game, 'ann'), idle())],
    [{ board }, idle],
  ]) {
    const { game, held, names } = await behindPaywall(TOKEN, inputs);
    await meanwhile(game);
    held[0].proceed();
    await idle();
    assert.deepEqual([game.state.dealNumber, !!game.state.challenge, names()], [617, true, ['new']]);
  }
});

test('a link outlasts a late zone, schedule or key, and goes when the page asks for other cards', async () => {
  const game = await createDevice().open(
    { daily: true, storageKey: 'guest', without: 'archive' },
    { link: PAST },
  );
  for (const change of [
    () => game.request({ daily: true, timeZone: 'Europe/Rome' }),
    () => game.request({ daily: true, schedule: `${TODAY}:617` }),
    () => signIn(game, 'ann'),
  ]) {
    await change();
    await idle();
    assert.equal(game.state.date, PAST);
  }
  await game.request({ dealNumber: 5 });
  signIn(game, 'bob');
  await idle();
  assert.equal(game.state.dealNumber, 5);
});

test('a key that comes late brings back a won link’s result, and gives no second try', async () => {
  for (const [inputs, link] of [
    [{ daily: true, links: true }, TOKEN],
    [{ dealNumber: 617, without: 'restart new' }, undefined],
  ]) {
    const device = createDevice();
    await (await device.open({ ...inputs, storageKey: 'ann' }, { link })).win();
    const game = await device.open({ ...inputs, storageKey: 'none' }, { link });
    signIn(game, 'ann');
    await idle();
    assert.deepEqual([game.state.dealNumber, game.state.status], [617, 'won']);
  }
});

test('if the code that follows links cannot be fetched, the usual game is dealt', async ({ mock }) => {
  mock.method(links, 'load', () => Promise.reject(new LoadError()));
  const game = await createDevice().open({ daily: true }, { link: PAST });
  assert.deepEqual([game.state.date, game.notice], [TODAY, 'notLoaded']);
});

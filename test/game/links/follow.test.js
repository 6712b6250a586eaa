import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal, dailyPuzzle, deal, solve } from '../../../src/engine.ts';
import { writeToken } from '../../../src/features/challenge/token.ts';
import { createDevice, idle, PAGE } from '../rig.js';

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

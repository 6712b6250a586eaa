import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { parseDay } from '../../../src/engine/deals/day.ts';
import { dailyDeal, dailyPuzzle, deal, puzzle, solve } from '../../../src/engine.ts';
import { outcomeOf } from '../../../src/features/challenge/race.ts';
import { readToken, writeToken } from '../../../src/features/challenge/token.ts';
import { createDevice, DAY, PAGE } from '../../game/rig.js';
import { challengeOf } from '../../../src/features/challenge/challenge.ts';

const TODAY = '2026-03-10';

function linked(dealNumber, { date, variant = 'freecell', cells = 4, ...changes } = {}) {
  const { moves } = solve(deal(dealNumber, { variant, cells }), { effort: 'quick' });
  return {
    variant,
    cells,
    dealNumber,
    day: date ? parseDay(date) : null,
    elapsedMs: 187_123,
    moves,
    ...changes,
  };
}
const dailyOf = (date) => linked(dailyDeal(date), { date });
const follow = (game, inputs, device = createDevice()) =>
  device.open({ links: true, ...inputs }, { link: writeToken(game) });

test('a token of the first version opens for ever', async () => {
  const game = await createDevice().open(
    { daily: true, links: true },
    { link: '1jz3JcqXPB0NCuHwDPO8kmukTTOtcBBzLYfz0A0FjWsXQ3hSlE1by6720Yz1lZ0rov3hsDhLBJGOVGIU7S9DySBWy' },
  );
  assert.deepEqual(
    [game.state.dealNumber, game.state.challenge],
    [617, { moveCount: 41, elapsedMs: 187_123 }],
  );
});

test('a token gives back its game, under all rules', () => {
  for (const [variant, cells] of [
    ['freecell', 4],
    ['freecell', 8],
    ['bakers', 8],
    ['eight-off', 8],
    ['seahaven', 4],
  ]) {
    for (const number of [1, 2, 5, 8_589_934_591]) {
      const game = linked(number, { variant, cells, date: '9999-12-31' });
      assert.deepEqual(readToken(writeToken(game)), game);
    }
  }
});

test('any 50 moves fit in 140 characters, and a game too long for a link has none', () => {
  const worst = {
    ...linked(1),
    dealNumber: 8_589_934_591,
    elapsedMs: 2 ** 32 - 1,
    moves: Array(50).fill('1010vd'),
  };
  assert.ok(`#freecell=${writeToken(worst)}`.length <= 140);
  assert.equal(writeToken({ ...worst, moves: Array(900).fill('ab') }), undefined);
  assert.equal(writeToken({ ...worst, elapsedMs: 2 ** 32 }), undefined);
});

test('a token that is cut, changed in one place or added to is refused', () => {
  const token = writeToken(linked(617));
  for (let at = 0; at < token.length; at++) {
    const edits = [...'0zA'].flatMap((digit) =>
      [0, 1].map((cut) => token.slice(0, at) + digit + token.slice(at + cut)),
    );
    for (const text of [token.slice(0, at), ...edits])
      if (text !== token) assert.equal(typeof readToken(text), 'string', text);
  }
});

test('no text, and no well-formed token with false moves, opens a game or throws', () => {
  const real = linked(617);
  const forged = fc.record({
    variant: fc.constantFrom('freecell', 'bakers', 'eight-off', 'seahaven'),
    cells: fc.nat(8),
    dealNumber: fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 600 })),
    day: fc.option(fc.nat(20_000)),
    elapsedMs: fc.nat(),
    moves: fc.shuffledSubarray(real.moves),
  });
  const tokens = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.stringMatching(/^1[\dA-Za-z]{1,80}$/),
    forged.map(writeToken),
  );
  return fc.assert(
    fc.asyncProperty(tokens, async (link) => {
      const game = await createDevice().open({ dealNumber: 1, links: true }, { link });
      assert.deepEqual(
        [game.state.dealNumber, game.state.challenge, game.count('invalid-input')],
        [1, null, 1],
      );
      assert.match(game.notice, /^link/);
    }),
    { seed: 617, numRuns: 200 },
  );
});

test('a link outranks the attributes for the first deal only', async () => {
  const sent = linked(617);
  const game = await follow(sent, { daily: true });
  assert.deepEqual(game.events, [
    { type: 'deal', dealNumber: 617, date: null, resumed: false, reason: 'request' },
  ]);
  assert.deepEqual(game.state.challenge, { moveCount: sent.moves.length, elapsedMs: 187_123 });
  await game.request({ dealNumber: 2, links: true });
  assert.deepEqual([game.state.dealNumber, game.state.challenge], [2, null]);
});

test('without `links` the address is not read', async () => {
  assert.equal((await follow(linked(617), { dealNumber: 1, links: false })).state.dealNumber, 1);
});

test("a reload resumes the link's game, and shows its result once it is won, and the player's own game of that deal is kept", async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 617 })).begin(7);
  const reload = () => follow(linked(617), { daily: true }, device);
  const first = await reload();
  assert.deepEqual([first.state.moveCount, first.notice], [0, 'otherTryOpen goBack']);
  first.begin(2);
  const second = await reload();
  assert.deepEqual(second.state.moves, first.state.moves);
  await second.run('restart');
  await second.win();
  const third = await reload();
  assert.deepEqual([third.state.status, third.state.moves], ['won', second.state.moves]);
  assert.deepEqual([third.state.challenge, third.count('win')], [first.state.challenge, 0]);
  assert.equal(await third.run('compare'), true);
  await third.run('restart');
  third.begin(1);
  const rematch = await reload();
  assert.deepEqual(
    [rematch.state.moves, rematch.state.challenge],
    [third.state.moves, first.state.challenge],
  );
  assert.ok((await second.saved()).some(({ moves }) => moves.length === 7));
});

test('a link to a past daily that the player had begun, or won, opens on their game and then on its result', async () => {
  const date = '2026-03-01';
  for (const before of ['begin', 'win']) {
    const device = createDevice();
    const own = await device.open({ date });
    await own[before]();
    const reload = () => follow(dailyOf(date), { daily: true }, device);
    const game = await reload();
    assert.deepEqual([game.state.moves, !!game.state.challenge], [own.state.moves, true]);
    if (before === 'begin') {
      assert.deepEqual((await reload()).state.moves, own.state.moves);
      await game.win();
    }
    const later = await reload();
    assert.deepEqual(
      [later.state.date, later.state.status, later.stats.played, (await later.saved()).length],
      [date, 'won', 1, 1],
    );
  }
});

test('a deal that was won before the link came is played again', async () => {
  const device = createDevice();
  await (await device.open({ dealNumber: 617 })).win();
  const { status, dealNumber } = (await follow(linked(617), { daily: true }, device)).state;
  assert.deepEqual([status, dealNumber], ['ready', 617]);
});

for (const [title, sent, inputs, date, notice] of [
  ["today's daily has its date", dailyOf(TODAY), {}, TODAY],
  ['so has an old one', dailyOf('2026-03-01'), {}, '2026-03-01'],
  ["and the host's own", linked(617, { date: TODAY }), { schedule: `${TODAY}:617` }, TODAY],
  ['other cards for that day are a numbered deal', linked(617, { date: TODAY }), {}, null],
  ['so are other rules', linked(dailyDeal(TODAY), { date: TODAY, cells: 5 }), {}, null],
  ["today's daily needs neither New nor the archive", dailyOf(TODAY), { without: 'new archive' }, TODAY],
  ['a numbered deal needs New', linked(617), { without: 'new' }, TODAY, 'linkNotOffered'],
  ['an old daily needs the archive', dailyOf('2026-03-01'), { without: 'archive' }, TODAY, 'linkNotOffered'],
  ['a future daily is not opened', dailyOf('2026-03-11'), {}, TODAY, 'linkTooEarly'],
  ['moves that do not win are not believed', linked(617, { moves: ['1a'] }), {}, TODAY, 'linkDamaged'],
]) {
  test(title, async () => {
    const game = await follow(sent, { daily: true, ...inputs });
    assert.deepEqual([game.state.date, game.notice?.trim()], [date, notice]);
    assert.deepEqual(
      [game.state.dealNumber, !!game.state.challenge],
      notice ? [dailyDeal(TODAY), false] : [sent.dealNumber, true],
    );
  });
}

test("a link's day counts for the streak only on that day, and gives no second try at it", async () => {
  const device = createDevice();
  const game = await follow(dailyOf(TODAY), { daily: true }, device);
  game.begin(3);
  assert.equal(
    (await follow({ ...dailyOf(TODAY), elapsedMs: 5 }, { daily: true }, device)).state.moveCount,
    3,
  );
  await device.clock.pass(DAY);
  const late = await follow(dailyOf(TODAY), { daily: true }, createDevice('2026-03-11T12:00Z'));
  await Promise.all([game.win(), late.win()]);
  assert.deepEqual([game.stats.dailyStreak, late.stats.dailyStreak], [1, 0]);
});

test('the games can be compared only after a win, and with the review', async () => {
  for (const without of ['', 'review']) {
    const game = await follow(linked(617), { without });
    assert.equal(await game.run('compare'), false);
    await game.win();
    assert.equal(await game.run('compare'), !without);
  }
});

test('only an element of its kind opens a link, and a puzzle that is solved opens on its result', async () => {
  const dealNumber = dailyPuzzle('2026-03-09');
  const { position, winIn } = puzzle(dealNumber);
  const { moves } = solve(position, { effort: 'shortest' });
  const sent = { variant: 'puzzle', cells: 1, dealNumber, day: parseDay('2026-03-09'), elapsedMs: 9, moves };
  const { state } = await follow(sent, { puzzle: true, daily: true });
  assert.deepEqual([state.date, state.challenge.moveCount], ['2026-03-09', winIn]);
  const device = createDevice();
  (await device.open({ puzzle: true, date: '2026-03-09' })).play(moves.slice(0, 1));
  (await follow(sent, { puzzle: true, daily: true }, device)).play(moves.slice(1));
  assert.equal((await follow(sent, { puzzle: true, daily: true }, device)).state.status, 'won');
  for (const game of [
    await follow(sent, { daily: true }),
    await follow(linked(617), { puzzle: true, daily: true }),
  ])
    assert.deepEqual([game.state.date, game.state.challenge, game.notice], [TODAY, null, undefined]);
});

test("winning a link that was followed in mid-game leaves the player's own game of that deal open", async () => {
  const device = createDevice();
  const address = { href: PAGE };
  const game = await device.open({ dealNumber: 617, links: true }, { address: () => address.href });
  game.begin(3);
  address.href += `#freecell=${writeToken(linked(617))}`;
  game.requests.followLink();
  await game.requests.ready;
  await game.win();
  assert.equal((await device.open({ dealNumber: 617 })).state.moveCount, 3);
});

test("without Restart a link resumes the player's own game, and then its result", async () => {
  const device = createDevice();
  (await device.open({ dealNumber: 617 })).begin(3);
  const reload = () => follow(linked(617), { dealNumber: 7, without: 'restart' }, device);
  const game = await reload();
  assert.equal(game.state.moveCount, 3);
  await game.win();
  const { dealNumber, status } = (await reload()).state;
  assert.deepEqual([dealNumber, status], [617, 'won']);
});

test('fewer moves win a challenge, and then the time, unless the clock is taken away', async () => {
  const sent = linked(617);
  const parked = sent.moves.findIndex((move) => /^\da$/.test(move)) + 1;
  const longer = sent.moves.toSpliced(parked, 0, 'ad', 'da');
  for (const [theirs, own, seconds, without, expected] of [
    [longer, sent.moves, 999, '', { key: 'challengeWon', count: 2 }],
    [sent.moves, longer, 1, '', { key: 'challengeLost', count: 2 }],
    [sent.moves, sent.moves, 186, '', { key: 'challengeFaster' }],
    [sent.moves, sent.moves, 187, '', { key: 'challengeTied' }],
    [sent.moves, sent.moves, 188, '', { key: 'challengeSlower' }],
    [sent.moves, sent.moves, 1, 'clock', { key: 'challengeTied' }],
  ]) {
    const device = createDevice();
    const game = await follow({ ...sent, moves: theirs }, { without }, device);
    game.play(own.slice(0, 1));
    await device.clock.pass(seconds * 1000);
    game.play(own.slice(1));
    assert.deepEqual(outcomeOf(game.snapshot, game.snapshot.result, challengeOf(game.snapshot)), expected);
  }
});

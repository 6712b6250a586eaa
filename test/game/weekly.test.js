import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal } from '../../src/engine.ts';
import { parseDay } from '../../src/engine/deals/day.ts';
import { choiceOn } from '../../src/engine/deals/weekly.ts';
import { readChoice, readHostChoice } from '../../src/engine/rules/text/choice.ts';
import { choiceForDaily } from '../../src/game/dealing.ts';
import { createDevice, DAY, idle, MINUTE } from './rig.js';

const WEEKLY = { daily: true, level: 'weekly' };
const [TUESDAY, WEDNESDAY] = ['2026-03-10', '2026-03-11'];
const dealt = ({ state }) => [state.date, state.level, state.dealNumber];
const dailyOf = (date, level) => [date, level, dailyDeal(date, { level })];

test('the level rises from easy on Monday to expert on Sunday', () => {
  const fromSunday = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];
  for (const date of [
    '2000-01-01',
    ...[9, 10, 11, 12, 13, 14, 15].map((day) => `2026-03-${`${day}`.padStart(2, 0)}`),
  ]) {
    const { level } = choiceOn(parseDay(date), readHostChoice({ level: ' Weekly' }));
    assert.equal(level, fromSunday[new Date(date).getUTCDay()], date);
  }
});

test('dailyDeal gives that level’s own daily, for standard FreeCell only, and no stored game is weekly', () => {
  assert.equal(dailyDeal(TUESDAY, { level: 'weekly' }), dailyDeal(TUESDAY, { level: 'easy' }));
  assert.equal(dailyDeal(WEDNESDAY, { level: 'weekly' }), dailyDeal(WEDNESDAY, { level: 'medium' }));
  assert.throws(() => dailyDeal(TUESDAY, { level: 'weekly', variant: 'bakers' }), RangeError);
  assert.equal(readChoice({ level: 'weekly' }).key, 'badLevel');
});

test('days of two levels make one streak, and the calendar opens each at its own', async () => {
  const device = createDevice(`${TUESDAY}T12:00Z`);
  const game = await device.open(WEEKLY);
  assert.deepEqual(dealt(game), dailyOf(TUESDAY, 'easy'));
  await game.win();
  await device.clock.pass(DAY);
  await game.run('daily');
  assert.deepEqual(dealt(game), dailyOf(WEDNESDAY, 'medium'));
  await game.win();
  assert.equal(game.stats.dailyStreak, 2);

  for (const [date, level, status] of [
    [TUESDAY, 'easy', 'won'],
    ['2026-03-05', 'medium', 'ready'],
  ]) {
    await game.run({ type: 'deal', request: { day: parseDay(date), choice: choiceForDaily(game.snapshot) } });
    assert.deepEqual([...dealt(game), game.state.status], [...dailyOf(date, level), status]);
  }
});

test('at midnight an untouched daily gives way to one of the new level, from the schedule if that names it', async () => {
  const device = createDevice(`${TUESDAY}T23:59Z`);
  const games = [
    await device.open(WEEKLY),
    await device.open({ ...WEEKLY, schedule: `${WEDNESDAY}:617`, storageKey: 'b' }),
  ];
  await device.clock.pass(2 * MINUTE);
  await idle();
  assert.deepEqual(games.map(dealt), [dailyOf(WEDNESDAY, 'medium'), [WEDNESDAY, 'medium', 617]]);
});

test('a random game is of today’s level, whatever is on the table', async () => {
  const device = createDevice(`${TUESDAY}T12:00Z`);
  const game = await device.open({ level: 'weekly' });
  assert.deepEqual([game.state.date, game.state.level], [null, 'easy']);
  await device.clock.pass(DAY);
  await game.run('newGame');
  assert.equal(game.state.level, 'medium');

  const past = await device.open({ level: 'weekly', date: TUESDAY });
  await past.run('newGame');
  assert.deepEqual([past.state.date, past.state.level], [null, 'medium']);
});

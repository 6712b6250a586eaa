import assert from 'node:assert/strict';
import { test } from 'node:test';
import { dailyDeal } from '../../src/engine.ts';
import { useChromium } from './support/chromium.js';
import { frozenAt, setTime } from './support/date.js';
import { boardAfter, winningLine } from './support/lines.js';
import { gameTag } from './support/site.js';
import { hasRecords, readEntries, savedGame } from './support/storage.js';
import { eventually, until } from './support/until.js';
import { sampleOf } from '../support/suite.js';

const chromium = useChromium();
const RESULT = 'freecell-result-card .notice';

async function openDaily(instant, timeZone = 'UTC') {
  const tab = await chromium.open({
    body: gameTag('daily'),
    prepare: (page) => Promise.all([frozenAt(instant)(page), page.emulateTimezone(timeZone)]),
  });
  await tab.player.dealt();
  return tab;
}

// Each instant is on a day when one of the cities changes its clocks, and has two local dates.
const CLOCK_CHANGES = [
  { instant: '2027-03-14T22:30Z', shown: /Mar 14, 2027.*in 1 h 30 min/ },
  { instant: '2027-03-28T01:30Z', shown: /Mar 28, 2027.*in 22 h 30 min/ },
  { instant: '2027-04-03T14:30Z', shown: /Apr 3, 2027.*in 9 h 30 min/ },
];

for (const [, { instant, shown }] of sampleOf(CLOCK_CHANGES)) {
  test(`at ${instant} Los Angeles, Rome and Auckland have one deal, date and countdown`, async () => {
    const date = instant.slice(0, 10);
    const localDays = new Set();
    for (const timeZone of ['America/Los_Angeles', 'Europe/Rome', 'Pacific/Auckland']) {
      const { page, player } = await openDaily(instant, timeZone);
      const state = await player.state();
      assert.deepEqual([state.date, state.dealNumber], [date, dailyDeal(date)], timeZone);
      await player.play(winningLine(state.dealNumber));
      assert.match(await player.text(RESULT), shown, timeZone);
      localDays.add(await page.evaluate(() => new Date().getDate()));
      await page.close();
    }
    assert.equal(localDays.size, 2);
  });
}

const [FIRST_DAY, NEXT_DAY] = ['2027-12-31', '2028-01-01'];
const BEFORE_MIDNIGHT = `${FIRST_DAY}T23:59:59.700Z`;
const AFTER_MIDNIGHT = `${NEXT_DAY}T00:01Z`;
const line = winningLine(dailyDeal(FIRST_DAY));

test('at midnight an untouched daily gives way to the new one', async () => {
  const { page, player } = await openDaily(BEFORE_MIDNIGHT);
  await player.shows(boardAfter(dailyDeal(FIRST_DAY)));
  await setTime(page, AFTER_MIDNIGHT);
  await player.shows(boardAfter(dailyDeal(NEXT_DAY)));
  assert.match(await player.text('[part~=stats]'), /Jan 1, 2028/);
});

test("a daily won after midnight counts for its own day, and today's is still open", async () => {
  const { page, player } = await openDaily(BEFORE_MIDNIGHT);
  await player.play(line.slice(0, 3));
  await setTime(page, AFTER_MIDNIGHT);
  await eventually(async () => assert.match(await player.message(), /A new daily deal is out/));
  assert.equal((await player.state()).date, FIRST_DAY);

  await player.play(line.slice(3));
  await hasRecords(player, { won: 1, dailyStreak: 1 });
  await until(async () => (await savedGame(page, dailyDeal(FIRST_DAY)))?.status === 'won');
  await player.press('Daily');
  await player.shows(boardAfter(dailyDeal(NEXT_DAY)));
  await player.play(winningLine(dailyDeal(NEXT_DAY)));
  await hasRecords(player, { won: 2, dailyStreak: 2 });
});

test("a reload after midnight offers the way back to yesterday's unfinished daily", async () => {
  const { page, player, url } = await openDaily(BEFORE_MIDNIGHT);
  await player.play(line.slice(0, 3));
  await readEntries(page);
  await page.close();

  const later = (await chromium.openTab(url, frozenAt(AFTER_MIDNIGHT))).player;
  assert.equal((await later.dealt()).date, NEXT_DAY);
  await later.press('Finish yesterday’s daily');
  await later.shows(boardAfter(dailyDeal(FIRST_DAY), line.slice(0, 3)));
});

test('time-zone="local" follows the browser, through a day of 23 hours', async () => {
  const { player } = await chromium.open({
    body: gameTag('daily time-zone="local"'),
    prepare: (page) =>
      Promise.all([frozenAt('2027-03-27T23:30Z')(page), page.emulateTimezone('Europe/Rome')]),
  });
  await player.dealt();
  await player.play(winningLine(dailyDeal('2027-03-28')));
  assert.match(await player.text(RESULT), /Mar 28, 2027.*in 22 h 30 min/);
});

test('a won daily opens on its result, without a second win', async () => {
  const { page, player } = await openDaily(`${FIRST_DAY}T12:00Z`);
  await player.play(line);
  const { elapsedMs } = await player.state();
  await page.evaluateOnNewDocument(() =>
    addEventListener('win', () => reportError(new Error('A second win'))),
  );
  await page.reload();

  const state = await player.dealt();
  assert.deepEqual([state.status, state.moves, state.elapsedMs], ['won', line, elapsedMs]);
  await eventually(async () => assert.match(await player.text(RESULT), /You won!.*Par ?\d+/));
  await hasRecords(player, { played: 1, won: 1, dailyStreak: 1 });
});

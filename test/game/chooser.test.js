// The chooser alone: saved games and a request go in, and a game with its offer comes out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choose } from '../../src/game/chooser.ts';
import { DEFAULT_CONFIG } from '../../src/game/config.ts';
import { yesterdaysDaily } from '../../src/game/saved-games.ts';
import { FRESH_FACTS, dealKeyOf } from '../../src/engine/game.ts';
import { deal } from '../../src/engine/rules/deal.ts';
import { STANDARD } from '../../src/engine/rules/rules.ts';

const TODAY = 9000;
const PLAIN = { rules: STANDARD, level: null };
const BEGUN = { startedAt: 1 };
const WON = { startedAt: 1, won: true };

/** Of those given, the first was played last. */
const savedGames = (list) =>
  Object.entries(list).map(([id, facts], index) => {
    const origin = { dealNumber: 1, day: null, level: null, scheduled: false, ...facts };
    const game = {
      ...FRESH_FACTS,
      playedStamp: 100 - index,
      ...origin,
      id,
      start: deal(origin.dealNumber),
      steps: [],
      moveCount: 0,
    };
    return { ...game, rules: STANDARD, dealKey: dealKeyOf(game), restore: () => game };
  });

function decide(request, list, { found = {}, schedule = [] } = {}) {
  const recent = savedGames(list);
  const saved = {
    recent,
    settings: {},
    gamesOf: (dealKey) => recent.filter((game) => game.dealKey === dealKey),
  };
  const context = {
    config: { ...DEFAULT_CONFIG, schedule: new Map(schedule) },
    today: TODAY,
    yesterday: yesterdaysDaily(recent, TODAY),
  };
  const { search, game, other } = choose(request, found, context, {
    saved,
    newId: 'fresh',
    stamp: 200,
    chance: 0.5,
  });
  return search
    ? `search ${search.kind}`
    : [game.id, game.dealNumber, other?.why.key, other?.id].filter(Boolean).join(' ');
}

const ONE = { dealNumber: 1, choice: PLAIN };
const DAILY = { today: true, choice: PLAIN };
const FOUND = { found: { daily: 7 } };
const HOSTS = { found: { scheduled: 617 }, schedule: [[TODAY, 617]] };
const TODAYS = { day: TODAY, dealNumber: 7, onDay: true };
const YESTERDAYS = { day: TODAY - 1, dealNumber: 6, onDay: true };

for (const [title, request, games, more, expected] of [
  ['a deal with no save is dealt', ONE, {}, {}, 'fresh 1'],
  ['its unfinished game is resumed', ONE, { a: BEGUN }, {}, 'a 1'],
  ['a won deal is dealt again', ONE, { a: WON }, {}, 'fresh 1'],
  [
    'of two tries the later is resumed, and the other offered',
    ONE,
    { a: BEGUN, b: BEGUN },
    {},
    'a 1 otherTryOpen b',
  ],
  [
    'a win closes the try that was restarted for it',
    ONE,
    { a: WON, b: { ...BEGUN, restarted: true } },
    {},
    'fresh 1',
  ],
  [
    'a request to start afresh resumes nothing',
    { ...ONE, afresh: true },
    { a: BEGUN },
    {},
    'fresh 1 otherTryOpen a',
  ],
  [
    'the game that the player went on to is offered',
    ONE,
    { a: { ...BEGUN, dealNumber: 2, chosen: true } },
    {},
    'fresh 1 dealOpen a',
  ],
  ['the deal of another page is not', ONE, { a: { ...BEGUN, dealNumber: 2 } }, {}, 'fresh 1'],
  ['any game is the one last left', {}, { a: { ...BEGUN, dealNumber: 2 }, b: BEGUN }, {}, 'a 2'],
  ["but never another page's daily", {}, { a: { ...BEGUN, ...TODAYS } }, {}, 'fresh 500001'],
  ['a level needs the solver', { choice: { ...PLAIN, level: 'hard' } }, {}, {}, 'search winnable'],
  ['a daily needs the solver', DAILY, {}, {}, 'search daily'],
  ['unless it is begun', DAILY, { a: { ...BEGUN, ...TODAYS } }, {}, 'a 7'],
  ['or won', DAILY, { a: { ...WON, ...TODAYS } }, {}, 'a 7'],
  ['a preview gives way on its day', DAILY, { a: { ...BEGUN, ...TODAYS, preview: true } }, FOUND, 'fresh 7'],
  [
    "yesterday's daily is offered",
    DAILY,
    { a: { ...BEGUN, ...YESTERDAYS } },
    FOUND,
    'fresh 7 yesterdayOpen a',
  ],
  [
    'whatever its kind',
    DAILY,
    { a: { ...BEGUN, ...YESTERDAYS, level: 'hard' } },
    FOUND,
    'fresh 7 yesterdayOpen a',
  ],
  [
    'but not once any of that day is won',
    DAILY,
    { a: { ...WON, ...YESTERDAYS, level: 'hard' }, b: { ...BEGUN, ...YESTERDAYS } },
    FOUND,
    'fresh 7',
  ],
  ['nor if it was begun late', DAILY, { a: { ...BEGUN, ...YESTERDAYS, onDay: false } }, FOUND, 'fresh 7'],
  ['a scheduled deal is checked first', DAILY, {}, { schedule: HOSTS.schedule }, 'search scheduled'],
  ['and then dealt', DAILY, {}, HOSTS, 'fresh 617'],
  [
    'or, if it is lost, the usual one',
    DAILY,
    {},
    { ...HOSTS, found: { scheduled: null, daily: 7 } },
    'fresh 7',
  ],
  [
    'a daily begun before the schedule changed is offered',
    DAILY,
    { a: { ...BEGUN, ...TODAYS } },
    HOSTS,
    'fresh 617 otherTryOpen a',
  ],
]) {
  test(title, () => assert.equal(decide(request, games, more), expected));
}

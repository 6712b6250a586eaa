import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import fc from 'fast-check';
import { unlessInstalled } from '../../../scripts/programs.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { deal, LAST_DEAL, parseDealNumber } from '../../../src/engine/rules/deal.js';
import { findDeal } from '../../../src/engine/rules/find-deal.js';
import { rulesOf } from '../../../src/engine/rules/rules.js';
import { playLine } from '../../../src/engine/rules/step.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { anyRules, dealNumbers, FAMILY, holds } from './arbitraries.js';

const cascadesOf = (number) =>
  deal(number)
    .piles.slice(0, 8)
    .map((cards) => cards.map(formatCard).join(' '));

test('well-known deals begin as they do everywhere', () => {
  assert.equal(cascadesOf(1)[0], 'JD KD 2S 4C 3S 6D 6S');
  assert.equal(cascadesOf(617)[0], '7D TD TH KD 4C 4S JD');
  assert.equal(cascadesOf(11982)[0], 'AH 3D KD JC 6C JD KC');
  assert.equal(cascadesOf(3_000_000_000)[0], '8D TS JS TD JH JD JC');
  assert.equal(cascadesOf(6_000_000_000)[0], '2D 2C QS 8D KD 8C 4C');
});

const PEER = 'make-microsoft-freecell-board';
test(
  `deals match ${PEER} in all three ranges`,
  { skip: unlessInstalled(PEER, 'freecell-solver-bin') },
  () => {
    for (const [min, max] of [
      [1, 2 ** 31 - 1],
      [2 ** 31, 2 ** 32 - 1],
      [2 ** 32, LAST_DEAL],
    ]) {
      const sample = fc.sample(fc.noBias(fc.integer({ min, max })), { seed: 617, numRuns: 30 });
      for (const number of [min, max, ...sample]) {
        const expected = execFileSync(PEER, ['-t', `${number}`], { encoding: 'utf8' });
        assert.deepEqual(cascadesOf(number), expected.trim().split('\n'), `deal ${number}`);
      }
    }
  },
);

test('every variant deals the same cards in the same order', () => {
  const linesOf = (variant) => formatBoard(deal(1, rulesOf(variant))).split('\n');
  assert.deepEqual(linesOf('bakers'), linesOf('freecell'));
  assert.deepEqual(linesOf('eight-off').slice(1, 3), [
    'Freecells: 6S - 9C - 2H - 6H -',
    ': JD KD 2S 4C 3S 6D',
  ]);
  assert.deepEqual(linesOf('seahaven').slice(1, 3), ['Freecells: - 2H 6H -', ': JD 9S JS 4D 6D']);
  assert.equal(linesOf('seahaven').length, 12);
});

test('a deal is found from its cards, over the whole range and under all rules', () => {
  for (const number of [1, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, LAST_DEAL]) {
    for (const rules of FAMILY) assert.equal(findDeal(deal(number, rules)), number);
  }
  holds([dealNumbers, anyRules], (number, rules) => assert.equal(findDeal(deal(number, rules)), number), 150);
});

test('no number is found for a layout that no deal has', () => {
  assert.equal(findDeal(deal(0)), null);
  assert.equal(findDeal(playLine(deal(1), ['1a']).steps[0].position), null);
  const swaps = fc.uniqueArray(fc.nat(51), { minLength: 2, maxLength: 2 });
  const swapped = (number, rules, [one, other]) => {
    const swap = (card) => (card === one ? other : card === other ? one : card);
    assert.equal(findDeal({ rules, piles: deal(number, rules).piles.map((cards) => cards.map(swap)) }), null);
  };
  holds([dealNumbers, anyRules, swaps], swapped, 30);
});

test('a deal number is read as people type it', () => {
  for (const text of [617, '617', ' 617 ', '#617', '0617', '６１７', '＃６１７']) {
    assert.equal(parseDealNumber(text), 617, text);
  }
  for (const text of [
    '11,982',
    '11 982',
    '11.982',
    '11\u00a0982',
    '11\u202f982',
    '#11,982',
    'Deal 11982',
    'Game #11982',
    'FreeCell game no. 11,982 ',
    'This is deal 11982.',
    'Deal 11982 is on the table.',
    '１１，９８２',
  ]) {
    assert.equal(parseDealNumber(text), 11982, text);
  }
});

test('a deal number is read with any language’s thousands separator', () => {
  const languages = fc.constantFrom('en', 'de', 'de-CH', 'fr', 'es', 'pt', 'ja');
  holds([fc.integer({ min: 1, max: LAST_DEAL }), languages], (number, lang) => {
    assert.equal(parseDealNumber(number.toLocaleString(lang)), number);
  });
});

test('a deal number is read in the digits of every script that numbers can be formatted in', () => {
  const systems = Intl.supportedValuesOf('numberingSystem');
  const spellings = systems.map((numberingSystem) => (1234567890).toLocaleString('en', { numberingSystem }));
  const inDigits = spellings.filter((text) => /^\p{Nd}/u.test(text));
  assert.ok(inDigits.length > 50);
  for (const text of inDigits) assert.equal(parseDealNumber(text), 1234567890, text);
  for (const text of ['٦١٧', '۶۱۷', '६१७', '\u200f#٦١٧\u200e'])
    assert.equal(parseDealNumber(text), 617, text);
  assert.equal(parseDealNumber('١٫٥٠٠'), undefined, 'one and a half, with the Arabic decimal mark');
});

test('anything else is no deal, never another one', () => {
  const texts = [
    '',
    '0',
    '-5',
    '1.5',
    '1,50',
    '1e3',
    '0x10',
    '12abc',
    '6 17',
    'Deal 1.5',
    'Puzzle 5',
    '1,000.000',
    '8589934592',
  ];
  for (const value of [...texts, 0, -5, 1.5, NaN, Infinity, LAST_DEAL + 1, null, undefined, true, [617]]) {
    assert.equal(parseDealNumber(value), undefined, `${value}`);
  }
});

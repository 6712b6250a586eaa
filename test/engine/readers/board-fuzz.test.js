import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { phrases } from '../../../src/engine/readers/phrases.js';
import { Words } from '../../../src/i18n/words.js';
import { enRules } from '../../../src/i18n/en/rules.js';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { FIRST_FOUNDATION } from '../../../src/engine/rules/pile.js';
import { STANDARD } from '../../../src/engine/rules/rules.js';
import { anyRules, damage, dealNumbers, games, holds, pickers, positions } from '../rules/arbitraries.js';
import { chooseStyle, picker, writeBoard } from './handwriting.js';
import { slowOnly } from '../../support/suite.js';

const slowTest = slowOnly(test);

const words = new Words('en', { ...enRules, ...phrases });
const anyPosition = fc.oneof(
  positions,
  games.map(({ start, steps }) => steps.at(-1)?.position ?? start),
);

const headersOf = (position) => formatBoard(position).split('\n').slice(0, 2);
const cascadesIn = ({ rules, piles }) => piles.slice(0, rules.cascades);
const rowsOf = (position) =>
  Array.from({ length: Math.max(...cascadesIn(position).map((cards) => cards.length)) }, (_, depth) =>
    cascadesIn(position).map((cards) => cards[depth]),
  );
const cardsOf = ({ piles }) => piles.flat();

function spellCard(card, pick) {
  const [rank, suit] = formatCard(card);
  const signs = { C: '♣♧', D: '♦♢', H: '♥♡', S: '♠♤' }[suit];
  const parts = [
    rank === 'T' ? pick('T', '10', '0') : rank === 'A' ? pick('A', '1') : rank,
    pick(suit, ...signs, `${signs[0]}\ufe0f`),
  ].map((part) => pick(part, part.toLowerCase()));
  return pick(parts.join(''), parts.toReversed().join(''));
}

const spellLine = (cards, pick) =>
  cards.map((card) => spellCard(card, pick) + pick(' ', '   ', '\t', ',', ', ', ';', '\u3000')).join('');

const spellText = (lines, pick) =>
  pick('', '\ufeff', 'My game\n', '# a comment\n') + lines.join(pick('\n', '\r\n', '\r'));

function assertWellFormed(text, layout, rules = STANDARD) {
  const reading = readBoard(text, layout, rules);
  if (reading.problems) {
    assert.ok(reading.problems.length > 0 && reading.problems.length <= 11);
    for (const problem of reading.problems) assert.match(words.tell(problem), /^.{10,300}\.$/s);
    const lines = text.split(/\r\n|[\n-\r\x85\u2028\u2029]/);
    for (const { line, column, length } of reading.spans) {
      assert.ok(column > 0 && length >= 0 && column + length - 1 <= lines[line - 1].length, text);
    }
    assert.equal(new Set(cardsOf(reading.partial)).size, cardsOf(reading.partial).length);
    return;
  }
  assert.ok(reading.doubt || reading.readings.length === 1);
  assert.equal(new Set(reading.readings.map(({ id }) => id)).size, reading.readings.length);
  for (const { position } of reading.readings) {
    assert.equal(cardsOf(position).length, 52);
    assert.equal(new Set(cardsOf(position)).size, 52);
    assert.deepEqual(readBoard(formatBoard(position), 'cascades', position.rules).position, position);
  }
}

test('what we write reads back, and is never ambiguous', () => {
  holds([anyPosition], (position) => {
    const reading = readBoard(formatBoard(position), undefined, position.rules);
    assert.deepEqual([reading.position, reading.doubt], [position, undefined]);
  });
});

test('any mixture of spellings reads as the same position', () => {
  holds([anyPosition, pickers], (position, pick) => {
    const lines = cascadesIn(position).map((cards, index) => {
      const label = pick(cards.length ? '' : ':', ': ', `${index + 1}:`, `Cascade ${index + 1}: `);
      return label + spellLine(cards, pick);
    });
    const text = spellText([...headersOf(position), ...lines], pick);
    assert.deepEqual(readBoard(text, 'cascades', position.rules).position, position, text);
  });
});

test('a fresh deal in rows reads in any mixture of spellings', () => {
  holds([dealNumbers, anyRules, pickers], (number, rules, pick) => {
    const position = deal(number, rules);
    const rows = rowsOf(position).map((row) =>
      spellLine(
        row.filter((card) => card !== undefined),
        pick,
      ),
    );
    const text = spellText([...(rules.dealtToCells.length ? headersOf(position) : []), ...rows], pick);
    assert.deepEqual(readBoard(text, undefined, rules).position, position, text);
  });
});

const GRIDS = {
  spaces: (row) => row.map((name) => name.padEnd(2)).join(' '),
  dashes: (row) => row.map((name) => name || '-').join(' '),
  tabs: (row) => row.join('\t'),
  commas: (row) => row.join(','),
};

/** Without a layout, a text gives its position, or admits to a guess, or is refused. */
function assertNeverWrong(text, position) {
  const reading = readBoard(text, undefined, position.rules);
  if (reading.position && !reading.doubt) assert.deepEqual(reading.position, position, text);
}

test('rows with gaps read as on screen', () => {
  holds(
    [anyPosition, fc.constantFrom(...Object.values(GRIDS)), fc.constantFrom('', '\n')],
    (position, writeRow, end) => {
      const rows = rowsOf(position).map((row) =>
        row.map((card) => (card === undefined ? '' : formatCard(card))),
      );
      const text = [...headersOf(position), ...rows.map(writeRow)].join('\n') + end;
      assert.deepEqual(readBoard(text, 'rows', position.rules).position, position, text);
      assertNeverWrong(text, position);
    },
    250,
  );
});

test('rows with their gaps closed up never pass for another position', () => {
  holds(
    [anyPosition, fc.constantFrom('', '\n')],
    (position, end) => {
      const rows = rowsOf(position).map((row) =>
        row.flatMap((card) => (card === undefined ? [] : formatCard(card))),
      );
      assertNeverWrong(
        [...headersOf(position), ...rows.map((row) => row.join(' '))].join('\n') + end,
        position,
      );
    },
    25,
  );
});

test('cascades without labels read with blank lines for the empty ones', () => {
  holds(
    [anyPosition, fc.constantFrom('', '\n')],
    (position, end) => {
      const text = formatBoard(position).replace(/^: ?/gm, '') + end;
      assert.deepEqual(readBoard(text, 'cascades', position.rules).position, position, text);
      assertNeverWrong(text, position);
    },
    250,
  );
});

test('a board with one card changed or dropped is refused, naming that card', () => {
  holds([anyPosition, fc.nat(), fc.constantFrom('', '9X', 'KC', '2H')], (position, index, replacement) => {
    const names = position.piles.slice(0, FIRST_FOUNDATION).flat().map(formatCard);
    const name = names[index % names.length];
    fc.pre(names.length > 1 && name !== replacement);
    const { problems } = readBoard(
      formatBoard(position).replace(name, replacement),
      undefined,
      position.rules,
    );
    assert.deepEqual(problems.find(({ key }) => key === 'boardMissing').cards, [name]);
  });
});

test('damaged or random text gives a whole deck or sentences', () => {
  const scraps = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom(
      '',
      '\n',
      ':',
      '#',
      '-',
      '\t',
      '0',
      '9:',
      'FC:',
      'Founds:',
      'H-K',
      'KC',
      '3.',
      'Home ',
      '-- --',
      '[',
      ']',
      '{',
      '|',
      'Row 2',
      '\nCells\n',
      '1 2 3 4 5 6 7 8\n',
    ),
  );
  const layouts = fc.constantFrom(undefined, 'cascades', 'rows');
  holds(
    [positions, fc.boolean(), damage(scraps), layouts],
    (position, labelled, spoil, layout) => {
      const text = spoil(formatBoard(position).replace(/^:/gm, labelled ? ':' : ''));
      assertWellFormed(text, layout, position.rules);
    },
    500,
  );
  holds([fc.array(scraps, { size: 'medium' }), layouts], (parts, layout) => {
    assertWellFormed(parts.join(''), layout);
  });
});

test('a damaged board in any layout gives a whole deck or sentences', () => {
  const scraps = fc.constantFrom(
    '',
    ' ',
    '\n',
    '\n\n',
    '\t',
    '|',
    '-',
    ':',
    '[',
    '3:',
    'Cells',
    'Home',
    'AH',
  );
  holds([anyPosition, fc.nat(), damage(scraps)], (position, seed, spoil) => {
    assertWellFormed(spoil(writeBoard(position, chooseStyle(picker(seed)))), undefined, position.rules);
  });
});

slowTest('the longest repetitive texts give a short answer', () => {
  for (const unit of [
    ' ',
    '\n',
    ',',
    ':',
    ':\n',
    '-\n',
    'x\n',
    'KC ',
    '1',
    '#',
    'FC:\nx\n',
    'Founds: H-K\n',
  ]) {
    assertWellFormed(`${formatBoard(deal(1))}\n${unit.repeat(63_000 / unit.length)}`);
  }
});

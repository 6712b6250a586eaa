import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { formatBoard } from '../../../src/engine/rules/text/board-writer.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { playLine } from '../../../src/engine/rules/step.js';
import { RUN_LIMIT, TALL_CASCADE } from '../../support/positions.js';

const PLAIN = `JD KD 2S 4C 3S 6D 6S
2D KC KS 5C TD 8S 9C
9H 9S 9D TS 4S 8D 2H
JC 5S QD QH TH QS 6H
5D AD JS 4H 8H 6C
7H QC AS AC 2C 3D
7C KH AH 4D JH 8C
5H 3H 3C 7S 7D TC`;

const ROWS = `JD 2D 9H JC 5D 7H 7C 5H
KD KC 9S 5S AD QC KH 3H
2S KS 9D QD JS AS AH 3C
4C 5C TS QH 4H AC 4D 7S
3S TD 4S TH 8H 2C JH 7D
6D 8S 8D QS 6C 3D 8C TC
6S 9C 2H 6H`;

const eachLine = (text, change) => text.split('\n').map(change).join('\n');
const suits = (text, signs) => text.replace(/[CDHS]/g, (suit) => signs['CDHS'.indexOf(suit)]);
const dealOneAfter = (...moves) => playLine(deal(1), moves).steps.at(-1).position;
const gist = (text, asked) => {
  const { position, layout, doubt } = readBoard(text, asked);
  return { position, layout, ambiguous: !!doubt };
};
const problems = (text, layout) => readBoard(text, layout).problems;

const SPELLINGS = {
  'as it is': (text) => text,
  'lower case': (text) => text.toLowerCase(),
  '10 for ten': (text) => text.replaceAll('T', '10'),
  '0 for ten and 1 for ace': (text) => text.replaceAll('T', '0').replaceAll('A', '1'),
  'suit first': (text) => text.replace(/(\w)(\w)/g, '$2$1').replaceAll('T', '10'),
  'filled suits': (text) => suits(text, '♣♦♥♠'),
  'hollow suits': (text) => suits(text, '♧♢♡♤'),
  'emoji suits': (text) => suits(text, ['♣\ufe0f', '♦\ufe0f', '❤\ufe0f', '♠\ufe0f']),
  'full width': (text) => text.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'zero-width spaces': (text) => text.replaceAll(' ', '\u200b'),
  'wide spaces': (text) => text.replaceAll(' ', '    ').replaceAll('T', '10'),
  'tabs and an empty first column': (text) => eachLine(text, (line) => `\t${line.replaceAll(' ', '\t')}`),
  'quoted with semicolons': (text) => text.replace(/\w+/g, '"$&"').replaceAll(' ', ';'),
  'a Windows file': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n\r\n`,
  'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  'indented after the first line': (text) => text.replaceAll('\n', '\n      '),
  'a title that spells a card': (text) => `FreeCell: game #1\nas dealt by Windows\n\n${text}\n\n`,
  'a numbered list': (text) => eachLine(text, (line, index) => `${index + 1}. ${line}`),
  'a ruler': (text) => `-- -- -- -- -- -- -- --\n${text}`,
  'a Markdown table': (text) =>
    `|1|2|3|4|5|6|7|8|\n${'|---'.repeat(8)}|\n${eachLine(text, (line) => `|${line.replaceAll(' ', '|')}|`)}`,
  'a closing line': (text) => `${text}\n\n====\nSent from my phone`,
  'one line': (text) => text.replaceAll('\n', ' '),
  comments: (text) => eachLine(text, (line) => `# KC next\n${line} # not 9X`),
  'a code fence': (text) => `\`\`\`text\n${text}\n\`\`\``,
  'a terminal’s colours': (text) => text.replace(/\w[DH]/g, '\x1b[1;31m$&\x1b[0m'),
  'empty headers': (text) => `Free cells: - - - -\nFoundations: S-0 H-0\n${text}`,
};

for (const [name, spell] of Object.entries(SPELLINGS)) {
  test(`reads a deal by cascades and by rows: ${name}`, () => {
    assert.deepEqual(gist(spell(PLAIN)), { position: deal(1), layout: 'cascades', ambiguous: false });
    assert.deepEqual(gist(spell(ROWS)), { position: deal(1), layout: 'rows', ambiguous: false });
  });
}

test('numbered cascades go where their numbers say', () => {
  const lines = PLAIN.split('\n').map((line, index) => `Cascade ${index + 1}: ${line}`);
  assert.deepEqual(readBoard(lines.reverse().join('\n')).position, deal(1));
  assert.deepEqual(problems(lines.join('\n').replace('8:', '7:')), [
    { key: 'boardNumbering', line: 2, allowed: 8 },
  ]);
});

test('what we write reads back the same', () => {
  for (const text of [RUN_LIMIT, TALL_CASCADE]) assert.equal(formatBoard(readBoard(text).position), text);
});

test('foundations are read in any order and spelling, above or below', () => {
  const body = PLAIN.replace(' AS AC 2C 3D', '');
  for (const homes of ['Founds: S-A C-2', 'foundations: 2♣, 1♠, -, -', 'Foundations: ♥-0 c2 S–1 D0']) {
    assert.deepEqual(readBoard(`${homes}\nFC: 3D\n${body}`).position, dealOneAfter('6a', '6b'), homes);
    assert.deepEqual(readBoard(`${body}\n\nFC: 3D\n${homes}`).position, dealOneAfter('6a', '6b'), homes);
  }
});

test('rows keep their gaps', () => {
  const rows = ROWS.replace('6S', '  ').replace('2H', '  ');
  const dashes = ROWS.replace('6S', '-').replace('2H', '-');
  for (const text of [rows, dashes, dashes.replaceAll(' ', '\t').replaceAll('-', '')]) {
    const expected = { position: dealOneAfter('1a', '3b'), layout: 'rows', ambiguous: false };
    assert.deepEqual(gist(`FC: 6S 2H\n\n${text}\n`), expected);
  }
});

test('a row with a card under a gap, or a gap of unclear width, is refused', () => {
  assert.deepEqual(problems(`FC: 6D\n${ROWS.replace('6D', '-')}`), [
    { key: 'boardRow', line: 8, allowed: 8 },
  ]);
  const ragged = ROWS.replaceAll('T', '10').replace('6S 9C', '6S       ');
  assert.deepEqual(problems(`FC: 9C\n${ragged}`), [{ key: 'boardRow', line: 8, allowed: 8 }]);
});

test('text that could be either layout says so, and follows the caller', () => {
  const text = `FC: 6H\n${PLAIN.replace(' 6H', '')}`;
  const asCascades = { position: dealOneAfter('4a'), layout: 'cascades', ambiguous: true };
  assert.deepEqual(gist(text), asCascades);
  assert.deepEqual(gist(text, 'cascades'), { ...asCascades, ambiguous: false });
  const { position, ...rest } = gist(text, 'rows');
  assert.deepEqual(rest, { layout: 'rows', ambiguous: false });
  assert.match(formatBoard(position), /^: JD 2D 9H JC 5D 7H 7C 5H$/m);
});

test('labels and the shape of a fresh deal overrule the caller', () => {
  assert.deepEqual(readBoard(PLAIN, 'rows').position, deal(1));
  assert.deepEqual(readBoard(ROWS, 'cascades').position, deal(1));
  assert.equal(formatBoard(readBoard(RUN_LIMIT, 'rows').position), RUN_LIMIT);
});

test('a blank line is an empty cascade only where its place is certain', () => {
  const [homes, cells, ...lines] = RUN_LIMIT.replace(/^: ?/gm, '').trim().split('\n');
  const read = (...body) => readBoard([homes, cells, ...body].join('\n'), 'cascades');
  const emptyAt = (...body) => read(...body).position.piles.findIndex((cards) => !cards.length);
  assert.equal(emptyAt('', ...lines), 0);
  assert.equal(emptyAt('', lines[0], '', ...lines.slice(1), '', ''), 1);
  assert.equal(emptyAt(...lines, '', ''), 7);
  assert.deepEqual(read(...lines).problems, [{ key: 'boardCascades', number: 7, allowed: 8 }]);
  assert.deepEqual(read('', ...lines, '', '').problems, [{ key: 'boardCascades', number: 7, allowed: 8 }]);
});

test('doubled, missing and unreadable cards are named with their lines', () => {
  assert.deepEqual(problems(`Title\n\n${PLAIN.replace('KH', 'KC')}`), [
    { key: 'boardDoubled', text: 'KC', line: 4, again: 9 },
    { key: 'boardMissing', cards: ['KH'] },
  ]);
  assert.deepEqual(problems(PLAIN.replace(' TC', '')), [
    { key: 'boardMissing', cards: ['TC'] },
    { key: 'boardShortLine', line: 8 },
  ]);
  assert.deepEqual(problems(PLAIN.replace('JD', 'JX')), [
    { key: 'boardUnreadable', text: 'JX', line: 1 },
    { key: 'boardMissing', cards: ['JD'] },
  ]);
  assert.deepEqual(problems(`Founds: S-A\n${PLAIN}`), [
    { key: 'boardDoubled', text: 'AS', line: 1, again: 7 },
  ]);
});

test('a missing ace is not assumed to be home', () => {
  assert.deepEqual(problems(PLAIN.replace(' AS', ''))[0], { key: 'boardMissing', cards: ['AS'] });
});

test('a fifth free cell and a ninth cascade are refused', () => {
  const short = PLAIN.replace(' TC', '');
  assert.deepEqual(problems(`FC: - - - - TC\n${short}`), [
    { key: 'boardCells', line: 1, number: 5, allowed: 4 },
  ]);
  assert.deepEqual(problems(`TC\n${short}`), [{ key: 'boardCascades', number: 9, allowed: 8 }]);
});

test('text without cards is refused', () => {
  for (const text of ['', ' \n', 'hello there']) assert.deepEqual(problems(text), [{ key: 'boardEmpty' }]);
});

test('the limit is 64 kB', () => {
  assert.deepEqual(readBoard(PLAIN.padEnd(64_000)).position, deal(1));
  assert.deepEqual(problems(PLAIN.padEnd(64_001)), [{ key: 'boardTooLong' }]);
  assert.deepEqual(problems('♠'.repeat(22_000)), [{ key: 'boardTooLong' }]);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, findDeal, formatBoard, parseBoard, replay } from '../../../src/engine.js';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { readCard } from '../../../src/engine/readers/card-text.js';
import { words } from '../../../src/host/engine/checks.js';
import { formatBoard as write } from '../../../src/engine/rules/text/board-writer.js';

const nameOf = (card) => words.card(readCard(card));
const boardAfter = (number, moves, rules) => formatBoard(replay(deal(number, rules), moves).position);
const read = (text, options) => formatBoard(parseBoard(text, options));
const refuses = (text, options, message) =>
  assert.throws(() => parseBoard(text, options), { name: 'BoardError', message });

const headersOf = (board) => board.split('\n').slice(0, 2);
const cascadesOf = (board) =>
  board
    .split('\n')
    .slice(2)
    .map((line) => line.split(' ').slice(1));
function rowsOf(board) {
  const cascades = cascadesOf(board);
  const depth = Math.max(...cascades.map((cards) => cards.length));
  return Array.from({ length: depth }, (_, row) => cascades.map((cards) => cards[row] ?? ''));
}
const spaced = (board) =>
  rowsOf(board)
    .map((row) =>
      row
        .map((card) => card.padEnd(2))
        .join(' ')
        .trimEnd(),
    )
    .join('\n');
const closedUp = (board) =>
  [...headersOf(board), ...rowsOf(board).map((row) => row.filter(Boolean).join(' '))].join('\n');
/** No deal has this board's cards. */
const redSuitsSwapped = (board) => board.replace(/(?<=\w)[DH]\b/g, (suit) => (suit === 'D' ? 'H' : 'D'));

test('labels are read as people type them', () => {
  const board = boardAfter(1, '6a 6b');
  const labels = [
    (n) => `Col ${n}:`,
    (n) => `${n})`,
    (n) => `pile ${n}`,
    (n) => `Stack ${n - 1}:`,
    (n) => `${n}\t`,
  ];
  for (const head of [
    'Free cell 3D\nHome: AC 2C AS',
    'Foundation 2C AS\nCells: 3D empty',
    'Reserve: 3D _\nHomes AS 2C',
  ]) {
    for (const label of labels) {
      const lines = cascadesOf(board).map((cards, index) => `${label(index + 1)} ${cards.join(' ')}`);
      assert.equal(read([head, ...lines].join('\n')), board, head + label(1));
    }
  }
});

test('a top row without labels is the cells, then the foundations', () => {
  const board = boardAfter(1, '6a 6b');
  for (const top of ['3D -- -- -- 2C AS -- --\n', '3D - - - | AS - - 2C', '3D _ _ _ H-0 C-2 D-0 S-A']) {
    assert.equal(read(`${top}\n${spaced(board)}`), board, top);
  }
});

test('a first line that could be a cascade or the top row is not guessed at', () => {
  const lines = cascadesOf(boardAfter(1, '')).map((cards) => cards.filter((card) => card[0] !== 'A'));
  const top = [...lines[0].splice(3), 'AC', 'AD', 'AH', 'AS'];
  lines[1].push(...lines.shift());
  const text = [top, ...lines].map((cards) => cards.join(' ')).join('\n') + '\n';
  refuses(text, {}, /^Line 1 could be the free cells and foundations/);
  assert.deepEqual(
    readBoard(text).readings.map(({ id }) => id),
    ['cascades-1', 'cascades-line-taken-1'],
  );
});

test('a line with cards on it is never dropped as a title', () => {
  const board = boardAfter(1, '');
  for (const title of [
    'I have put the 6S in a cell',
    'Gone home already: Ah Ad',
    'waiting in the cells 6s',
  ]) {
    refuses(`${title}\n${board}`, {}, /on line 1 is not a card/);
    refuses(`${board}\n${title}`, {}, /on line 11 is not a card/);
  }
});

test('a deck on one line is in the order dealt, if a deal bears that out or the caller says so', () => {
  const deck = rowsOf(boardAfter(617, '')).flat().join(' ');
  for (const variant of ['freecell', 'eight-off', 'seahaven']) {
    assert.equal(read(deck, { variant }), boardAfter(617, '', { variant }));
  }
  refuses(redSuitsSwapped(deck), {}, /could be cascades or rows/);
  assert.equal(read(redSuitsSwapped(deck), { layout: 'rows' }), redSuitsSwapped(boardAfter(617, '')));
});

test('short rows are taken as they stand where their deal bears them out', () => {
  const board = boardAfter(617, '8a');
  for (const end of ['', '\n']) assert.equal(read(closedUp(board) + end), board);
});

test('closed-up rows of no known deal need the caller’s word', () => {
  const board = redSuitsSwapped(boardAfter(617, '8a'));
  refuses(closedUp(board), {}, /^Line 8 is short/);
  assert.equal(read(closedUp(board), { layout: 'rows' }), board);
});

test('closed-up rows that their deal contradicts are refused, and the deal’s reading is offered first', () => {
  const board = boardAfter(1941, '1a 1b 15');
  for (const layout of [undefined, 'rows']) refuses(closedUp(board), { layout }, /^Line 6 is short.*gap\.$/);
  const { doubt, readings } = readBoard(closedUp(board));
  assert.equal(doubt.key, 'boardGaps');
  assert.deepEqual(
    readings.map(({ position, dealNumber }) => [write(position) === board, dealNumber]),
    [
      [true, 1941],
      [false, undefined],
    ],
  );
});

test('a board that does not fit its rules is told what they allow', () => {
  const seahaven = boardAfter(1, '', { variant: 'seahaven' });
  assert.equal(findDeal(parseBoard(seahaven, { variant: 'seahaven' })), 1);
  for (const text of [seahaven, seahaven.replaceAll('\n: ', '\n')])
    refuses(text, {}, /needs 8 cascades.* has 10\./);
  refuses(boardAfter(1, ''), { variant: 'seahaven' }, /needs 10 cascades.* has 8\./);
  refuses(boardAfter(1, '', { variant: 'eight-off' }), {}, 'Line 2 uses free cell 7, but this game has 4.');
  refuses(boardAfter(1, '1a'), { cells: 0 }, 'Line 2 uses free cell 1, but this game has 0.');
  assert.throws(() => parseBoard(seahaven, { variant: 'spider' }), {
    name: 'RangeError',
    message: /spider.*seahaven/,
  });
});

/** Deal 1 after 21 moves: four cells taken, and the last cascade empty. */
const LATE = boardAfter(1, '4a 7b 74 7c 47 24 34 87 82 84 63 63 12 14 8h 8h 1d 1h 61 56 86');
const HOME = '3H 4C 2S';
const CELLS = '6H 8C 4D 3S';
const eachCascade = (write, between = '\n') =>
  cascadesOf(LATE)
    .map((cards, index) => write(cards, index + 1))
    .join(between);
const LINES = eachCascade((cards) => cards.join(' ') || '-');
const LABELS = `Cells: ${CELLS}\nHome: ${HOME}`;
const table = (write) => rowsOf(LATE).map(write).join('\n');

const LAYOUTS = {
  'cards under their label': `Home: ${HOME}\nFree cells:\n${CELLS}\n\n${LINES}`,
  'labels on one line, below': `${LINES}\n\nFree cells: ${CELLS}  Foundations: ${HOME}`,
  'labels after their cards': `${CELLS} (free cells)\n${HOME} (home)\n${LINES}`,
  'Markdown headings and bullets': `## Free cells\n${CELLS}\n\n**Foundations:** ${HOME}\n\n## Columns\n${eachCascade((cards, number) => `- Column #${number}: ${cards.join(', ')}`)}`,
  'a dash for a colon': `Cells - ${CELLS}\nHome - ${HOME}\n${eachCascade((cards, number) => `Col ${number} - ${cards.join(' ')}`)}`,
  'suits by name, and cells by number': `Foundations: Hearts: 3, Clubs: 4, Spades: 2, Diamonds: -\nCell 2: 8C\nCell 1: 6H\nCell 3: 4D\nCell 4: 3S\n${LINES}`,
  'all on one line': `Cells: ${CELLS} Home: ${HOME} ${eachCascade((cards, number) => `${number}: ${cards.join(' ')}`, ' ')}`,
  'one card a line': `${LABELS}\n${eachCascade((cards, number) => [`Column ${number}`, ...cards].join('\n'))}`,
  'numbered rows': `${LABELS}\n${table((row, index) => `${index + 1}: ${row.map((card) => card || '--').join(' ')}`)}`,
  'cards in brackets': `${LABELS}\n${table((row) => row.map((card) => `[${card || '  '}]`).join(' '))}`,
  'rows kept in line by spaces': `${LABELS}\n\n${spaced(LATE)}`,
  'lettered cascades': `${LABELS}\n${eachCascade((cards, number) => `${' ABCDEFGH'[number]}: ${cards.join(' ')}`)}`,
  'cards joined by dashes': `${LABELS}\n${eachCascade((cards, number) => `${number}. ${cards.join(' - ')}`)}`,
  'numbers that stop before the empty cascade': `${eachCascade((cards, number) => (cards.length ? `${number}: ${cards.join(' ')}\n` : ''), '')}${LABELS}`,
  'our table, as it tells a screen reader of its piles': `Free cell 1, 6 of hearts\nFree cell 2, 8 of clubs\nFree cell 3, 4 of diamonds\nFree cell 4, 3 of spades
Clubs foundation, 4 of clubs\nDiamonds foundation, empty\nHearts foundation, 3 of hearts\nSpades foundation, 2 of spades
${eachCascade((cards, number) => (cards.length ? `Cascade ${number}, buried card first: ${cards.map(nameOf).join(', ')}` : ''))}`,
  'cards run together': `${LABELS}\n${eachCascade((cards) => `: ${cards.join('')}`)}`,
  'a Markdown table filled out with ---': `${LABELS}\n${eachCascade((cards) => `|${Array.from({ length: 12 }, (_, depth) => cards[depth] ?? '---').join('|')}|`)}`,
  'foundations written out, a suit a line': `Cells: ${CELLS}\nHome:\nHearts: AH 2H 3H\nClubs: AC 2C 3C 4C\nDiamonds: -\nSpades: AS 2S\n${LINES}`,
  'a suit, a space and a rank': `Cells: ${CELLS}\nHome: ♥ 3  ♣ 4  ♦ -  ♠ 2\n${LINES}`,
  'a small table for each kind of place': `Cells:\n|1|2|3|4|\n|---|---|---|---|\n|6H|8C|4D|3S|\n\nHome:\n|♥|♣|♦|♠|\n|---|---|---|---|\n|3H|4C||2S|\n\n${LINES}`,
  'cells and foundations in columns of their own': `1,2,3,4,5,6,7,8,Cells,Home\n${table((row, depth) => [...row, CELLS.split(' ')[depth], HOME.split(' ')[depth]].join())}`,
  'a sheet wider than the cascades': `${LABELS}\n${table((row) => `${row.join()},,`)}`,
  'numbered rows between tabs': `${LABELS}\n${table((row, depth) => [depth + 1, ...row.slice(0, -1)].join('\t'))}`,
  'JSON with a string for each cascade': JSON.stringify({
    cells: CELLS,
    home: HOME,
    cascades: cascadesOf(LATE).map((cards) => cards.join(' ')),
  }),
  JSON: JSON.stringify(
    { cells: CELLS.split(' '), foundations: { H: 3, C: 4, D: 0, S: 2 }, cascades: cascadesOf(LATE) },
    null,
    2,
  ),
};

for (const [name, text] of Object.entries(LAYOUTS)) {
  test(`reads a game in play: ${name}`, () => assert.equal(read(text), LATE));
}

test('cells without a label are not taken for a cascade where the empty one is left out', () => {
  const seven = LINES.slice(0, -2);
  refuses(`Home: ${HOME}\n${CELLS}\n\n${seven}`, {}, /^Line 2 could be the free cells/);
  refuses(`Home: ${HOME}\nCells:\n${CELLS}\n${seven}`, {}, /^Line 3 may belong to the label above it/);
});

test('a line that may be the rest of the one above is asked about, with both meanings', () => {
  const cascades = cascadesOf(LATE).filter((cards) => cards.length);
  const longest = cascades.reduce((one, other) => (other.length > one.length ? other : one));
  const lines = cascades.map((cards) => `: ${cards.join(' ')}`).join('\n');
  const text = `${LABELS}\n${lines.replace(longest.at(-1), '\n  $&')}`;
  refuses(text, {}, /^Line \d+ may be the rest of the line above\./);
  const [joined, apart] = readBoard(text).readings.map(({ position }) => write(position));
  assert.equal(joined, LATE);
  assert.ok(apart.includes(`\n: ${longest.at(-1)}\n`), apart);
});

test('a wrapped line belongs to the line above it, even if its first card is doubled', () => {
  const text = boardAfter(1, '').replace(': 2D KC KS 5C TD 8S 9C', '  JD');
  refuses(text, {}, /^JD is on line 3 and again on line 4\./);
  refuses('8: JD KD 2S 4C 3S 6D 6S\n5H', {}, /^Only part of the board is here/);
});

test('any punctuation marks a gap, but a question mark only while no card is missing', () => {
  const marked = (mark) => `${LABELS}\n${table((row) => row.map((card) => card || mark).join(' '))}`;
  for (const mark of ['?', '##', '%%']) assert.equal(read(marked(mark)), LATE, mark);
  refuses(marked('?').replace('JD', '?'), {}, '“?” on line 3 is not a card. Missing: JD.');
  assert.equal(read(`## JD is stuck\n${LATE} ## not KC`), LATE);
});

test('cascades that may run backwards are asked about', () => {
  const backwards = `${LABELS}\n${eachCascade((cards) => `: ${cards.toReversed().join(' ')}`)}`;
  for (const remark of ['Exposed card first:', 'The leftmost card is the playable one.']) {
    for (const text of [`${remark}\n${backwards}`, `${backwards}\n${remark}`]) {
      refuses(text, { layout: 'cascades' }, /^Line \d+ may mean that the cascades run backwards/);
      assert.equal(write(readBoard(text).position), LATE);
    }
  }
  refuses(`Top to bottom\n${backwards}`, {}, /^The cascades seem to run backwards/);
  assert.equal(read(`Top to bottom\n${LATE}`), LATE);
});

test('a column of unlabelled cells is not taken for the empty cascade', () => {
  const rows = table((row, depth) =>
    [...row, '', CELLS.split(' ')[depth] ?? ''].map((card) => card.padEnd(3)).join(''),
  );
  refuses(`Home: ${HOME}\n${rows}`, {}, /line 2 do not line up/);
  const sheet = table((row, depth) => [...row, CELLS.split(' ')[depth]].join());
  refuses(`Home: ${HOME}\n1,2,3,4,5,6,7,8,Spare\n${sheet}`, {}, /line 3 do not line up/);
});

test('an empty field after Freecell Solver’s label is an empty cell', () => {
  const board = boardAfter(1, '1b 2d');
  assert.equal(read(board.replace(/Freecells.*/, 'Freecells:\t\t6S\t\t9C')), board);
});

test('the last cascade is not taken for the cells from under its heading', () => {
  refuses('KC TD KH KS\n\nCascades\nJD KD QD', {}, /needs 8 cascades/);
});

test('room after a row’s number is not taken for an empty cascade', () => {
  const rows = spaced(LATE)
    .split('\n')
    .map((row, depth) => `Row ${depth + 1}:`.padEnd(11) + row);
  const { doubt, readings } = readBoard([LABELS, ...rows].join('\n'));
  assert.equal(doubt.key, 'boardGaps');
  assert.ok(readings.some(({ position }) => write(position) === LATE));
});

test('each cause gets one sentence, and all its places are marked', () => {
  const text = `${LABELS}\n${table((row) => row.map((card) => card || 'zz').join(' '))}`;
  refuses(text, {}, '“zz” on line 3 is not a card: write “-” for a gap, or take it out.');
  assert.equal(readBoard(text).spans.length, text.split('zz').length - 1);
  refuses(`${LINES}\n${LINES}\n${LABELS}`, {}, 'JD is on line 1 and again on line 9.');
  refuses(LATE.replace('JD', 'JD my king'), {}, /^“my” on line 3 [^.]*\.$/);
  refuses('JD KD 2S', {}, 'Only part of the board is here: 49 of the 52 cards are missing.');
});

test('moves are not taken for a damaged board', () => {
  for (const text of [
    '6a 6b 1b 7c 76 86',
    '3D to a free cell\nJH on QC',
    'Move a card from stack 5 to freecell 0',
  ]) {
    refuses(text, {}, 'This is a list of moves, not a board.');
  }
});

test('a problem is marked where it was typed', () => {
  const text = boardAfter(1, '').replace('JD KD', 'J♦\ufe0f\u200b９Ｘ').replace('KH', 'K♣\ufe0f');
  const lines = text.split('\n');
  const marked = readBoard(text).spans.map(({ line, column, length }) => [
    line,
    lines[line - 1].slice(column - 1, column - 1 + length),
  ]);
  assert.deepEqual(marked, [
    [3, '９Ｘ'],
    [4, 'KC'],
    [9, 'K♣\ufe0f'],
  ]);
});

test('a board with cards missing gives those that it has, and reads back the same', () => {
  const text = 'Foundations: H-2 C-0 D-0 S-0\nFreecells: - 9C - -\n: JD KD\n:\n: 5S\n:\n:\n:\n:\n:';
  assert.equal(write(readBoard(text).partial), text);
  assert.equal(write(readBoard('Home 2H\nFC: - 9C\n3: 5S AH\n1: JD zz KD').partial), text);
  const rows = spaced(boardAfter(1, '')).split('\n').slice(0, 2).join('\n');
  assert.deepEqual(cascadesOf(write(readBoard(rows).partial))[0], ['JD', 'KD']);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, findDeal, formatBoard, parseBoard, replay } from '../../src/engine.js';
import { readBoard } from '../../src/readers/board-reader.js';
import { formatBoard as write } from '../../src/rules/text/board-writer.js';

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
    ['cascades', 'cascades-under-top-row'],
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
  const { ambiguous, readings } = readBoard(closedUp(board));
  assert.equal(ambiguous, true);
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

test('a problem is marked where it was typed', () => {
  const text = boardAfter(1, '').replace('JD KD', 'J♦\ufe0f\u200b９Ｘ').replace('KH', 'K♣\ufe0f');
  const lines = text.split('\n');
  const marked = readBoard(text).marks.map(({ problem, line, column, length }) => [
    problem.key,
    line,
    lines[line - 1].slice(column - 1, column - 1 + length),
  ]);
  assert.deepEqual(marked, [
    ['boardUnreadable', 3, '９Ｘ'],
    ['boardDoubled', 4, 'KC'],
    ['boardDoubled', 9, 'K♣\ufe0f'],
  ]);
});

test('a board with cards missing gives those that it has, and reads back the same', () => {
  const text = 'Foundations: H-2 C-0 D-0 S-0\nFreecells: - 9C - -\n: JD KD\n:\n: 5S\n:\n:\n:\n:\n:';
  assert.equal(write(readBoard(text).partial), text);
  assert.equal(write(readBoard('Home 2H\nFC: - 9C\n3: 5S AH\n1: JD xx KD').partial), text);
  const rows = spaced(boardAfter(1, '')).split('\n').slice(0, 2).join('\n');
  assert.deepEqual(cascadesOf(write(readBoard(rows).partial))[0], ['JD', 'KD']);
});

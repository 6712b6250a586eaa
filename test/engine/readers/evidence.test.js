import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deal, formatBoard, parseBoard, replay } from '../../../src/engine.js';
import { candidatesOf } from '../../../src/engine/puzzles/candidates.js';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { deal as dealOf } from '../../../src/engine/rules/deal.js';
import { STANDARD } from '../../../src/engine/rules/rules.js';
import { playLine } from '../../../src/engine/rules/step.js';
import { formatBoard as write } from '../../../src/engine/rules/text/board-writer.js';
import { FAMILY } from '../rules/arbitraries.js';
import { isAskedForItsCards, MISHAPS, outcomeOf, playedPositions, RIGHT, unnumbered } from './mishaps.js';

const LINE = '4a 7b 74 7c 47 24 34 87 82 84 63 63 12 14 8h 8h 1d 1h 61 56 86'.split(' ');
const after = (count) => playLine(dealOf(1), LINE.slice(0, count)).steps.at(-1)?.position ?? dealOf(1);
const backwards = MISHAPS['cascades backwards'];
const refuses = (text, options, message) =>
  assert.throws(() => parseBoard(text, options), { name: 'BoardError', message });

for (const [name, position, mishap, key] of [
  ['a numbered deal, backwards', after(0), 'cascades backwards', 'boardUpwards'],
  ['two moves into a numbered deal, backwards', after(2), 'cascades backwards', 'boardUpwards'],
  [
    'a numbered deal whose first rows are broken, backwards',
    playLine(dealOf(1258), ['75', '67', '6a', '6b', '83']).steps.at(-1).position,
    'cascades backwards',
    'boardUpwards',
  ],
  ['runs that go upwards', unnumbered(after(21)), 'cascades backwards', 'boardUpwards'],
  ['rows after colons', after(10), 'rows after colons, with marks', 'boardGapInCascade'],
  [
    'rows after colons, kept in line by spaces',
    after(10),
    'rows after colons, with spaces',
    'boardGapInCascade',
  ],
  ['a last row that lost its indent', after(10), 'rows that lost their indents', 'boardGaps'],
  ['the same of no numbered deal', unnumbered(after(10)), 'rows that lost their indents', 'boardGaps'],
]) {
  test(`asks, and offers the position that is meant first: ${name}`, () => {
    const text = MISHAPS[mishap](position);
    const read = readBoard(text);
    assert.deepEqual([read.doubt?.key, write(read.position)], [key, write(position)]);
    refuses(text, {}, /./);
  });
}

test('the layout, a remark or the caller’s word takes backward cascades as they are written', () => {
  const text = backwards(after(21));
  refuses(text, {}, /^The cascades seem to run backwards.* Or give the layout “cascades”\.$/);
  assert.equal(formatBoard(parseBoard(text, { layout: 'cascades' })), text);
  assert.equal(formatBoard(parseBoard(`Buried card first\n${text}`)), text);
  const { position, doubt } = readBoard(text, undefined, STANDARD, { order: true });
  assert.deepEqual([write(position), doubt], [text, undefined]);
});

test('a gap inside a named cascade is asked about', () => {
  const text = RIGHT['numbered cascades'](after(2)).replace(/^\d:/gm, 'Column $&');
  refuses(text.replace('JD KD', 'JD -- KD'), {}, /^Line 3 has a gap before a card/);
});

test('of positions from play in every variant, no right one is questioned, and few wrong ones pass', () => {
  const positions = FAMILY.flatMap((rules, index) => playedPositions(index + 2, rules));
  const count = (writer, outcome) =>
    positions.filter((each) => outcomeOf(readBoard(writer(each), undefined, each.rules), each) === outcome)
      .length;
  assert.ok(positions.length > 80);
  for (const [name, writer] of Object.entries(RIGHT))
    assert.deepEqual(
      positions.filter((each) => isAskedForItsCards(writer(each), each.rules)).map(write),
      [],
      name,
    );
  for (const name of ['cascades backwards', 'rows that lost their indents'])
    assert.ok(count(MISHAPS[name], 'wrong') < 0.06 * positions.length, name);
});

test('a puzzle’s board is asked about for its cells, and read once they are given', () => {
  const counts = new Set();
  for (let number = 1; number <= 60; number++) {
    const puzzle = candidatesOf(number).next().value;
    const { cells } = puzzle.rules;
    const text = write(puzzle);
    counts.add(cells);
    refuses(text, {}, new RegExp(`^Line 2 .* free cells is ${cells}, not 4\\. Set the number of cells\\.$`));
    assert.deepEqual(readBoard(`${text.replaceAll('\n', ' \r\n')}\r\n`).position, puzzle);
    assert.equal(formatBoard(parseBoard(text, { cells })), text);
    assert.match(formatBoard(parseBoard(text, { cells: 4 })), /^Freecells:( \S+){4}$/m);
  }
  assert.equal(counts.size, 3);
});

test('empty cells that are merely left out draw no question', () => {
  for (const [moves, cells] of [
    ['', 'Freecells: -'],
    ['', 'Freecells:'],
    ['6a 6b', 'Freecells: 3D'],
  ]) {
    const board = formatBoard(replay(deal(1), moves).position);
    assert.equal(formatBoard(parseBoard(board.replace(/Freecells.*/, cells))), board);
  }
});

test('thousands of lines without a card leave the board and its line numbers as they are', () => {
  const board = formatBoard(deal(1));
  for (const line of ['\n', '-----\n']) {
    const padding = line.repeat(10_000);
    assert.equal(formatBoard(parseBoard(padding + board)), board);
    refuses(padding + board.replace('JD', 'JX'), {}, /^“JX” on line 10,003 /);
  }
});

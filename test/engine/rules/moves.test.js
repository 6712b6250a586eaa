import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readBoard } from '../../../src/engine/readers/board-reader.js';
import { formatCard } from '../../../src/engine/rules/card.js';
import { deal } from '../../../src/engine/rules/deal.js';
import { legalMoves, refuseLift } from '../../../src/engine/rules/move.js';
import { formatMove, parseMove, splitMoves } from '../../../src/engine/rules/text/notation.js';
import { FIRST_CELL, FIRST_FOUNDATION } from '../../../src/engine/rules/pile.js';
import { isWon } from '../../../src/engine/rules/position.js';
import { rulesOf } from '../../../src/engine/rules/rules.js';
import { playLine, positionAfter } from '../../../src/engine/rules/step.js';
import { RUN_LIMIT } from '../../support/positions.js';

const names = (cards) => cards.map(formatCard).join(' ');
const board = (text, rules) => readBoard(text, undefined, rules).position;

function stepsOf(start, moves) {
  const { steps, refusal } = playLine(start, splitMoves(moves));
  assert.equal(refusal, undefined);
  return steps;
}
const after = (start, moves) => stepsOf(start, moves).at(-1).position;

test('an empty cascade doubles the run limit, unless it is the destination', () => {
  const start = board(RUN_LIMIT);
  assert.equal(names(stepsOf(start, '16')[0].cards), 'QS JH TS 9H');
  assert.equal(names(stepsOf(start, '18v2')[0].cards), 'TS 9H');
  assert.deepEqual(parseMove(start, '18v3'), { key: 'noRoom', count: 3, room: 2 });
});

test('without a count, the longest run that fits moves, and the count is written', () => {
  assert.equal(stepsOf(board(RUN_LIMIT), '18')[0].notation, '18v2');
});

test('a count is in hex', () => {
  const start = board(`Founds: C-A D-A H-A S-A
    : KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H
    : KH QS JH TS 9H 8S 7H 6S 5H 4S 3H 2S
    : KC QD JC TD 9C 8D 7C 6D 5C 4D 3C 2D
    : KD QC JD TC 9D 8C 7D 6C 5D 4C 3D 2C
    :\n:\n:\n:`);
  assert.deepEqual(parseMove(start, '15vb'), { from: 0, to: 4, count: 11 });
  assert.equal(stepsOf(start, '15')[0].notation, '15vc');
});

test('safe cards go home after a move, and the position before it still has them', () => {
  const start = deal(1);
  const steps = stepsOf(start, '6a 6b');
  assert.equal(names(steps[1].autoPlayed), 'AC AS 2C');
  const undone = positionAfter(start, steps, 1);
  assert.equal(names(undone.piles[5]), '7H QC AS AC 2C');
  assert.equal(names(undone.piles[FIRST_CELL]), '3D');
});

test('a three stays while a black two could need it, and may still be sent home', () => {
  const start = board(`Founds: H-2 C-A S-A
    : 3H
    : 2C 2S AD 2D 3C 3D 3S 4C 4D 4H 4S KC
    : 5C 5D 5H 5S 6C 6D 6H 6S 7C 7D 7H 7S
    : 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS
    : JC JD JH JS QC QD QH QS KD KH KS
    :\n:\n:`);
  assert.deepEqual(stepsOf(start, '5a')[0].autoPlayed, []);
  assert.equal(names(after(start, '1h').piles[FIRST_FOUNDATION + 2]), 'AH 2H 3H');
});

test('when no card covers a lower one, any move wins', () => {
  const start = board('Founds: C-T D-T H-T S-T\n: KC QC JC\n: KD QD JD\n: KH QH JH\n: KS QS JS\n:\n:\n:\n:');
  assert.equal(isWon(start), false);
  assert.equal(isWon(after(start, '1a')), true);
});

test('nothing comes off a foundation', () => {
  const position = after(deal(1), '6a 6b');
  assert.deepEqual(refuseLift(position, FIRST_FOUNDATION, 1), { key: 'staysHome' });
  assert.deepEqual(parseMove(position, 'hb'), { key: 'staysHome' });
});

test('a card may go from cell to cell', () => {
  assert.equal(names(after(deal(1), '1a ad').piles[FIRST_CELL + 3]), '6S');
});

test('a dead end has no moves, and a lost game may still have some', () => {
  assert.deepEqual(legalMoves(after(deal(1), '1a 2b 3c 4d')), []);
  const lost = after(deal(1), '1a 1b 1c 1d');
  assert.ok(legalMoves(lost).some((move) => formatMove(lost, move) === '16'));
});

test('each refused move has its own reason', () => {
  const position = after(deal(1), '1a');
  const reasons = {
    11: 'samePile',
    '2a': 'cellTaken',
    b1: 'pileEmpty',
    '2h': 'notNextHome',
    23: 'doesNotFit',
    '23v2': 'cardCovered',
    '23v9': 'tooFewCards',
    '9a': 'noSuchPile',
    '2e': 'noSuchPile',
    '0a': 'moveUnreadable',
    '23v0': 'moveUnreadable',
  };
  for (const [text, key] of Object.entries(reasons)) assert.equal(parseMove(position, text).key, key, text);
  assert.equal(parseMove(board(RUN_LIMIT), '1dv2').key, 'oneCardOnly');
});

const BY_SUIT = `Founds: C-8 D-K H-K S-8
  : KS QS JS TS
  : 9S KC
  : 9C TC JC QC
  :\n:\n:\n:\n:`;

test('where cards build by suit, another suit is refused and all that can go home goes', () => {
  const start = board(BY_SUIT, rulesOf('bakers'));
  assert.equal(parseMove(start, '13').key, 'doesNotFollowSuit');
  assert.equal(names(stepsOf(start, '32')[0].cards), 'QC');
  assert.equal(names(stepsOf(start, '2a')[0].autoPlayed), '9S TS JS QS KS');
});

test('where only kings fill a space, spaces do not lengthen a run', () => {
  const seahaven = (cells) =>
    board(`${BY_SUIT}\n:\n:`.replace(cells, '') + `\nFC: ${cells}`, rulesOf('seahaven'));
  assert.equal(stepsOf(seahaven('QC'), '110')[0].notation, '110v4');
  assert.equal(parseMove(seahaven('QC'), '14v3').key, 'kingsOnly');
  assert.equal(parseMove(seahaven('QC'), 'a4').key, 'kingsOnly');
  assert.deepEqual(parseMove(seahaven('JC QC'), '14'), { key: 'noRoom', count: 4, room: 3 });
});

test('the ninth and tenth cascades and the last four cells have their letters', () => {
  const cellsAfter = (start, moves) =>
    after(start, moves).piles.slice(FIRST_CELL, FIRST_FOUNDATION).map(names);
  assert.deepEqual(cellsAfter(deal(1, rulesOf('seahaven')), '9a 10d').slice(0, 4), ['6S', '2H', '6H', '9C']);
  assert.deepEqual(cellsAfter(deal(1, rulesOf('freecell', 8)), '1e 2f 3g 4k').slice(4), [
    '6S',
    '9C',
    '2H',
    '6H',
  ]);
  assert.deepEqual(parseMove(deal(1, rulesOf('freecell', 0)), '1a'), { key: 'noSuchPile', pile: FIRST_CELL });
});

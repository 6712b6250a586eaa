import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { BoardError, deal, formatBoard, MoveError, parseBoard, replay, solve } from '../../../src/engine.js';
import { holds } from '../../engine/rules/arbitraries.js';
import { RUN_LIMIT } from '../../support/positions.js';

const AFTER_6A_6B = `Foundations: H-0 C-2 D-0 S-A
Freecells: 3D - - -
: JD KD 2S 4C 3S 6D 6S
: 2D KC KS 5C TD 8S 9C
: 9H 9S 9D TS 4S 8D 2H
: JC 5S QD QH TH QS 6H
: 5D AD JS 4H 8H 6C
: 7H QC
: 7C KH AH 4D JH 8C
: 5H 3H 3C 7S 7D TC`;

const after = (moves) => replay(deal(1), moves).position;

function assertThrows(action, type, message) {
  assert.throws(action, type);
  assert.throws(action, { name: type.name, message });
}

test('moves replay from a string or an array', () => {
  for (const moves of ['6a 6b', '\n6A\t6B ', ['6a', '6b']]) {
    const { position, ...result } = replay(deal(1), moves);
    assert.equal(formatBoard(position), AFTER_6A_6B);
    assert.deepEqual(result, { moveCount: 2, won: false });
  }
});

test('nothing goes home before the first move', () => {
  const text = AFTER_6A_6B.replace(' S-A', ' S-0').replace('7H QC', '7H QC AS');
  assert.equal(formatBoard(replay(parseBoard(text), '').position), text);
});

test('deal reads a number as people type it, and names any other value with the range', () => {
  assert.equal(formatBoard(deal('#11,982')), formatBoard(deal(11982)));
  for (const value of [0, -5, 1.5, 2 ** 33, NaN, '1e3', '12abc', null, undefined]) {
    assertThrows(() => deal(value), RangeError, new RegExp(`“${value}”.* 1 to 8,589,934,591`));
  }
});

test('a position is opaque and frozen, and nothing else passes for one', () => {
  const position = deal(1);
  assert.deepEqual(Reflect.ownKeys(position), []);
  assert.ok(Object.isFrozen(position));
  const copies = [structuredClone(position), Object.create(position)];
  for (const other of [...copies, AFTER_6A_6B, 1, null, undefined, [], replay(position, '')]) {
    for (const use of [formatBoard, solve, (value) => replay(value, '')]) {
      assertThrows(() => use(other), TypeError, /^Expected a position from deal, parseBoard or replay, not /);
    }
  }
});

test('a BoardError names the lines and the cards', () => {
  const message = 'KC is on line 4 and again on line 9. Missing: KH.';
  assertThrows(() => parseBoard(AFTER_6A_6B.replace('KH', 'KC')), BoardError, message);
  assertThrows(() => parseBoard(AFTER_6A_6B.replace('9D', '9X')), BoardError, /“9X” on line 5.*9D/);
  assertThrows(() => parseBoard(' '.repeat(1e7)), BoardError, /64 kB/);
});

test('text that could be either layout needs to be told which', () => {
  const board = formatBoard(after('4a'));
  const text = board.replace(/^: /gm, '');
  assertThrows(() => parseBoard(text), BoardError, /cascades or rows.*layout/);
  assert.equal(formatBoard(parseBoard(text, { layout: 'cascades' })), board);
  assert.match(formatBoard(parseBoard(text, { layout: 'rows' })), /^: JD 2D 9H JC 5D 7H 7C 5H$/m);
});

test('a MoveError names the move, its number and the reason', () => {
  assertThrows(() => after('6a 6b 1a'), MoveError, 'Move 3, “1a”: Free cell 1 is taken.');
  assertThrows(
    () => replay(parseBoard(RUN_LIMIT), '18v3'),
    MoveError,
    'Move 1, “18v3”: 3 cards, room for 2.',
  );
  assertThrows(() => after('6a zz'), MoveError, /^Move 2, “zz”: .*not a move/);
  assertThrows(() => after(['6a', 72]), MoveError, /^Move 2 is 72, not a string/);
  assertThrows(() => after(new Array(1)), MoveError, /^Move 1 is undefined/);
});

test('the limit is 10,000 moves', () => {
  const moves = Array.from({ length: 10_001 }, (_, index) => (index ? ['ba', 'ab'][index % 2] : '1a'));
  assert.equal(replay(deal(1), moves.slice(0, -1)).moveCount, 10_000);
  for (const list of [moves, moves.join(' '), '1a '.repeat(1e6)]) {
    assertThrows(() => after(list), MoveError, /too many.*10,000/);
  }
});

test('any text replays or throws a MoveError', () => {
  const moves = fc.array(fc.oneof(fc.stringMatching(/^[1-8a-dh]{2}$/), fc.string({ unit: 'binary' })));
  holds([moves], (list) => {
    let result;
    try {
      result = replay(deal(1), list);
    } catch (error) {
      assert.ok(error instanceof MoveError, error);
      return assert.match(error.message, /^Move \d+, “.*”: .+\.$/s);
    }
    assert.equal(result.moveCount, list.length);
  });
});

test('wrong arguments are named', () => {
  const start = deal(1);
  assertThrows(() => parseBoard(617), TypeError, /string, not 617/);
  assertThrows(() => parseBoard(RUN_LIMIT, 'rows'), TypeError, /\{ layout, variant, cells \}, not “rows”/);
  assertThrows(() => parseBoard(RUN_LIMIT, { layout: 'columns' }), RangeError, /“rows”, not “columns”/);
  assertThrows(() => replay(start), TypeError, /string or an array, not undefined/);
  assertThrows(() => solve(start, { effort: 'fast' }), RangeError, /“shortest”, not “fast”/);
  assertThrows(() => solve(start, { maxnodes: 5 }), TypeError, /no option “maxnodes”/);
  for (const maxNodes of [0, -1, 1.5, NaN, Infinity, '10', null]) {
    assertThrows(() => solve(start, { maxNodes }), RangeError, new RegExp(`^maxNodes.*not “?${maxNodes}`));
  }
});

test('a solution wins with its last move, and is the same each time', () => {
  for (const effort of ['quick', 'short', 'best']) {
    const { status, moves } = solve(deal(617), { effort });
    assert.equal(status, 'solved');
    assert.equal(replay(deal(617), moves).won, true);
    assert.equal(replay(deal(617), moves.slice(0, -1)).won, false);
    assertThrows(() => replay(deal(617), [...moves, '1a']), MoveError, /already won/);
  }
  assert.deepEqual(solve(deal(1)), solve(deal(1), { effort: 'short' }));
});

test('a won position is solved by no moves', () => {
  const won = after(solve(deal(1), { effort: 'quick' }).moves);
  assert.deepEqual(solve(parseBoard(formatBoard(won))), { status: 'solved', moves: [] });
});

test('a spent budget is unknown, never unsolvable', () => {
  assert.deepEqual(solve(deal(1), { maxNodes: 10 }), { status: 'unknown', moves: [] });
});

test('dead ends are proved lost, and can be won a move earlier', () => {
  for (const moves of ['1a 2b 3c 4d', '1a 1b 1c 1d']) {
    assert.deepEqual(solve(after(moves), { effort: 'quick' }), { status: 'unsolvable', moves: [] });
    assert.equal(solve(after(moves.slice(0, -3)), { effort: 'quick' }).status, 'solved');
  }
});

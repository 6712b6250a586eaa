import assert from 'node:assert/strict';
import { test } from 'node:test';
import { TapReader } from '../../../src/table/input/taps.ts';

/** The gestures that taps on one spot become. `moves` says which of them make a move. */
function gesturesOf(times, moves, holding = false) {
  const reader = new TapReader();
  const kinds = [];
  for (const time of times) {
    reader.read({ pile: 0, count: 1, x: 0, y: 0, time }, holding, ({ kind }) =>
      moves(kind, kinds.push(kind)),
    );
  }
  return kinds.join(' ');
}

const isPlay = (kind) => kind === 'play';

test('two quick taps play a card, and two slow ones do not', () => {
  assert.equal(gesturesOf([0, 200], isPlay), 'tap play');
  assert.equal(gesturesOf([0, 600], isPlay), 'tap tap');
});

test('a triple tap makes one move, and two double taps make two', () => {
  assert.equal(gesturesOf([0, 100, 200], isPlay), 'tap play');
  assert.equal(gesturesOf([0, 100, 300, 400], isPlay), 'tap play play');
});

test('a tap that completed a move is not the first of a pair', () => {
  assert.equal(
    gesturesOf([0, 100], (kind, count) => count === 1, true),
    'tap tap',
  );
});

test('with one-tap moves a double tap makes one move, and steady tapping carries on', () => {
  assert.equal(
    gesturesOf([0, 150], () => true),
    'tap',
  );
  assert.equal(
    gesturesOf([0, 300, 600], () => true),
    'tap tap',
  );
});

/** The gestures of two quick taps, the second of which drifts onto the next pile. */
function gesturesWithDrift(drift, isMove) {
  const reader = new TapReader();
  const gestures = [];
  const perform = ({ kind, pile }) => gestures.push(`${kind} ${pile}`) && isMove(kind);
  reader.read({ pile: 0, count: 1, x: 0, y: 0, time: 0 }, false, perform);
  reader.read({ pile: 1, count: 1, x: drift, y: 0, time: 150 }, false, perform);
  return gestures;
}

test('two quick taps within 24 px are a pair, with one-tap moves on or off', () => {
  for (const drift of [0, 13, 24]) {
    assert.deepEqual(
      gesturesWithDrift(drift, () => true),
      ['tap 0'],
    );
    assert.deepEqual(gesturesWithDrift(drift, isPlay), ['tap 0', 'play 0']);
  }
  for (const isMove of [() => true, isPlay])
    assert.deepEqual(gesturesWithDrift(25, isMove), ['tap 0', 'tap 1']);
});

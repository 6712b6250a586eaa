import assert from 'node:assert/strict';
import { test } from 'node:test';
import { interpret } from '../../../src/engine/rules/gesture.ts';
import { readBoard } from '../../../src/engine/readers/board-reader.ts';
import { deal } from '../../../src/engine/rules/deal.ts';
import { formatMove } from '../../../src/engine/rules/text/notation.ts';
import { FIRST_CELL, FIRST_FOUNDATION } from '../../../src/engine/rules/pile.ts';
import { playLine } from '../../../src/engine/rules/step.ts';
import { RUN_LIMIT } from '../../support/positions.js';

const runs = readBoard(RUN_LIMIT).position;
const opened = playLine(deal(1), ['6a', '6b']).steps[1].position;
const gesture =
  (kind) =>
  (pile, count = 1, to) => ({ kind, pile, count, to });
const [tap, press, home, cell, drop, play] = ['tap', 'press', 'home', 'cell', 'drop', 'play'].map(gesture);

/** What the last of a row of gestures comes to: a move in notation, a refusal's key, or the size of the pick. */
function outcome(position, gestures, oneTap) {
  let result = {};
  for (const next of gestures) result = interpret(position, result.pick, next, oneTap);
  return result.move ? formatMove(position, result.move) : (result.refusal?.key ?? result.pick?.count ?? 0);
}

for (const [name, position, gestures, expected, oneTap] of [
  ['a tap picks up a card with the run on it', runs, [tap(0, 3)], 3],
  ['a tap on a covered card says so', runs, [tap(0, 5)], 'cardCovered'],
  ['a second tap on the card puts it back', runs, [tap(0, 3), tap(0, 3)], 0],
  ['onto a card, more of the run moves if that is what fits', runs, [tap(0), tap(5)], '16'],
  ['into an empty cascade, just the pick moves', runs, [tap(0, 2), tap(7)], '18v2'],
  ['a pick too long for an empty cascade is refused', runs, [tap(0, 3), tap(7)], 'noRoom'],
  ['a run cannot go into a cell', runs, [tap(0, 2), tap(FIRST_CELL + 3)], 'oneCardOnly'],
  ['each Enter adds a card', runs, [press(0), press(0), press(0), press(0)], 4],
  ['Enter past the end of the run clears the pick', runs, Array(5).fill(press(0)), 0],
  ['a drop moves exactly what was dragged', runs, [drop(0, 2, 5)], 'doesNotFit'],
  ['nothing is picked off a foundation by a tap', opened, [tap(FIRST_FOUNDATION)], 'staysHome'],
  ['nothing is picked off a foundation by Enter', opened, [press(FIRST_FOUNDATION)], 'staysHome'],
  ['a card that cannot go home stays', opened, [home(0)], 'notNextHome'],
  ['C takes the first empty cell', opened, [cell(0)], '1b'],
  ['C on a card in a cell does nothing', opened, [cell(FIRST_CELL)], 0],
  ['a right-click plays the most useful move, whatever is picked', runs, [tap(1), play(0, 4)], '16'],
  [
    'a tug at a covered card gives the reason, and leaves the pick unplayed',
    runs,
    [tap(0), drop(1, 3, 1)],
    'cardCovered',
  ],
  ['one tap falls back on a cell', opened, [tap(6)], '7b', true],
  ['one tap moves a run onto the card that it fits', runs, [tap(0, 4)], '16', true],
  ['one tap sends a king to an empty cascade', runs, [tap(FIRST_CELL)], 'a8', true],
  ['one tap on a card with no place says so', opened, [tap(FIRST_CELL)], 'nowhereToGo', true],
]) {
  test(name, () => assert.equal(outcome(position, gestures, oneTap), expected));
}

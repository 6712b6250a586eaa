import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatCard } from '../../../src/engine/rules/card.js';
import { checkMove, isRefusal, legalMoves } from '../../../src/engine/rules/move.js';
import { formatMove, parseMove } from '../../../src/engine/rules/text/notation.js';
import {
  cascadesOf,
  cellsOf,
  FIRST_CELL,
  FIRST_FOUNDATION,
  PILE_COUNT,
} from '../../../src/engine/rules/pile.js';
import { emptyPiles } from '../../../src/engine/rules/position.js';
import { STANDARD } from '../../../src/engine/rules/rules.js';
import { play, playLine } from '../../../src/engine/rules/step.js';
import { games, holds, positions } from './arbitraries.js';

// The oracles work on the cards' names, and share no arithmetic with the rules.
const rank = (card) => 'A23456789TJQK'.indexOf(formatCard(card)[0]) + 1;
const colour = (card) => ('DH'.includes(formatCard(card)[1]) ? 'red' : 'black');
const suit = (card) => formatCard(card)[1];
const bySuit = ({ variant }) => variant !== 'freecell';
const kingsOnly = ({ variant }) => variant === 'eight-off' || variant === 'seahaven';
const goesOn = (rules, card, below) =>
  rank(below) === rank(card) + 1 &&
  (bySuit(rules) ? suit(below) === suit(card) : colour(below) !== colour(card));
const home = (card) => FIRST_FOUNDATION + 'CDHS'.indexOf(suit(card));
const DECK = [...Array(52).keys()];

/** The most cards that single moves can carry: half are parked in a spare cascade while the rest move. */
const capacity = (cells, cascades) => (cascades ? 2 * capacity(cells, cascades - 1) : cells + 1);

function isLegal({ rules, piles }, from, to, count) {
  if (from >= FIRST_FOUNDATION || from === to || count > piles[from].length) return false;
  const run = piles[from].slice(-count);
  if (to >= FIRST_FOUNDATION)
    return count === 1 && to === home(run[0]) && piles[to].length === rank(run[0]) - 1;
  if (to >= FIRST_CELL) return to - FIRST_CELL < rules.cells && count === 1 && !piles[to].length;
  if (to >= rules.cascades || (kingsOnly(rules) && !piles[to].length && rank(run[0]) < 13)) return false;
  const spare = (row) => row.filter((pile) => pile !== to && !piles[pile].length).length;
  return (
    [...piles[to].slice(-1), ...run].every(
      (card, index, all) => !index || goesOn(rules, card, all[index - 1]),
    ) && count <= capacity(spare(cellsOf(rules)), kingsOnly(rules) ? 0 : spare(cascadesOf(rules)))
  );
}

test('there are always 52 cards, and a move leaves earlier positions alone', () => {
  holds([games], ({ start, steps }) => {
    let position = start;
    for (const step of steps) {
      const before = structuredClone(position);
      const next = play(position, step).position;
      assert.deepEqual(position, before);
      assert.deepEqual(
        next.piles.flat().sort((a, b) => a - b),
        DECK,
      );
      assert.ok(next.piles.slice(FIRST_CELL, FIRST_FOUNDATION).every((cell) => cell.length < 2));
      position = next;
    }
  });
});

test('the legal moves are exactly those that the rules describe', () => {
  holds([positions], (position) => {
    const expected = [];
    for (let from = 0; from < PILE_COUNT; from++) {
      for (let count = position.piles[from].length; count > 0; count--) {
        for (let to = 0; to < PILE_COUNT; to++)
          if (isLegal(position, from, to, count)) expected.push({ from, to, count });
      }
    }
    assert.deepEqual(legalMoves(position), expected);
  });
});

test('a run moves exactly when the formula allows it, for every count of empty piles', () => {
  const card = (name) => DECK.find((card) => formatCard(card) === name);
  const run = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ').map(card);
  const filler = (count, empty) =>
    Array.from({ length: count }, (_, index) => (index < empty ? [] : [card('KC')]));
  for (let cells = 0; cells <= 4; cells++) {
    for (let cascades = 0; cascades <= 6; cascades++) {
      for (let count = 1; count <= 12; count++) {
        for (const target of [[], [run[12 - count]]]) {
          const piles = emptyPiles();
          piles.splice(0, 8, run.slice(1), target, ...filler(6, cascades));
          piles.splice(FIRST_CELL, 4, ...filler(4, cells));
          const position = { rules: STANDARD, piles };
          const allowed = !isRefusal(checkMove(position, 0, 1, count));
          assert.equal(allowed, count <= capacity(cells, cascades), `${count}, ${cells}, ${cascades}`);
        }
      }
    }
  }
});

test('after a move, only safe cards went home and none is left', () => {
  const isSafe = (rules, card, atHome) =>
    DECK.filter(
      (other) =>
        rank(other) === rank(card) - 1 &&
        (home(other) === home(card) || (!bySuit(rules) && rank(card) > 2 && colour(other) !== colour(card))),
    ).every((other) => atHome.includes(other));

  holds([positions], (start) => {
    for (const move of legalMoves(start)) {
      const { position, autoPlayed, cards } = play(start, move);
      const atHome = [
        ...start.piles.slice(FIRST_FOUNDATION).flat(),
        ...(move.to >= FIRST_FOUNDATION ? cards : []),
      ];
      for (const card of autoPlayed) {
        assert.ok(isSafe(start.rules, card, atHome), `${formatCard(card)} went home`);
        atHome.push(card);
      }
      assert.deepEqual(position.piles.slice(FIRST_FOUNDATION).flat().sort(), atHome.sort());
      for (const card of position.piles.slice(0, FIRST_FOUNDATION).flatMap((pile) => pile.slice(-1))) {
        assert.ok(!isSafe(start.rules, card, atHome), `${formatCard(card)} stayed`);
      }
    }
  });
});

test('every legal move reads back from its notation, in either case', () => {
  holds([positions], (position) => {
    for (const move of legalMoves(position)) {
      assert.deepEqual(parseMove(position, formatMove(position, move)), move);
      assert.deepEqual(parseMove(position, formatMove(position, move).toUpperCase()), move);
    }
  });
});

test('a game is its start plus its notation', () => {
  holds([games], ({ start, steps }) => {
    const notation = steps.map((step) => step.notation);
    assert.deepEqual(playLine(start, notation), { steps });
  });
});

test('any text is a refusal, or a legal move between the piles it names', () => {
  const texts = fc.oneof(
    fc.stringMatching(/^(10|[0-9a-k]){2}(v[0-9a-g]{0,2})?$/),
    fc.string({ unit: 'binary' }),
  );
  let accepted = 0;
  holds([positions, fc.array(texts, { minLength: 100 })], (position, list) => {
    for (const text of list) {
      const move = parseMove(position, text);
      if (isRefusal(move)) continue;
      accepted++;
      assert.ok(isLegal(position, move.from, move.to, move.count), text);
      assert.equal(formatMove(position, move).split('v')[0], text.split('v')[0]);
      if (text.includes('v')) assert.equal(move.count, parseInt(text.split('v')[1], 16));
    }
  });
  assert.ok(accepted > 100, `only ${accepted} texts were moves`);
});

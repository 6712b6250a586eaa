import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { formatCard } from '../../src/rules/card.js';
import { checkMove, isRefusal, legalMoves } from '../../src/rules/move.js';
import { formatMove, parseMove } from '../../src/rules/text/notation.js';
import { play, playLine } from '../../src/rules/step.js';
import { games, holds, positions } from './arbitraries.js';

// The oracles work on the cards' names, and share no arithmetic with the rules.
const rank = (card) => 'A23456789TJQK'.indexOf(formatCard(card)[0]) + 1;
const colour = (card) => ('DH'.includes(formatCard(card)[1]) ? 'red' : 'black');
const goesOn = (card, below) => rank(below) === rank(card) + 1 && colour(below) !== colour(card);
const home = (card) => 12 + 'CDHS'.indexOf(formatCard(card)[1]);
const DECK = [...Array(52).keys()];

/** The most cards that single moves can carry: half are parked in a spare cascade while the rest move. */
const capacity = (cells, cascades) => (cascades ? 2 * capacity(cells, cascades - 1) : cells + 1);

function isLegal(position, from, to, count) {
  if (from > 11 || from === to || count > position[from].length) return false;
  const run = position[from].slice(-count);
  if (to > 11) return count === 1 && to === home(run[0]) && position[to].length === rank(run[0]) - 1;
  if (to > 7) return count === 1 && !position[to].length;
  const spare = (piles) => piles.filter((pile) => pile !== to && !position[pile].length).length;
  return (
    [...position[to].slice(-1), ...run].every((card, index, all) => !index || goesOn(card, all[index - 1])) &&
    count <= capacity(spare([8, 9, 10, 11]), spare([0, 1, 2, 3, 4, 5, 6, 7]))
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
        next.flat().sort((a, b) => a - b),
        DECK,
      );
      assert.ok(next.slice(8, 12).every((cell) => cell.length < 2));
      position = next;
    }
  });
});

test('the legal moves are exactly those that the rules describe', () => {
  holds([positions], (position) => {
    const expected = [];
    for (let from = 0; from < 16; from++) {
      for (let count = position[from].length; count > 0; count--) {
        for (let to = 0; to < 16; to++)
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
          const position = [
            run.slice(1),
            target,
            ...filler(6, cascades),
            ...filler(4, cells),
            [],
            [],
            [],
            [],
          ];
          const allowed = !isRefusal(checkMove(position, 0, 1, count));
          assert.equal(allowed, count <= capacity(cells, cascades), `${count}, ${cells}, ${cascades}`);
        }
      }
    }
  }
});

test('after a move, only safe cards went home and none is left', () => {
  const isSafe = (card, atHome) =>
    DECK.filter(
      (other) =>
        rank(other) === rank(card) - 1 &&
        (home(other) === home(card) || (rank(card) > 2 && colour(other) !== colour(card))),
    ).every((other) => atHome.includes(other));

  holds([positions], (start) => {
    for (const move of legalMoves(start)) {
      const { position, autoPlayed, cards } = play(start, move);
      const atHome = [...start.slice(12).flat(), ...(move.to > 11 ? cards : [])];
      for (const card of autoPlayed) {
        assert.ok(isSafe(card, atHome), `${formatCard(card)} went home`);
        atHome.push(card);
      }
      assert.deepEqual(position.slice(12).flat().sort(), atHome.sort());
      for (const card of position.slice(0, 12).flatMap((pile) => pile.slice(-1))) {
        assert.ok(!isSafe(card, atHome), `${formatCard(card)} stayed`);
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
  const texts = fc.oneof(fc.stringMatching(/^[0-9a-eh]{2}(v[0-9a-g]{0,2})?$/), fc.string({ unit: 'binary' }));
  let accepted = 0;
  holds([positions, fc.array(texts, { minLength: 50 })], (position, list) => {
    for (const text of list) {
      const move = parseMove(position, text);
      if (isRefusal(move)) continue;
      accepted++;
      assert.ok(isLegal(position, move.from, move.to, move.count), text);
      assert.equal(formatMove(position, move).slice(0, 2), text.slice(0, 2));
      if (text.includes('v')) assert.equal(move.count, parseInt(text.slice(3), 16));
    }
  });
  assert.ok(accepted > 100, `only ${accepted} texts were moves`);
});

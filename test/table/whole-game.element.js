import { expect } from '@open-wc/testing';
import { mouse, press, touch } from '../support/element/input.js';
import { IN_MOTION, mountGame, notationOf, recordEvents, winningLine } from '../support/element/mount.js';
import { PHONE, setViewport, until } from '../support/element/page.js';
import {
  expectCardsInPlace,
  figures,
  focused,
  isStill,
  PILES,
  result,
  textOf,
} from '../support/element/screen.js';
import { slowOnly } from '../support/suite.js';

const slowIt = slowOnly(it);

/** Cards are left in motion throughout, as they are for a quick player. */
async function playToWin(dealNumber, makeMove, prepare) {
  const line = await winningLine(dealNumber);
  const game = await mountGame({ 'deal-number': dealNumber, ...IN_MOTION });
  const wins = recordEvents(game, 'win');
  await prepare?.(game);
  for (const [index, move] of line.entries()) {
    await makeMove(game, move, index);
    expect(game.state.moves).to.eql(notationOf(line.slice(0, index + 1)));
  }

  expect(game.state.status).to.equal('won');
  expect(wins.map(({ moves }) => moves)).to.eql([notationOf(line)]);
  await until(() => isStill(game));
  expectCardsInPlace(game);
  expect(textOf(result(game))).to.contain('You won!');
  expect(figures(result(game)).Moves).to.equal(String(line.length));
}

/** Drags and tap-then-tap take turns. A move home is a double-tap. */
const withPointer =
  (pointer) =>
  async (game, { cards: [card], to }, index) => {
    if (to.startsWith('foundation')) return pointer.tap(game, card, { times: 2 });
    if (index % 2) return pointer.drag(game, card, to);
    await pointer.tap(game, card);
    await pointer.tap(game, to);
  };

function arrowsBetween(from, to) {
  const [start, end] = [from, to].map((name) => PILES.indexOf(name));
  const across = (end % 8) - (start % 8);
  const rows = start < 8 === end < 8 ? [] : [end < 8 ? 'ArrowUp' : 'ArrowDown'];
  return [...rows, ...Array(Math.abs(across)).fill(across < 0 ? 'ArrowLeft' : 'ArrowRight')];
}

function withKeys(game, { from, to, cards }) {
  const put = to.startsWith('foundation')
    ? ['f']
    : [...cards.map(() => 'Enter'), ...arrowsBetween(from, to), 'Space'];
  return press(...arrowsBetween(focused(game), from), ...put);
}

async function tabToPiles(game) {
  for (let tabs = 0; tabs < 20 && !PILES.includes(focused(game)); tabs++) await press('Tab');
  expect(focused(game)).to.equal('cell-1');
}

describe('a whole game', () => {
  it('is won with the mouse', () => playToWin(617, withPointer(mouse)));

  slowIt('is won by touch, on a phone', async () => {
    await setViewport(PHONE);
    await playToWin(1, withPointer(touch));
  });

  slowIt('is won with the keyboard', () => playToWin(2, withKeys, tabToPiles));
});

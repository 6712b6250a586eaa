import { expect } from '@open-wc/testing';
import { HEARTS_READY, RUN_LIMIT } from '../support/element/boards.js';
import { centreOf, mouse, pen, pointAt, press, touch } from '../support/element/input.js';
import { mountGame, play } from '../support/element/mount.js';
import { addToPage, rendered, until } from '../support/element/page.js';
import {
  boxOf,
  card,
  cardsIn,
  control,
  expectCardsInPlace,
  message,
  pile,
  ringedCards,
} from '../support/element/screen.js';

const partWay = (from, to, share) => ({
  x: from.x + (to.x - from.x) * share,
  y: from.y + (to.y - from.y) * share,
});

for (const [name, pointer] of Object.entries({ mouse, touch, pen })) {
  describe(`dragging by ${name}`, () => {
    it('moves a card to a cell, to another cell, and onto a card', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.drag(game, '7S', 'cell-3');
      await pointer.drag(game, '7S', 'cell-1');
      await pointer.drag(game, '7S', '8D');
      expect(game.state.moves).to.eql(['2c', 'ca', 'a3']);
      expectCardsInPlace(game);
    });

    it('carries a run under the pointer, and lights its target', async () => {
      const game = await mountGame({ board: RUN_LIMIT });
      const [start, end] = [pointAt(game, 'QS'), pointAt(game, 'KD')];
      const before = boxOf(card(game, '9H'));
      const letGo = await pointer.carry(game, 'QS', 'KD');
      expect(boxOf(card(game, '9H')).x - before.x).to.be.closeTo(end.x - start.x, 2);
      expect(ringedCards(game)).to.eql(['KD']);
      await letGo();
      expect(cardsIn(game, 'cascade-6')).to.eql(['KD', 'QS', 'JH', 'TS', '9H']);
      expect(ringedCards(game)).to.eql([]);
    });

    it('puts a refused card back, and says why', async () => {
      const game = await mountGame();
      await pointer.drag(game, '6S', '9C');
      expect(game.state.moves).to.eql([]);
      expect(message(game)).to.match(/6 of spades.*9 of clubs/);
      expectCardsInPlace(game);
    });
  });
}

describe('a drag', () => {
  it('takes any foundation to mean the card’s own', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    await mouse.drag(game, '6H', 'foundation-clubs');
    expect(cardsIn(game, 'foundation-hearts').at(-1)).to.equal('6H');
  });

  it('lands on the pile that the card overlaps most', async () => {
    const game = await mountGame();
    const [left, right] = ['cell-2', 'cell-3'].map((name) => pointAt(game, name));
    await mouse.drag(game, '6S', partWay(left, right, 0.4));
    expect(game.state.moves).to.eql(['1b']);
    game.undo();
    await rendered();
    await mouse.drag(game, '6S', partWay(left, right, 0.6));
    expect(game.state.moves).to.eql(['1c']);
  });

  it('prefers a legal pile to an illegal one that it overlaps more', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    await mouse.drag(game, '6H', partWay(pointAt(game, '7S'), pointAt(game, '8D'), 0.6));
    expect(game.state.moves).to.eql(['12']);
  });

  it('moves as much of a run into an empty cascade as was lifted, if there is room', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await mouse.drag(game, 'JH', 'cascade-8');
    expect(message(game)).to.equal('3 cards, room for 2. Empty one more cell or a cascade.');
    expect(game.state.moves).to.eql([]);
    await mouse.drag(game, 'TS', 'cascade-8');
    expect(game.state.moves).to.eql(['18v2']);
  });

  it('does not lift a buried card, or one that is home', async () => {
    const game = await mountGame();
    await play(game, '6a 6b');
    await mouse.drag(game, 'KD', 'cell-4');
    expect(message(game)).to.equal('The king of diamonds is covered.');
    const letGo = await mouse.carry(game, '2C', 'cell-4');
    expectCardsInPlace(game);
    await letGo();
    expect(message(game)).to.equal('Cards do not come back from a foundation.');
    expect(game.state.moveCount).to.equal(2);
  });

  it('is put back when let go outside the game', async () => {
    const game = await mountGame({ 'deal-number': 1, style: 'width: 600px; --freecell-move-duration: 0s' });
    await mouse.drag(game, '6S', { x: 900, y: 300 });
    expect(game.state.moves).to.eql([]);
    expectCardsInPlace(game);
  });

  it('that leaves the game in one flick is still put back, and follows the mouse no further', async () => {
    const game = await mountGame({ 'deal-number': 1, style: 'width: 600px; --freecell-move-duration: 0s' });
    const outside = { x: 900, y: 300 };
    await mouse.perform([
      { type: 'down', ...pointAt(game, 'TC') },
      { type: 'move', ...outside },
      { type: 'up', ...outside },
      { type: 'move', ...pointAt(game, 'cell-1') },
    ]);
    expectCardsInPlace(game);
  });

  it('does not begin after a release that the page never heard', async () => {
    const game = await mountGame();
    addEventListener('pointerup', (event) => event.stopPropagation(), { capture: true, once: true });
    await mouse.tap(game, '6S');
    await mouse.perform([{ type: 'move', ...pointAt(game, 'cell-1') }]);
    expectCardsInPlace(game);
  });

  const INTERRUPTIONS = {
    Esc: () => press('Escape'),
    'an undo': (game) => game.undo(),
    'a new game': (game) => game.newGame(2),
    'a pause': async (game) => {
      game.pause();
      await rendered();
      game.resume();
    },
  };
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    it(`is ended by ${name}, with no move`, async () => {
      const game = await mountGame();
      await play(game, '8a');
      const letGo = await mouse.carry(game, '6S', 'cell-4');
      await interrupt(game);
      await letGo();
      expect(cardsIn(game, 'cell-4')).to.eql([]);
      expectCardsInPlace(game);
    });
  }

  it('is put back when the system takes the touch', async () => {
    const game = await mountGame();
    const letGo = await touch.carry(game, '6S', 'cell-4');
    await letGo('cancel');
    await until(() => boxOf(card(game, '6S')).x === boxOf(pile(game, 'cascade-1')).x);
    expect(game.state.moves).to.eql([]);
    expectCardsInPlace(game);
  });

  it('goes on when a second finger touches the table', async () => {
    const game = await mountGame();
    const letGo = await touch.carry(game, '6S', 'cell-4');
    await touch.perform([{ type: 'down', ...pointAt(game, 'cell-4'), others: [pointAt(game, 'TC')] }], true);
    await letGo();
    expect(game.state.moves).to.eql(['1d']);
    expectCardsInPlace(game);
  });

  for (const [name, first, second] of [
    ['a pen, while a palm lands', pen, touch],
    ['a finger, while the mouse is clicked', touch, mouse],
  ]) {
    it(`goes on by ${name} on a card, on the bare table or on a button`, async () => {
      const game = await mountGame();
      const letGo = await first.carry(game, '6S', 'cell-4');
      for (const target of ['TC', 'cell-1', centreOf(control(game, 'New'))]) await second.tap(game, target);
      await letGo();
      expect(game.state).to.deep.include({ dealNumber: 1, moves: ['1d'] });
      expectCardsInPlace(game);
    });
  }

  it('can begin with a pen while a palm rests on a card', async () => {
    const game = await mountGame();
    const palm = pointAt(game, 'TC');
    await touch.perform([{ type: 'down', ...palm }]);
    await pen.drag(game, '6S', 'cell-4');
    await touch.perform([{ type: 'up', ...palm }]);
    expect([game.state.moves, ringedCards(game)]).to.eql([['1d'], []]);
  });

  for (const transform of ['rotate(90deg)', 'rotate(-20deg) scale(0.8)']) {
    it(`follows the pointer under ${transform}`, async () => {
      const style = `width: 700px; height: 700px; margin: 80px; transform: ${transform}`;
      const game = await mountGame(undefined, addToPage(`<div style="${style}"></div>`).firstChild);
      const cell = centreOf(pile(game, 'cell-1'));
      const letGo = await mouse.carry(game, centreOf(card(game, 'TC')), cell);
      const carried = centreOf(card(game, 'TC'));
      expect(Math.hypot(carried.x - cell.x, carried.y - cell.y)).to.be.below(2);
      await letGo();
      expect(game.state.moves).to.eql(['8a']);
    });
  }

  it('of a movable card is kept from the page, and one on the bare table is not', async () => {
    const game = await mountGame();
    const heard = new Set();
    for (const type of ['pointerdown', 'pointerup', 'touchstart', 'touchmove', 'mousedown', 'mouseup']) {
      game.parentElement.addEventListener(type, () => heard.add(type));
    }
    await mouse.drag(game, '6S', 'cell-1');
    await touch.drag(game, '9C', 'cell-2');
    expect([...heard]).to.eql([]);
    const { x, bottom } = boxOf(pile(game, 'cascade-6'));
    for (const pointer of [mouse, touch]) {
      await pointer.drag(game, { x, y: bottom + 40 }, { x: x - 200, y: bottom + 40 });
    }
    expect(heard.size).to.equal(6);
  });

  it('by touch does not scroll the page, while a swipe on a buried card does', async () => {
    const game = await mountGame();
    addToPage('<div style="height: 2000px"></div>');
    await touch.drag(game, '6S', 'cell-1');
    expect([game.state.moves, scrollY]).to.eql([['1a'], 0]);
    await touch.drag(game, '8S', 'cell-2');
    await until(() => scrollY > 0);
    expect(game.state.moves).to.eql(['1a']);
  });
});

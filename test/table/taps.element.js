import { expect } from '@open-wc/testing';
import { HEARTS_READY, RUN_LIMIT } from '../support/element/boards.js';
import { centreOf, mouse, pointAt, switchSetting, touch } from '../support/element/input.js';
import { mountGame, play } from '../support/element/mount.js';
import { addToPage, rendered, until } from '../support/element/page.js';
import { card, cardsIn, message, ringedCards } from '../support/element/screen.js';

for (const [name, pointer] of Object.entries({ mouse, touch })) {
  describe(`tapping by ${name}`, () => {
    it('picks up a card with the run on it, then puts it down', async () => {
      const game = await mountGame({ board: RUN_LIMIT });
      await pointer.tap(game, 'TS');
      expect(ringedCards(game)).to.eql(['TS', '9H']);
      await pointer.tap(game, 'cascade-8');
      expect(game.state.moves).to.eql(['18v2']);
      expect(ringedCards(game)).to.eql([]);
    });

    it('moves the part of the run that fits the card tapped', async () => {
      const game = await mountGame({ board: RUN_LIMIT });
      await pointer.tap(game, '9H');
      await pointer.tap(game, 'KD');
      expect(cardsIn(game, 'cascade-6')).to.eql(['KD', 'QS', 'JH', 'TS', '9H']);
    });

    it('puts a card back at a second, slow tap', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.tap(game, '6H');
      await pointer.tap(game, '6H');
      expect([ringedCards(game), game.state.moves]).to.eql([[], []]);
    });

    it('sends a card home at a double-tap, from a cascade or a cell', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await play(game, '1a');
      await pointer.tap(game, '6H', { times: 2 });
      await pointer.tap(game, '7H', { times: 2 });
      expect(game.state.moves).to.eql(['1a', 'ah', '1h']);
    });

    it('plays the most useful move at a double-tap on a card that cannot go home, or says that it has none', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.tap(game, 'QC', { times: 2 });
      expect(message(game)).to.equal('The queen of clubs has nowhere to go.');
      for (const card of ['7S', '9C']) await pointer.tap(game, card, { times: 2 });
      expect(game.state.moves).to.eql(['23', '4a']);
    });

    it('makes one move of a triple tap', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.tap(game, '6H', { times: 3 });
      expect([ringedCards(game), game.state.moves]).to.eql([[], ['1h']]);
    });

    it('does not take a tap that completed a move for the first of a pair', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.tap(game, '6H');
      await pointer.tap(game, 'cell-1', { times: 2 });
      expect(game.state.moves).to.eql(['1a']);
    });

    it('picks nothing up from a foundation', async () => {
      const game = await mountGame();
      await play(game, '6a 6b');
      await pointer.tap(game, '2C');
      expect(ringedCards(game)).to.eql([]);
      await pointer.tap(game, 'cell-4');
      expect(game.state.moveCount).to.equal(2);
    });

    it('in one-tap mode, makes one move of a tap and one of a double-tap', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await switchSetting(game, 'One-tap moves');
      await pointer.tap(game, '6H', { times: 2 });
      expect(game.state.moves).to.eql(['1h']);
      await pointer.tap(game, '7H');
      expect(game.state.moves).to.eql(['1h', '1h']);
    });
  });
}

describe('a tap', () => {
  it('on a pile that refuses the pick says why, and drops the pick', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await mouse.tap(game, 'JH');
    await mouse.tap(game, 'cascade-8');
    expect(message(game)).to.equal('3 cards, room for 2. Empty one more cell or a cascade.');
    expect([ringedCards(game), game.state.moves]).to.eql([[], []]);
  });

  it('on another card of the same run changes the pick', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await mouse.tap(game, '9H');
    await mouse.tap(game, 'JH', { quickly: true });
    expect(ringedCards(game)).to.eql(['JH', 'TS', '9H']);
  });

  for (const [name, pointer, slip] of [
    ['mouse', mouse, 6],
    ['finger', touch, 16],
  ]) {
    const slipOn = (game, target, [across, down]) => {
      const { x, y } = pointAt(game, target);
      const end = { x: x + across * slip, y: y + down * slip };
      return pointer.perform([
        { type: 'down', x, y },
        { type: 'move', ...end },
        { type: 'up', ...end },
      ]);
    };

    it(`may slip by ${slip} px of a ${name}, on a free card, a covered one or an empty cell`, async () => {
      addToPage('<div style="position: absolute; width: 1px; height: 3000px"></div>');
      const game = await mountGame({ 'deal-number': 617 });
      await play(game, '2a');
      for (const [target, way, move] of [
        ['JD', [1, 0], '21'],
        ['TH', [0, -1], '21'],
        ['cell-2', [0, -1], '2b'],
      ]) {
        await slipOn(game, 'TS', way);
        await slipOn(game, target, way);
        expect(game.state.moves, target).to.eql(['2a', move]);
        game.undo();
        await rendered();
      }
    });
  }

  it('that strays from a covered card plays nothing, and says why', async () => {
    const game = await mountGame({ 'deal-number': 617 });
    await play(game, '2a');
    await mouse.tap(game, 'TS');
    await mouse.drag(game, 'TH', 'cell-2');
    expect(game.state.moves).to.eql(['2a']);
    expect(message(game)).to.equal('The 10 of hearts is covered.');
  });

  it('with the right button plays the most useful move, once, and opens no menu', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    const menus = [];
    game.addEventListener('contextmenu', (event) => {
      menus.push(!event.defaultPrevented);
      event.preventDefault();
    });
    await mouse.tap(game, '6H', { button: 'right', times: 2 });
    for (const target of ['7S', 'cell-4']) await mouse.tap(game, target, { button: 'right' });
    expect([game.state.moves, ringedCards(game)]).to.eql([['1h', '23'], []]);
    expect(menus).to.eql([false, false, false, true]);
  });

  it('that is held shows a covered card whole, and does nothing else', async () => {
    const game = await mountGame();
    const point = pointAt(game, '4C');
    const middle = centreOf(card(game, '4C'));
    const cardOnTop = () => game.shadowRoot.elementFromPoint(middle.x, middle.y).dataset.card;
    await touch.perform([{ type: 'down', ...point }]);
    await until(() => cardOnTop() === '4C');
    expect(card(game, '4C').querySelector('.art').checkVisibility({ opacityProperty: true })).to.equal(true);
    await touch.perform([{ type: 'up', ...point }]);
    expect(cardOnTop()).to.equal('3S');
    expect(message(game)).to.equal('');
  });
});

describe('one-tap mode', () => {
  async function oneTapGame(board) {
    const game = await mountGame({ board });
    await switchSetting(game, 'One-tap moves');
    return game;
  }

  it('prefers home to a card, and a card to a cell', async () => {
    const game = await oneTapGame(HEARTS_READY);
    for (const card of ['6H', '7S', '9C']) await mouse.tap(game, card);
    expect(game.state.moves).to.eql(['1h', '23', '4a']);
  });

  it('moves a run, and says when a card has nowhere to go', async () => {
    const game = await oneTapGame(HEARTS_READY);
    await mouse.tap(game, 'QC');
    expect(message(game)).to.equal('The queen of clubs has nowhere to go.');
    await mouse.tap(game, 'JD');
    expect(cardsIn(game, 'cascade-8').slice(-3)).to.eql(['QS', 'JD', 'TS']);
  });

  it('makes no move of a card that is lifted and put back, however little', async () => {
    const game = await oneTapGame(HEARTS_READY);
    const { x, y } = pointAt(game, '6H');
    for (const lift of [18, 60]) {
      await touch.perform([
        { type: 'down', x, y },
        { type: 'move', x, y: y + lift },
        { type: 'move', x, y: y + 2 },
        { type: 'up', x, y: y + 2 },
      ]);
    }
    expect(game.state.moves).to.eql([]);
  });

  it('lets a finger drag while a thumb rests on another card, and plays nothing for the thumb', async () => {
    const game = await oneTapGame(HEARTS_READY);
    const [thumb, from, to] = ['6H', '9C', 'cell-3'].map((target) => pointAt(game, target));
    await touch.perform([
      { type: 'down', ...thumb },
      { type: 'down', ...thumb, others: [from] },
      { type: 'move', ...thumb, others: [{ x: to.x, y: from.y }] },
      { type: 'move', ...thumb, others: [to] },
      { type: 'up', ...thumb },
    ]);
    await until(() => game.state.moveCount);
    expect(game.state.moves).to.eql(['4c']);
  });

  it('leaves dragging as it was', async () => {
    const game = await oneTapGame(HEARTS_READY);
    await mouse.drag(game, '6H', 'cell-2');
    expect(game.state.moves).to.eql(['1b']);
  });
});

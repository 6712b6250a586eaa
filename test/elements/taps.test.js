import { expect } from '@open-wc/testing';
import { HEARTS_READY, RUN_LIMIT } from './support/boards.js';
import { mouse, pointAt, switchSetting, touch } from './support/input.js';
import { mountGame, play } from './support/mount.js';
import { cardsIn, message, ringedCards } from './support/screen.js';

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

    it('moves nothing at a double-tap on a card that cannot go home', async () => {
      const game = await mountGame({ board: HEARTS_READY });
      await pointer.tap(game, '7S', { times: 2 });
      expect(game.state.moves).to.eql([]);
      expect(message(game)).to.equal('The 7 of spades cannot go home before the 3 of spades.');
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

  it('may wobble by a few pixels', async () => {
    const game = await mountGame();
    const { x, y } = pointAt(game, '6S');
    await touch.perform([
      { type: 'down', x, y },
      { type: 'move', x: x + 4, y: y + 4 },
      { type: 'up', x: x + 4, y: y + 4 },
    ]);
    expect(ringedCards(game)).to.eql(['6S']);
  });

  it('with the right button picks nothing up', async () => {
    const game = await mountGame();
    game.addEventListener('contextmenu', (event) => event.preventDefault());
    await mouse.tap(game, '6S', { button: 'right' });
    expect(ringedCards(game)).to.eql([]);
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

  it('leaves dragging as it was', async () => {
    const game = await oneTapGame(HEARTS_READY);
    await mouse.drag(game, '6H', 'cell-2');
    expect(game.state.moves).to.eql(['1b']);
  });
});

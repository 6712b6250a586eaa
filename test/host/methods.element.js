import { expect } from '@open-wc/testing';
import { ALMOST_WON, DEAL_1, RUN_LIMIT, TO_DEAD_END } from '../support/element/boards.js';
import { closeDialog } from '../support/element/input.js';
import { freshStorageKey, mountGame, place, play, recordEvents, win } from '../support/element/mount.js';
import { addToPage, freezeTime, rendered, until } from '../support/element/page.js';
import { cardsIn, dialog, message } from '../support/element/screen.js';

describe('ready', () => {
  it('is pending while the status is dealing, and moves return false until then', async () => {
    const game = place('freecell-game', { 'deal-number': 1 });
    for (const dealNumber of [1, 2]) {
      game.dealNumber = dealNumber;
      expect(game.state.status).to.equal('dealing');
      expect([game.move('1a'), game.undo(), game.redo()]).to.eql([false, false, false]);
      await game.ready;
      expect(game.state).to.include({ status: 'ready', dealNumber });
      expect(game.move('1a')).to.equal(true);
    }
  });

  it('taken early, waits for a later request', async () => {
    const game = place('freecell-game', { daily: '' });
    const { ready } = game;
    await Promise.resolve();
    game.board = RUN_LIMIT;
    await ready;
    expect(game.state.board).to.equal(RUN_LIMIT);
  });
});

describe('state and stats', () => {
  it('have exactly the documented fields, with null for what does not apply', async () => {
    const game = await mountGame();
    expect(game.state).to.eql({
      status: 'ready',
      dealNumber: 1,
      date: null,
      variant: 'freecell',
      cells: 4,
      level: null,
      startBoard: DEAL_1,
      board: DEAL_1,
      moves: [],
      moveCount: 0,
      elapsedMs: 0,
      hints: 0,
      undos: 0,
      canUndo: false,
      canRedo: false,
      par: null,
      winIn: null,
      challenge: null,
    });
    expect(game.stats).to.eql({
      played: 0,
      won: 0,
      bestTimeMs: null,
      fewestMoves: null,
      dailyStreak: 0,
      winStreak: 0,
    });
  });

  it('follow the game', async () => {
    const passTime = freezeTime();
    const game = await mountGame();
    await play(game, '6a 6b');
    passTime(1500);
    const board = DEAL_1.replace('C-0 D-0 S-0', 'C-2 D-0 S-A')
      .replace('- - - -', '3D - - -')
      .replace(' AS AC 2C 3D', '');
    expect(game.state).to.deep.include({ status: 'playing', startBoard: DEAL_1, board });
    expect(game.state).to.deep.include({ moves: ['6a', '6b'], moveCount: 2, elapsedMs: 1500 });
    expect(game.stats).to.include({ played: 1, won: 0 });
  });

  it('cannot be changed through what they return', async () => {
    const game = await mountGame();
    await play(game, '1a');
    game.state.moves.push('2b');
    game.stats.played = 9;
    expect(() => (game.state = {})).to.throw(TypeError);
    expect([game.state.moves, game.stats.played]).to.eql([['1a'], 1]);
  });

  it('count win, restart, win as two of two, and New without a move as nothing', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    await win(game);
    game.restart();
    await win(game);
    const { moveCount } = game.state;
    for (let count = 0; count < 5; count++) game.newGame();
    expect(game.stats).to.include({ played: 2, won: 2, fewestMoves: moveCount });
  });

  it('keep no record of a set puzzle', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    await play(game, '1a');
    expect([game.state.status, game.stats.played, game.stats.won]).to.eql(['won', 0, 0]);
  });
});

describe('methods', () => {
  it('move() obeys the run limit', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await play(game, '16');
    expect(cardsIn(game, 'cascade-6')).to.have.length(5);
    game.undo();
    expect(game.move('18v3')).to.equal(false);
    await rendered();
    expect(message(game)).to.equal('3 cards, room for 2. Empty one more cell or a cascade.');
    await play(game, '18');
    expect(game.state.moves).to.eql(['18v2']);
  });

  it('move() refuses what is not a legal move, with the reason', async () => {
    const game = await mountGame();
    for (const notation of ['12', '1h', 'a1', 'h1', '11', '9a', '', 'nonsense', undefined, null, {}]) {
      game.restart();
      expect(game.move(notation), String(notation)).to.equal(false);
      await rendered();
      expect(message(game)).to.match(/\w/).and.not.contain('on the table');
    }
    expect(game.state.board).to.equal(DEAL_1);
  });

  it('undo() and redo() return whether they acted', async () => {
    const game = await mountGame();
    await play(game, '1a');
    expect([game.redo(), game.undo(), game.undo(), game.redo(), game.redo()]).to.eql([
      false,
      true,
      false,
      true,
      false,
    ]);
  });

  it('newGame(n) starts afresh, even where that deal is under way', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    await play(game, '1a');
    game.newGame(1);
    await game.ready;
    expect(game.state).to.include({ status: 'ready', board: DEAL_1 });
  });

  it('newGame() with a bad number fires invalid-input, and the game stays', async () => {
    const game = await mountGame();
    await play(game, '1a');
    const events = recordEvents(game);
    for (const number of [0, 1.5, NaN, 2 ** 33]) game.newGame(number);
    expect(events.map(({ type }) => type)).to.eql(Array(4).fill('invalid-input'));
    expect(game.state.moves).to.eql(['1a']);
  });

  it('newGame(n) called before the first deal outranks the attribute', async () => {
    const game = place('freecell-game', { 'deal-number': 1 });
    const events = recordEvents(game);
    game.newGame(617);
    await game.ready;
    await game.hint();
    expect(events.map(({ dealNumber }) => dealNumber)).to.eql([617]);
  });

  it('restart() deals a set puzzle again', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await play(game, '16');
    game.restart();
    expect(game.state).to.include({ status: 'ready', board: RUN_LIMIT, moveCount: 0, elapsedMs: 0 });
  });

  it('hint() resolves with a legal move, or with null when there is none to show', async () => {
    const game = await mountGame();
    const move = await game.hint();
    expect(game.state.moves).to.eql([]);
    await play(game, move);
    game.restart();
    await play(game, TO_DEAD_END);
    expect(await game.hint()).to.equal(null);
  });

  it('pause() and resume() can be repeated, and do nothing to a won game', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    const statusAfter = (method) => (game[method](), game.state.status);
    expect(['pause', 'pause', 'resume', 'resume'].map(statusAfter)).to.eql([
      'paused',
      'paused',
      'ready',
      'ready',
    ]);
    await play(game, '1a');
    expect(['pause', 'resume'].map(statusAfter)).to.eql(['won', 'won']);
  });
});

describe('panels', () => {
  it('open and close for the host, even those that the player is without', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'new archive records settings' });
    for (const name of ['help', 'new', 'games', 'archive', 'records', 'settings']) {
      expect(game.openPanel(name), name).to.equal(true);
      await until(() => dialog(game));
      game.closePanel();
      await until(() => !dialog(game));
    }
  });

  it('refuse a name that is unknown or has nothing to show', async () => {
    const game = await mountGame();
    for (const name of ['result', 'review', 'menu', 'undo', undefined]) {
      expect(game.openPanel(name), name).to.equal(false);
    }
  });

  it('give the focus back to the host’s button', async () => {
    const game = await mountGame();
    const button = addToPage('<button>Rules</button>').firstChild;
    button.focus();
    game.openPanel('help');
    await until(() => dialog(game));
    await closeDialog(game);
    await rendered();
    expect(document.activeElement === button).to.equal(true);
  });
});

describe('the player’s data', () => {
  it('goes from one element to another, with a save only when something is new', async () => {
    const from = await mountGame({ 'deal-number': 617, 'storage-key': freshStorageKey() });
    await play(from, '1a');
    const text = await from.exportData();
    const to = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    const saves = recordEvents(to, 'save');
    await to.importData(text);
    await until(() => saves.length);
    saves.length = 0;
    await to.importData(text);
    const { games } = JSON.parse(await to.exportData());
    expect(games.map(({ dealNumber, moves }) => [dealNumber, moves])).to.eql([[617, ['1a']]]);
    expect(saves).to.eql([]);
    expect(await to.importData('{').catch((error) => error)).to.be.an('error');
  });
});

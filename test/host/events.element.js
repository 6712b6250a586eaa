import { expect } from '@open-wc/testing';
import { ALMOST_WON, ALREADY_WON, DEAL_1, RUN_LIMIT } from '../support/element/boards.js';
import { mouse, pressOn } from '../support/element/input.js';
import {
  IN_MOTION,
  mountGame,
  notationOf,
  place,
  play,
  recordEvents,
  winningLine,
} from '../support/element/mount.js';
import { addToPage, freezeTime } from '../support/element/page.js';

const types = (events) => events.map(({ type }) => type);

describe('event details', () => {
  it('deal reaches a listener added after the element is on the page', async () => {
    const game = place('freecell-game', { 'deal-number': 617 });
    const events = recordEvents(game);
    await game.ready;
    game.restart();
    const deal = { type: 'deal', dealNumber: 617, date: null, resumed: false };
    expect(events).to.eql(['request', 'restart'].map((reason) => ({ ...deal, reason })));
  });

  it('move names the piles, the cards and what went home, and redo repeats it', async () => {
    const game = await mountGame();
    await play(game, '6a');
    const events = recordEvents(game);
    await play(game, '6b');
    game.undo();
    game.redo();
    const [move, undo, redo] = events;
    const { autoPlayed, ...rest } = move;
    expect(rest).to.eql({
      type: 'move',
      notation: '6b',
      from: 'cascade-6',
      to: 'cell-2',
      cards: ['2C'],
      moveCount: 2,
      dealNumber: 1,
    });
    expect(autoPlayed).to.have.members(['AC', '2C', 'AS']);
    expect(undo).to.eql({ type: 'undo', notation: '6b', moveCount: 1 });
    expect(redo).to.eql(move);
    expect(events).to.have.length(3);
  });

  it('a run is one move, the same from a gesture as from a method', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    const moves = recordEvents(game, 'move');
    await mouse.drag(game, 'QS', 'KD');
    await pressOn(game, 'cascade-1', 'u');
    await play(game, '16');
    expect(moves[0]).to.deep.include({ cards: ['QS', 'JH', 'TS', '9H'], moveCount: 1, dealNumber: null });
    expect(moves).to.eql([moves[0], moves[0]]);
  });

  it('win comes once, after the last move, with the hints and undos used', async () => {
    const moves = notationOf(await winningLine(1));
    const passTime = freezeTime();
    const game = await mountGame({ 'deal-number': 1, ...IN_MOTION });
    const events = recordEvents(game);
    await game.hint();
    await play(game, '1a');
    game.undo();
    passTime(4000);
    for (const move of moves) game.move(move);
    expect(types(events)).to.eql(['move', 'undo', ...moves.map(() => 'move'), 'win']);
    expect(events.at(-1)).to.eql({
      type: 'win',
      dealNumber: 1,
      date: null,
      variant: 'freecell',
      cells: 4,
      level: null,
      startBoard: DEAL_1,
      moves,
      moveCount: moves.length,
      elapsedMs: 4000,
      hints: 1,
      undos: 1,
      par: game.state.par,
      winIn: null,
    });
  });

  it('hint names the move shown, and counts', async () => {
    const game = await mountGame();
    const events = recordEvents(game, 'hint');
    const notation = await game.hint();
    expect(events).to.eql([{ type: 'hint', notation, hints: 1 }]);
  });

  it('statechange follows each change but the clock’s', async () => {
    const passTime = freezeTime();
    const game = await mountGame();
    const seen = [];
    game.addEventListener('statechange', () => seen.push([game.state.status, game.state.canUndo]));
    await play(game, '1a');
    passTime(5000);
    game.move('12');
    game.pause();
    expect(seen).to.eql([
      ['playing', true],
      ['paused', false],
    ]);
  });

  it('a board that is already finished fires no win', async () => {
    const events = recordEvents(document);
    const game = await mountGame({ board: ALREADY_WON });
    expect([game.state.status, types(events)]).to.eql(['won', ['deal']]);
  });

  it('a refused move fires nothing', async () => {
    const game = await mountGame();
    const events = recordEvents(game);
    game.move('12');
    await mouse.drag(game, '6S', '9C');
    expect(events).to.eql([]);
  });
});

describe('event delivery', () => {
  it('bubbles, but not out of a host’s shadow root', async () => {
    const root = addToPage('').attachShadow({ mode: 'open' });
    const [inside, outside] = [recordEvents(root), recordEvents(document)];
    const game = await mountGame({ board: ALMOST_WON }, root);
    game.newGame(0);
    await play(game, '1a');
    expect(types(inside)).to.eql(['deal', 'invalid-input', 'move', 'win']);
    expect(outside).to.eql([]);
  });

  it('comes once the state is committed', async () => {
    const line = await winningLine(1);
    const game = await mountGame();
    const seen = [];
    game.addEventListener('move', () => seen.push(game.state.moveCount));
    game.addEventListener('win', () => seen.push(game.state.status, game.stats.won));
    await play(game, notationOf(line).join(' '));
    expect(seen).to.eql([...line.map(({ moveCount }) => moveCount), 'won', 1]);
  });

  it('keeps its order when a listener calls newGame()', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    game.addEventListener('move', () => game.newGame(617));
    const events = recordEvents(game);
    await play(game, '1a');
    expect(types(events)).to.eql(['move', 'win', 'deal']);
    expect(events[1]).to.deep.include({ startBoard: ALMOST_WON, moves: ['1a'], dealNumber: null });
    expect(game.state).to.include({ status: 'ready', dealNumber: 617 });
  });

  it('keeps its order when a listener moves', async () => {
    const game = await mountGame();
    game.addEventListener('move', () => game.move('2b'), { once: true });
    const events = recordEvents(game);
    await play(game, '1a');
    expect(notationOf(events)).to.eql(['1a', '2b']);
  });

  it('loses nothing when a listener throws', async () => {
    // In a frame, where the test runner does not take the page's error for its own.
    const frame = addToPage('<iframe></iframe>').firstChild.contentWindow;
    const errors = [];
    frame.addEventListener('error', (event) => (errors.push(event.error.message), event.preventDefault()));
    const game = await mountGame({ board: ALMOST_WON });
    game.addEventListener('move', new frame.Function('throw new Error("From the host")'));
    const events = recordEvents(game);
    await play(game, '1a');
    game.newGame(1);
    expect(errors).to.eql(['From the host']);
    expect(types(events)).to.eql(['move', 'win', 'deal']);
  });
});

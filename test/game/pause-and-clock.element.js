import { expect } from '@open-wc/testing';
import { ALMOST_WON, HEARTS_READY } from '../support/element/boards.js';
import { click, mouse, pointAt, pressOn, touch } from '../support/element/input.js';
import { mountGame, play, recordEvents } from '../support/element/mount.js';
import { freezeTime, rendered, setHidden, until } from '../support/element/page.js';
import {
  expectCardsInPlace,
  findAll,
  part,
  ringedCards,
  scoreboard,
  screenText,
} from '../support/element/screen.js';

describe('pause', () => {
  it('hides the cards from sight and from screen readers, until Resume', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await click(game, 'Pause');
    expect(game.state.status).to.equal('paused');
    expect(findAll(game, '[data-card]').length).to.equal(0);
    expect(screenText(game))
      .to.contain('Paused')
      .and.not.match(/of (clubs|diamonds|hearts|spades)/);
    await click(game, 'Resume', findAll(game, 'h2')[0].parentElement);
    expect(game.state.status).to.equal('playing');
    expectCardsInPlace(game);
  });

  it('blocks every kind of move', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    await play(game, '2a 3b');
    game.undo();
    await rendered();
    const [from, to] = ['6H', 'cell-4'].map((target) => pointAt(game, target));
    const { board } = game.state;
    const events = recordEvents(game);
    await click(game, 'Pause');

    await mouse.drag(game, from, to);
    await touch.drag(game, from, to);
    await mouse.tap(game, from, { times: 2 });
    await pressOn(
      game,
      'cascade-1',
      'f',
      'c',
      'u',
      'h',
      'Control+y',
      'Enter',
      'ArrowUp',
      'ArrowRight',
      'Enter',
    );
    for (const name of ['Undo', 'Redo', 'Hint']) await click(game, name);
    expect([game.move('1h'), game.undo(), game.redo(), await game.hint()]).to.eql([
      false,
      false,
      false,
      null,
    ]);
    expect(game.state).to.include({ status: 'paused', board });
    expect(events).to.eql([]);

    await click(game, 'Resume', part(game, 'stats'));
    expect(ringedCards(game)).to.eql([]);
  });

  it('drops the pick', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'Enter', 'p', 'p');
    expect(ringedCards(game)).to.eql([]);
  });

  it('does not carry over to a new game', async () => {
    const game = await mountGame();
    game.pause();
    await click(game, 'New');
    expect(game.state.status).to.equal('ready');
    expectCardsInPlace(game);
  });
});

describe('the clock', () => {
  let passTime;
  beforeEach(() => (passTime = freezeTime()));

  it('runs from the opening move to the winning one', async () => {
    const game = await mountGame({ board: ALMOST_WON.replace('H-J', 'H-T').replace('QH KS', 'JH QH KS') });
    passTime(5000);
    expect(game.state.elapsedMs).to.equal(0);
    await play(game, '2a');
    passTime(7000);
    await play(game, '1b 1c');
    passTime(9000);
    expect(game.state).to.include({ status: 'won', elapsedMs: 7000 });
  });

  it('ticks on screen, into hours', async () => {
    const game = await mountGame();
    await play(game, '1a');
    passTime(3_787_000);
    await until(() => scoreboard(game).Time !== '0:00');
    expect(scoreboard(game).Time).to.equal('1:03:07');
  });

  const ABSENCES = {
    paused: [(game) => game.pause(), (game) => game.resume()],
    hidden: [() => setHidden(true), () => setHidden(false)],
  };
  for (const [name, [leave, comeBack]] of Object.entries(ABSENCES)) {
    it(`leaves out an hour spent ${name}`, async () => {
      const game = await mountGame();
      await play(game, '1a');
      passTime(10_000);
      leave(game);
      passTime(3_600_000);
      comeBack(game);
      await rendered();
      expect(scoreboard(game).Time).to.equal('0:10');
      passTime(1000);
      expect(game.state.elapsedMs).to.equal(11_000);
    });
  }
});

import { expect } from '@open-wc/testing';
import { ALMOST_WON, DEAL_1, TO_DEAD_END } from '../support/element/boards.js';
import { chooseFromMenu, click, press, pressOn } from '../support/element/input.js';
import { mountGame, play } from '../support/element/mount.js';
import { rowsOf } from '../support/element/overflow.js';
import { freezeTime, until } from '../support/element/page.js';
import {
  cardsIn,
  controls,
  dialog,
  expectCardsInPlace,
  hasControl,
  isDisabled,
  nameOf,
  offers,
  part,
  scoreboard,
  textOf,
} from '../support/element/screen.js';

describe('Undo and Redo', () => {
  it('take back a move with all that it sent home, which then stays out', async () => {
    const game = await mountGame();
    await play(game, '6a 6b');
    await click(game, 'Undo');
    expect(cardsIn(game, 'cascade-6')).to.eql(['7H', 'QC', 'AS', 'AC', '2C']);
    expect(cardsIn(game, 'cell-1')).to.eql(['3D']);
    expect(scoreboard(game).Moves).to.equal('1');
    await click(game, 'Redo');
    expect(cardsIn(game, 'foundation-clubs')).to.eql(['AC', '2C']);
    expect(scoreboard(game).Moves).to.equal('2');
  });

  it('are disabled when there is nothing to do', async () => {
    const game = await mountGame();
    const disabled = () => ['Undo', 'Redo'].filter((name) => isDisabled(game, name));
    expect(disabled()).to.eql(['Undo', 'Redo']);
    await play(game, '1a');
    expect(disabled()).to.eql(['Redo']);
    await click(game, 'Undo');
    expect(disabled()).to.eql(['Undo']);
    await play(game, '2a');
    expect(disabled()).to.eql(['Redo']);
  });

  it('cannot take back a win', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    await play(game, '1a');
    await click(game, 'Undo');
    await press('u');
    expect([isDisabled(game, 'Undo'), game.undo(), game.state.status]).to.eql([true, false, 'won']);
  });
});

describe('More', () => {
  it('has eight rows in the middle of a game, and no switch', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await click(game, 'More');
    const rows = dialog(game).querySelector('.menu');
    expect([rowsOf(game, rows), rows.querySelector('input')]).to.eql([8, null]);
  });

  it('has the warning of a lost game where there are no Settings', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'settings' });
    await click(game, 'More');
    expect(hasControl(game, 'Warn me when the game is lost')).to.equal(true);
  });
});

describe('Restart and New', () => {
  it('Restart deals the same cards, with the count and the clock at zero', async () => {
    const passTime = freezeTime();
    const game = await mountGame();
    await play(game, '6a 6b');
    passTime(5000);
    await click(game, 'Restart');
    expectCardsInPlace(game, DEAL_1);
    expect(scoreboard(game)).to.eql({ Moves: '0', Time: '0:00' });
  });

  it('New deals a random game, whatever the attributes ask for', async () => {
    const game = await mountGame({ 'deal-number': 3_000_000_000 });
    await click(game, 'New');
    expect(game.state.dealNumber).to.be.within(1, 1_000_000);
    expect(textOf(part(game, 'stats'))).to.contain(`#${game.state.dealNumber}`);
    expectCardsInPlace(game);
  });

  const SLIPS = {
    Restart: (game) => click(game, 'Restart'),
    New: (game) => click(game, 'New'),
    'the N key': (game) => pressOn(game, 'cascade-1', 'n'),
    'two slips in a row': (game) => pressOn(game, 'cascade-1', 'n', 'n'),
  };
  for (const [name, slip] of Object.entries(SLIPS)) {
    it(`one action brings a game back after ${name}, clock and undo history included`, async () => {
      const passTime = freezeTime();
      const game = await mountGame();
      await play(game, `1a${' ab ba'.repeat(9)} 2b`);
      passTime(65_000);
      const before = game.state;
      await slip(game);
      passTime(9000);
      expect(game.state.moveCount).to.equal(0);
      expect(offers(game)).to.eql(['Back to previous game']);
      await click(game, 'Back to previous game');
      // Par is due by now, and comes in its own time.
      expect({ ...game.state, par: null }).to.eql({ ...before, par: null });
      expect(scoreboard(game)).to.eql({ Moves: '20', Time: '1:05' });
      expect(game.undo()).to.equal(true);
    });
  }

  it('the way back stays in the menu once the new game has begun', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await click(game, 'Restart');
    await play(game, '2a');
    expect(hasControl(game, 'Back to previous game')).to.equal(false);
    await chooseFromMenu(game, 'Back to previous game');
    expect(game.state.moves).to.eql(['1a']);
  });
});

describe('the other buttons', () => {
  it('Daily leads to today’s deal, and is not shown there', async () => {
    freezeTime('2024-03-15T12:00:00Z');
    const game = await mountGame();
    await click(game, 'Daily');
    await until(() => game.state.date === '2024-03-15');
    expect(hasControl(game, 'Daily')).to.equal(false);
    expect(textOf(part(game, 'stats'))).not.to.contain('Next daily');
  });

  it('the scoreboard and How to play follow the rules on the table', async () => {
    const game = await mountGame({ 'deal-number': 1, variant: 'bakers', cells: 2 });
    expect(textOf(part(game, 'stats'))).to.contain('Baker’s Game · 2 cells');
    await click(game, 'How to play');
    expect(textOf(dialog(game))).to.match(/same suit.*2 free cells.*any card/);
    game.removeAttribute('cells');
    game.variant = 'seahaven';
    await until(() => /Seahaven Towers.*4 free cells.*only a king/.test(textOf(dialog(game))));
  });

  it('the key caps in How to play stand clear of their labels and of each other', async () => {
    const game = await mountGame();
    await click(game, 'How to play');
    dialog(game).querySelector('details').open = true;
    const caps = [...dialog(game).querySelectorAll('kbd')];
    expect(caps.length).to.equal(8);
    for (const cap of caps) {
      const rest = new Range();
      rest.selectNodeContents(cap.parentElement);
      rest.setStartAfter(cap);
      const starts = [...rest.getClientRects()].filter(({ width }) => width).map(({ left }) => left);
      expect(Math.min(...starts) - cap.getBoundingClientRect().right).to.be.within(6, 20);
    }
  });

  it('How to play gives the rules, the controls and advice', async () => {
    const game = await mountGame();
    await click(game, 'How to play');
    const headings = (selector) => [...dialog(game).querySelectorAll(selector)].map(textOf);
    expect(headings('h3')).to.eql(['Rules', 'Controls']);
    expect(headings('details:not([open]) summary')).to.eql(['Keys and shortcuts', 'Advice', 'Scoring']);
    for (const topic of [
      /aces and twos/,
      /empty cascade is worth/,
      /high cards/,
      /hurry/,
      /Undo.*hint.*solution/,
    ]) {
      expect(textOf(dialog(game))).to.match(topic);
    }
  });
});

describe('without', () => {
  const namesIn = (game, within) => controls(game, within).map(nameOf);

  it('takes away the button, the row, the key, the setting and the mention, and the toolbar closes up', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'hint undo new records clock par' });
    await play(game, TO_DEAD_END);
    expect(namesIn(game, part(game, 'toolbar'))).to.eql(['More', 'Restart']);
    expect([offers(game), scoreboard(game)]).to.eql([['Restart'], { Moves: '4' }]);
    expect(namesIn(game, part(game, 'stats'))).to.eql(['Pause', 'How to play']);
    await pressOn(game, 'cascade-1', 'h', 'u', 'Control+z', 'n');
    expect(game.state).to.include({ dealNumber: 1, moveCount: 4, hints: 0 });

    await click(game, 'More');
    expect(namesIn(game)).to.eql(['Close', 'Past dailies', 'Settings', 'How to play', 'Full screen']);
    await click(game, 'Settings');
    expect(hasControl(game, 'Hide the clock')).to.equal(false);
    game.openPanel('help');
    await until(() => textOf(dialog(game)).includes('Advice'));
    expect(textOf(dialog(game))).not.to.match(/hint|solution|undo|redo|new game|\bpar\b/i);
  });
});

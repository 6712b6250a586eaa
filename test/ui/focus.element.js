import { expect } from '@open-wc/testing';
import { ALMOST_WON, TO_DEAD_END } from '../support/element/boards.js';
import { activate, click, closeDialog, mouse, press, pressOn } from '../support/element/input.js';
import { mountGame, mountSolver, play, win } from '../support/element/mount.js';
import { addToPage, refuseClipboard, rendered, until } from '../support/element/page.js';
import {
  control,
  controls,
  dialog,
  dialogTitle,
  focused,
  hasControl,
  part,
  pile,
  result,
  textOf,
} from '../support/element/screen.js';
import { holdSearches } from '../support/element/worker.js';

const isFocusIn = (host, element) => element.contains(host.shadowRoot.activeElement);

describe('a dialog', () => {
  for (const name of ['More', 'How to play', 'New game', 'My games', 'Past dailies', 'Records', 'Settings']) {
    it(`“${name}” takes the focus, traps it, and returns it`, async () => {
      const game = await mountGame();
      addToPage('<button>On the page</button>');
      await activate(game, 'More');
      if (name !== 'More') await activate(game, name);
      expect(dialogTitle(game)).to.equal(name);
      expect(isFocusIn(game, dialog(game))).to.equal(true);

      const visited = new Set();
      dialog(game).addEventListener('focusin', ({ target }) => visited.add(target));
      let escapes = 0;
      dialog(game).addEventListener('focusout', ({ currentTarget, relatedTarget }) => {
        if (!currentTarget.contains(relatedTarget)) escapes++;
      });
      const stops = controls(game).filter(
        (stop) => stop.tabIndex >= 0 && (stop.type !== 'radio' || stop.checked),
      );
      await press(...Array(stops.length + 4).fill('Tab'));
      control(game, 'Close').focus();
      await press('Shift+Tab');
      expect(escapes).to.equal(0);
      expect(stops.every((stop) => visited.has(stop))).to.equal(true);

      await closeDialog(game);
      expect(focused(game)).to.equal('More');
    });
  }

  it('returns the focus when closed by its button or its backdrop, and the click goes no further', async () => {
    const game = await mountGame();
    for (const close of [() => activate(game, 'Close'), () => mouse.tap(game, '6S')]) {
      await activate(game, 'How to play');
      await close();
      expect([dialogTitle(game), focused(game)]).to.eql([null, 'How to play']);
    }
    expect(pile(game, 'cascade-1').ariaPressed).to.equal('false');
  });

  it('can be opened again after Esc', async () => {
    const game = await mountGame();
    await activate(game, 'More');
    await press('Escape', 'Enter');
    await until(() => dialogTitle(game) === 'More');
    expect(isFocusIn(game, dialog(game))).to.equal(true);
  });
});

describe('the focus', () => {
  it('has a clear ring on a pile', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'ArrowRight');
    const [ringed, plain] = ['cascade-2', 'cascade-1'].map((name) => getComputedStyle(pile(game, name)));
    expect([ringed.outlineStyle, plain.outlineStyle]).to.eql(['solid', 'none']);
    expect(parseFloat(ringed.outlineWidth)).to.be.at.least(2);
  });

  it('stays on its pile through a move, an undo and a new game, and goes to Resume for a pause', async () => {
    const game = await mountGame();
    pile(game, 'cascade-6').focus();
    const places = [];
    for (const key of 'ccuppn') {
      await press(key);
      places.push(focused(game));
    }
    expect(places).to.eql(['cascade-6', 'cascade-6', 'cascade-6', 'Resume', 'cascade-6', 'cascade-6']);
  });

  it('stays on a button that becomes disabled', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await activate(game, 'Undo');
    expect(focused(game)).to.equal('Undo');
  });

  it('is always in sight, from the deal through a pause, a dead end and the win to the next game', async () => {
    const game = await mountGame();
    const expectRingOn = (name) => {
      const { outlineStyle } = getComputedStyle(game.shadowRoot.activeElement);
      expect([focused(game), outlineStyle]).to.eql([name, 'solid']);
    };
    await pressOn(game, 'cascade-1', 'ArrowRight', 'p');
    expectRingOn('Resume');
    await press('Enter');
    expectRingOn('cascade-2');

    await play(game, TO_DEAD_END);
    await activate(game, 'Undo', part(game, 'message'));
    expectRingOn('cascade-2');
    await press('n');
    await activate(game, 'Back to previous game');
    expectRingOn('cascade-2');
    await press('u', 'u', 'u');

    await win(game);
    expectRingOn('panel');
    await press('Space');
    expectRingOn('Play a new game');
    await press('Enter');
    expectRingOn('cascade-2');
    await press('c');
    expect([game.state.dealNumber === 1, game.state.moveCount, scrollY]).to.eql([false, 1, 0]);
  });

  it('comes back to the result from a review', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    await pressOn(game, 'cascade-1', 'c');
    await activate(game, 'More');
    await activate(game, 'Review game');
    await press('Escape');
    expect(isFocusIn(game, result(game))).to.equal(true);
  });

  it('goes into a solution, and comes back to the game', async () => {
    const game = await mountGame();
    await activate(game, 'More');
    await activate(game, 'Show solution');
    await until(() => hasControl(game, 'Back to game'));
    expect(focused(game)).to.equal('Play');
    await press('Escape');
    expect([hasControl(game, 'Back to game'), focused(game)]).to.eql([false, 'cascade-1']);
  });

  it('stays in a review when its Cancel goes, pressed or not', async () => {
    for (const end of [() => press('Enter'), ({ release }) => release()]) {
      const game = await mountGame();
      await game.hint();
      await play(game, TO_DEAD_END);
      const searches = holdSearches();
      await activate(game, 'Review game');
      control(game, 'Cancel').focus();
      await end(searches);
      await until(() => !hasControl(game, 'Cancel'));
      await press('Escape');
      expect(hasControl(game, 'Back to game')).to.equal(false);
      searches.release();
      game.remove();
    }
  });

  it('stays in the solver when the text to copy goes', async () => {
    refuseClipboard();
    const solver = await mountSolver({ 'deal-number': 1 });
    await click(solver, 'Copy moves');
    expect(focused(solver)).to.equal('Copy this text');
    solver.step = 1;
    await rendered();
    expect(focused(solver)).not.to.equal(null);
  });

  it('stays in the solver on the way to a game of one’s own, and back', async () => {
    const solver = await mountSolver({ 'deal-number': 1 });
    await activate(solver, 'Play from here');
    expect(focused(solver)).to.equal('Back to the moves');
    await press('Enter');
    expect(focused(solver)).to.contain('Solved');
  });

  it('is not taken back once the player has left for the bare page', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'p');
    game.shadowRoot.activeElement.blur();
    await rendered();
    game.resume();
    await rendered();
    expect(focused(game)).to.equal(null);
  });

  it('is never taken from the page', async () => {
    const field = addToPage('<input />').firstChild;
    field.focus();
    const game = await mountGame({ board: ALMOST_WON });
    await game.hint();
    await play(game, '1a');
    await mountSolver({ 'deal-number': 1 });
    expect(textOf(result(game))).to.contain('You won!');
    expect(document.activeElement === field).to.equal(true);
  });
});

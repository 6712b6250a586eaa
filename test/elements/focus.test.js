import { expect } from '@open-wc/testing';
import { ALMOST_WON, TO_DEAD_END } from './support/boards.js';
import { activate, click, closeDialog, mouse, press, pressOn } from './support/input.js';
import { mountGame, mountSolver, play } from './support/mount.js';
import { addToPage, refuseClipboard, rendered, until } from './support/page.js';
import {
  control,
  controls,
  dialog,
  dialogTitle,
  focused,
  hasControl,
  pile,
  result,
  textOf,
} from './support/screen.js';
import { holdSearches } from './support/worker.js';

const isFocusIn = (host, element) => element.contains(host.shadowRoot.activeElement);

describe('a dialog', () => {
  for (const name of ['More', 'How to play', 'Choose a deal', 'Past dailies', 'Records', 'Settings']) {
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
      const stops = controls(game);
      await press(...Array(stops.length + 1).fill('Tab'));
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

  it('stays on its pile through a move, an undo, a pause and a new game', async () => {
    const game = await mountGame();
    pile(game, 'cascade-6').focus();
    for (const key of 'ccuppn') {
      await press(key);
      expect(focused(game), key).to.equal('cascade-6');
    }
  });

  it('stays on a button that becomes disabled', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await activate(game, 'Undo');
    expect(focused(game)).to.equal('Undo');
  });

  it('stays in the game when the Resume of the pause panel goes, and an arrow leads back to the piles', async () => {
    const game = await mountGame();
    await activate(game, 'Pause');
    expect(focused(game)).to.equal('Resume');
    await activate(game, 'Resume', game.shadowRoot.querySelector('h2').parentElement);
    await press('ArrowDown');
    expect(focused(game)).to.equal('cascade-1');
  });

  it('stays in the game when a notice’s button goes', async () => {
    const game = await mountGame();
    await play(game, TO_DEAD_END);
    await activate(game, 'Undo', game.shadowRoot.querySelector('[part~=message]'));
    await press('u');
    expect(game.state.moveCount).to.equal(2);
  });

  it('goes to the result at a win, and stays in the game for the next', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    await pressOn(game, 'cascade-1', 'c');
    expect(isFocusIn(game, result(game))).to.equal(true);
    await press('Tab');
    expect(focused(game)).to.equal('Share');
    await activate(game, 'New', result(game));
    await press('p');
    expect(game.state.status).to.equal('paused');
  });

  it('goes into a solution, and comes back to the game', async () => {
    const game = await mountGame();
    await activate(game, 'More');
    await activate(game, 'Show solution');
    await until(() => hasControl(game, 'Back to game'));
    expect(focused(game)).to.equal('Play');
    await press('Escape');
    expect([hasControl(game, 'Back to game'), focused(game)]).to.eql([false, 'More']);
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

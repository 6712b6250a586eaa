import { expect } from '@open-wc/testing';
import { HEARTS_READY, RUN_LIMIT } from '../support/element/boards.js';
import { chooseFromMenu, holdKey, mouse, press, pressOn } from '../support/element/input.js';
import { mountGame, play, recordEvents } from '../support/element/mount.js';
import { addToPage, afterTest, until } from '../support/element/page.js';
import { boxOf, control, focused, message, pile, PILES, ringedCards } from '../support/element/screen.js';

/** Returns a list of the keys that the game kept from the page. The browser ignores the others. */
function recordSwallowedKeys() {
  const swallowed = [];
  const listening = new AbortController();
  const { signal } = listening;
  afterTest(() => listening.abort());
  addEventListener('keydown', ({ key }) => swallowed.push(key), { signal, capture: true });
  const letThrough = (event) => {
    if (!event.defaultPrevented) swallowed.pop();
    event.preventDefault();
  };
  addEventListener('keydown', letThrough, { signal });
  return swallowed;
}

describe('moving between piles', () => {
  it('Tab visits the 16 piles in order, and leaves after the last', async () => {
    const game = await mountGame();
    const after = addToPage('<button>After</button>').firstChild;
    pile(game, PILES[0]).focus();
    for (const name of PILES) {
      expect(focused(game)).to.equal(name);
      await press('Tab');
    }
    expect(document.activeElement === after).to.equal(true);
    await press('Shift+Tab');
    expect(focused(game)).to.equal('cascade-8');
  });

  it('the arrows go along and between the two rows, without scrolling the page', async () => {
    const game = await mountGame();
    addToPage('<div style="height: 2000px"></div>');
    const swallowed = recordSwallowedKeys();
    const route = [
      ['ArrowRight', 'cascade-2'],
      ['ArrowUp', 'cell-2'],
      ['ArrowLeft', 'cell-1'],
      ['ArrowLeft', 'cascade-8'],
      ['ArrowUp', 'foundation-spades'],
      ['ArrowDown', 'cascade-8'],
    ];
    pile(game, 'cascade-1').focus();
    for (const [key, name] of route) {
      await press(key);
      expect(focused(game), key).to.equal(name);
    }
    expect([swallowed, scrollY]).to.eql([route.map(([key]) => key), 0]);
  });

  for (const key of ['Space', 'ArrowDown']) {
    it(`${key} after a click on the bare table goes to the piles, and the page stays`, async () => {
      const game = await mountGame();
      addToPage('<div style="height: 2000px"></div>');
      const swallowed = recordSwallowedKeys();
      const { x, bottom } = boxOf(pile(game, 'cascade-6'));
      await mouse.tap(game, { x: x + 20, y: bottom + 60 });
      await press(key);
      expect([focused(game), swallowed.length, ringedCards(game)]).to.eql(['cascade-1', 1, []]);
    });
  }

  it('Enter and Space on a pile are not heard by the page', async () => {
    const game = await mountGame();
    const swallowed = recordSwallowedKeys();
    await pressOn(game, 'cascade-1', 'Enter', 'Space', 'x');
    expect(swallowed).to.eql(['Enter', ' ']);
  });
});

for (const key of ['Enter', 'Space']) {
  describe(key, () => {
    it('picks one more card of the run each time, and none after its end', async () => {
      const game = await mountGame({ board: RUN_LIMIT });
      const run = ['QS', 'JH', 'TS', '9H'];
      for (const count of [1, 2, 3, 4]) {
        await pressOn(game, 'cascade-1', key);
        expect(ringedCards(game)).to.eql(run.slice(-count));
      }
      await press(key);
      expect(ringedCards(game)).to.eql([]);
    });

    it('moves the pick to another pile, or says why not', async () => {
      const game = await mountGame({ board: RUN_LIMIT });
      await pressOn(game, 'cascade-1', key, key, key);
      await pressOn(game, 'cascade-8', key);
      expect(message(game)).to.equal('3 cards, room for 2. Empty one more cell or a cascade.');
      await pressOn(game, 'cascade-1', key, key);
      await pressOn(game, 'cascade-8', key);
      expect(game.state.moves).to.eql(['18v2']);
    });

    it('picks nothing up from a foundation', async () => {
      const game = await mountGame();
      await play(game, '6a 6b');
      await pressOn(game, 'foundation-clubs', key);
      expect(ringedCards(game)).to.eql([]);
      expect(message(game)).to.equal('Cards do not come back from a foundation.');
    });
  });
}

describe('shortcuts', () => {
  it('F sends the top card home, or says why not', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    await pressOn(game, 'cascade-1', 'f', 'Shift+F');
    await pressOn(game, 'cascade-2', 'f');
    expect(game.state.moves).to.eql(['1h', '1h']);
    expect(message(game)).to.contain('cannot go home');
  });

  it('C fills the free cells from the left, then says that none is empty', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'c', 'c', 'c', 'c', 'c');
    expect(game.state.moves).to.eql(['1a', '1b', '1c', '1d']);
    expect(message(game)).to.equal('No free cell is empty.');
  });

  it('H points out a move without playing it', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'h');
    await until(() => message(game).startsWith('Hint:'));
    expect(game.state.moves).to.eql([]);
  });

  for (const [undo, redo] of [
    ['u', 'Control+y'],
    ['Control+z', 'Control+Shift+Z'],
    ['Meta+z', 'Meta+Shift+Z'],
    ['u', 'Meta+y'],
  ]) {
    it(`${undo} undoes and ${redo} redoes`, async () => {
      const game = await mountGame();
      await play(game, '1a 2b');
      await pressOn(game, 'cascade-1', undo);
      expect(game.state.moves).to.eql(['1a']);
      await press(redo);
      expect(game.state.moves).to.eql(['1a', '2b']);
    });
  }

  it('a held U runs back through the moves, but a held N deals once', async () => {
    const game = await mountGame();
    const deals = recordEvents(game, 'deal');
    await play(game, '1a 2b 3c');
    pile(game, 'cascade-1').focus();
    await holdKey('u', 2);
    expect(game.state.moves).to.eql([]);
    await holdKey('n', 3);
    expect(deals).to.have.length(1);
  });

  it('N on a button keeps a game that is under way, and only leads to New', async () => {
    const game = await mountGame();
    await play(game, '1a');
    control(game, 'Hint').focus();
    await press('n', 'n');
    expect([game.state.moves, focused(game)]).to.eql([['1a'], 'New']);
  });

  it('P pauses and resumes', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'c', 'p');
    expect(game.state.status).to.equal('paused');
    await press('p');
    expect(game.state.status).to.equal('playing');
  });

  it('Esc drops the pick, and with no pick is left to the page', async () => {
    const game = await mountGame();
    await pressOn(game, 'cascade-1', 'Enter');
    const swallowed = recordSwallowedKeys();
    await press('Escape', 'Escape');
    expect(ringedCards(game)).to.eql([]);
    expect(swallowed).to.eql(['Escape']);
  });

  it('work from the toolbar, and after a move made with the mouse', async () => {
    const game = await mountGame();
    await mouse.drag(game, '6S', 'cell-1');
    await press('u');
    expect(game.state.moves).to.eql([]);
    control(game, 'Hint').focus();
    await press('Control+y');
    expect(game.state.moves).to.eql(['1a']);
  });
});

describe('keys that are not the game’s', () => {
  it('the browser keeps its own shortcuts', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    const events = recordEvents(game);
    const swallowed = recordSwallowedKeys();
    const chords = ['Control', 'Meta', 'Alt'].flatMap((held) => [...'fcpnhu'].map((key) => `${held}+${key}`));
    await pressOn(game, 'cascade-1', ...chords, 'Alt+ArrowRight');
    expect([swallowed, events, game.state.status, focused(game)]).to.eql([[], [], 'ready', 'cascade-1']);
  });

  it('typing in the host’s field does nothing, even one in the footer slot', async () => {
    const game = await mountGame();
    await play(game, '1a');
    const events = recordEvents(game);
    game.innerHTML = '<input slot="footer" />';
    for (const field of [addToPage('<input />').firstChild, game.firstChild]) {
      field.focus();
      await press('n', 'u', 'p');
      expect(field.value).to.equal('nup');
      await press('Control+z');
    }
    expect([events, game.state.status]).to.eql([[], 'playing']);
  });

  it('only the game that has the focus hears a key', async () => {
    const [first, second] = [await mountGame(), await mountGame()];
    await pressOn(second, 'cascade-1', 'c');
    expect([first.state.moves, second.state.moves]).to.eql([[], ['1a']]);
  });

  it('shortcuts rest while a dialog is open', async () => {
    const game = await mountGame();
    await play(game, '1a');
    const events = recordEvents(game);
    await chooseFromMenu(game, 'How to play');
    await press('n', 'u', 'p', 'Control+z');
    expect([events, game.state.status]).to.eql([[], 'playing']);
  });
});

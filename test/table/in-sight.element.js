// What the player needs next must be on the screen, however small that is and wherever the game lies in it.
import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../support/element/boards.js';
import { mountGame, mountSolver, play } from '../support/element/mount.js';
import { isInSight } from '../support/element/overflow.js';
import { addToPage, painted, rendered, setViewport, until } from '../support/element/page.js';
import { boxOf, control, dialog, find, findAll, isInside, part, result } from '../support/element/screen.js';
import { choose, STATES } from '../support/element/states.js';
import { holdSearches } from '../support/element/worker.js';

const SMALL_WINDOWS = [
  { width: 740, height: 360 },
  { width: 667, height: 300 },
  { width: 320, height: 568 },
  { width: 300, height: 280 },
];

for (const viewport of SMALL_WINDOWS) {
  describe(`without scrolling, in ${viewport.width} x ${viewport.height},`, () => {
    beforeEach(() => setViewport(viewport));

    it('New game shows its main button, with the choice of game folded away or open', async () => {
      const game = await choose(await mountGame(), 'More', 'New game');
      expect(isInSight(control(game, 'Random deal'))).to.equal(true);
      find(game, 'summary').click();
      dialog(game).scrollTop = 0;
      await painted();
      expect(isInSight(control(game, 'Random deal'))).to.equal(true);
    });

    it('the result and the pause show their main buttons', async () => {
      const game = await choose(
        await mountGame({ board: ALMOST_WON, style: 'height: 100vh; --freecell-move-duration: 0s' }),
        'Pause',
      );
      expect(isInSight(find(game, '.notice .primary'))).to.equal(true);
      game.resume();
      await play(game, '1a');
      await until(() => result(game));
      await painted();
      expect(isInSight(find(game, '.notice .primary'))).to.equal(true);
    });

    it('a refused deal number shows its error, its field and its button', async () => {
      const game = await STATES['a refused deal number']();
      const needed = [find(game, '[role=alert]'), control(game, 'Deal number'), control(game, 'Play')];
      expect(needed.map(isInSight)).to.eql([true, true, true]);
    });

    it('Reset records shows its warning, and the button that confirms', async () => {
      const game = await STATES['the records, about to be reset']();
      const needed = [find(game, 'freecell-confirmation [role=alert]'), control(game, 'Reset records')];
      expect(needed.map(isInSight)).to.eql([true, true]);
    });
  });
}

it('a won challenge shows who won, and Share, on a small phone', async () => {
  const game = await STATES['a challenge that is won']();
  game.style.cssText += 'width: 360px; height: 596px';
  await painted();
  expect([find(game, '.challenge-verdict'), control(game, 'Share')].map(isInSight)).to.eql([true, true]);
});

describe('a panel', () => {
  const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2].map(Math.round);

  it('opens over a game in the corner of the window, and follows a change of size', async () => {
    const corner = addToPage('<div style="width: 500px; margin-left: auto"></div>').firstChild;
    const game = await choose(await mountGame({ 'deal-number': 1, style: 'height: 640px' }, corner), 'More');
    expect(middleOf(boxOf(dialog(game)))).to.eql(middleOf(boxOf(part(game, 'table'))));
    await setViewport({ width: 800, height: 700 });
    expect(middleOf(boxOf(dialog(game)))).to.eql(middleOf(boxOf(part(game, 'table'))));
  });

  it('stays in the window when the game is scrolled partly or wholly out of it', async () => {
    for (const top of [innerHeight - 60, innerHeight + 500]) {
      const game = await mountGame({ 'deal-number': 1, style: `position: absolute; top: ${top}px` });
      game.openPanel('settings');
      await until(() => dialog(game));
      await painted();
      expect(isInside(boxOf(dialog(game)), new DOMRect(0, 0, innerWidth, innerHeight))).to.equal(true);
      game.remove();
    }
  });
});

it('no field or list has text under 16 px, on which an iPhone would zoom', async () => {
  await setViewport(SMALL_WINDOWS[2]);
  const hosts = [
    await mountSolver(),
    await mountSolver({ 'deal-number': 1 }),
    await STATES['a refused deal number'](),
  ];
  const fields = hosts.flatMap((host) => findAll(host, 'select, textarea, input:not([type])'));
  expect(fields.length).to.be.above(4);
  expect(fields.filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16)).to.eql([]);
});

it('“Thinking…” takes the place of a message, and does not lie across it', async () => {
  holdSearches();
  const game = await mountGame();
  game.move('23');
  await rendered();
  void game.hint();
  const shown = () =>
    findAll(game, '.message').filter((box) => box.checkVisibility({ visibilityProperty: true }));
  await until(() => shown().some((box) => box.textContent === 'Thinking…'));
  expect(shown().length).to.equal(1);
});

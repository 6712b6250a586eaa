import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../../support/element/boards.js';
import { centreOf, mouse, press, touch } from '../../support/element/input.js';
import { IN_MOTION, mountGame, play, stillGame } from '../../support/element/mount.js';
import { addToPage, emulateMedia, painted, until } from '../../support/element/page.js';
import { animations, boxOf, dialog, find, findAll, part, result } from '../../support/element/screen.js';

const petals = (game) => findAll(game, '.petal').length;
const showsResult = (game) => !!result(game) && boxOf(result(game)).height > 100;

/** Wins, and holds the celebration still, so that only a skip can end it. */
async function celebrating() {
  const game = await stillGame({ board: ALMOST_WON });
  await play(game, '1a');
  find(game, 'freecell-win-effect').getAnimations()[0].pause();
  await until(() => petals(game));
  return game;
}

describe('the celebration', () => {
  it('shows the whole deck, ends by itself once, and leaves nothing moving', async () => {
    const game = await mountGame({ board: ALMOST_WON, ...IN_MOTION });
    let ends = 0;
    game.shadowRoot.addEventListener('done', () => ends++, true);
    await play(game, '1a');
    expect(await until(() => petals(game))).to.equal(52);
    expect(showsResult(game)).to.equal(false);
    await until(() => showsResult(game) && !animations(game).length);
    await press('x');
    expect([ends, petals(game)]).to.eql([1, 0]);
  });

  const SKIPS = {
    'a click': (game) => mouse.tap(game, centreOf(part(game, 'table'))),
    'a tap': (game) => touch.tap(game, centreOf(part(game, 'table'))),
    'a key': () => press('Enter'),
    'moving the game in the page': (game) => addToPage('').append(game),
  };
  for (const [name, skip] of Object.entries(SKIPS)) {
    it(`is skipped by ${name}, which presses nothing`, async () => {
      const game = await celebrating();
      await skip(game);
      await until(() => showsResult(game));
      expect([petals(game), game.state.status, dialog(game)]).to.eql([0, 'won', null]);
    });
  }

  it('is not skipped by the second click of a double-click', async () => {
    const game = await celebrating();
    const point = centreOf(part(game, 'table'));
    await mouse.perform(['down', 'up'].map((type) => ({ type, ...point, clickCount: 2 })));
    await painted();
    expect(petals(game)).to.equal(52);
  });

  it('draws nothing under reduced motion', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const game = await mountGame({ board: ALMOST_WON, ...IN_MOTION });
    await play(game, '1a');
    expect(showsResult(game)).to.equal(true);
    await painted();
    expect(petals(game)).to.equal(0);
  });
});

import { expect } from '@open-wc/testing';
import { centreOf, chooseFromMenu, click, holdKey, mouse, touch } from '../support/element/input.js';
import { mountGame, play, recordEvents } from '../support/element/mount.js';
import { PHONE, setViewport } from '../support/element/page.js';
import { control, controls, dialogTitle, nameOf, ringedCards } from '../support/element/screen.js';

const switchedOn = (game) => controls(game).filter(({ role, checked }) => role === 'switch' && checked);

for (const [device, pointer] of Object.entries({ mouse, touch })) {
  const doubleTap = (game, name) => pointer.tap(game, centreOf(control(game, name)), { times: 2 });

  describe(`a double-tap by ${device}`, () => {
    beforeEach(() => setViewport(PHONE));

    it('on More, or a row in it, is one tap’s worth', async () => {
      const game = await mountGame();
      const events = recordEvents(game);
      for (const row of ['Settings', 'Past dailies', 'Records']) {
        await doubleTap(game, 'More');
        expect([dialogTitle(game), switchedOn(game).map(nameOf)]).to.eql(['More', []]);
        await doubleTap(game, row);
        expect([dialogTitle(game), switchedOn(game).map(nameOf)]).to.eql([row, []]);
        await doubleTap(game, 'Close');
        expect([dialogTitle(game), ringedCards(game), game.state.status]).to.eql([null, [], 'ready']);
      }
      expect(events).to.eql([]);
    });

    it('on Pause pauses, and on Undo takes back two moves', async () => {
      const game = await mountGame();
      await play(game, '1a 2b 3c');
      await doubleTap(game, 'Undo');
      await doubleTap(game, 'Pause');
      expect(game.state).to.include({ status: 'paused', moveCount: 1 });
    });
  });
}

describe('a stray gesture', () => {
  it('on a dialog’s backdrop does not turn the next tap into a dismissal', async () => {
    const game = await mountGame();
    const corner = { x: 20, y: 300 };
    await chooseFromMenu(game, 'Settings');
    await mouse.tap(game, corner, { button: 'right' });
    await touch.drag(game, corner, { x: 20, y: 500 });
    await click(game, 'One-tap moves');
    expect([dialogTitle(game), switchedOn(game).map(nameOf)]).to.eql(['Settings', ['One-tap moves']]);
  });

  it('such as a held Enter deals once, though it goes on undoing', async () => {
    const game = await mountGame();
    await play(game, '1a 2b 3c');
    control(game, 'Undo').focus();
    await holdKey('Enter', 2);
    expect(game.state.moveCount).to.equal(0);
    const deals = recordEvents(game, 'deal');
    control(game, 'New').focus();
    await holdKey('Enter', 5);
    expect(deals.length).to.equal(1);
  });
});

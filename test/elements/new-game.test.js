import { expect } from '@open-wc/testing';
import { chooseFromMenu, click, closeDialog, fill, press } from './support/input.js';
import { dealt, freshStorageKey, mountGame, play, recordEvents } from './support/mount.js';
import { cardsIn, control, dialog, dialogTitle, textOf } from './support/screen.js';

describe('choosing a deal', () => {
  async function enter(game, text) {
    if (!dialog(game)) await click(game, /^Deal #/);
    await fill(control(game, 'Deal number'), text);
    await press('Enter');
    await dealt(game);
  }

  it('takes the number from the keys at once, and Play deals it', async () => {
    const game = await mountGame();
    await chooseFromMenu(game, 'New game');
    await press('6', '1', '7');
    await click(game, 'Play');
    await dealt(game);
    expect([game.state.dealNumber, dialogTitle(game)]).to.eql([617, null]);
    expect(cardsIn(game, 'cascade-1').join(' ')).to.equal('7D TD TH KD 4C 4S JD');
  });

  it('reads numbers as people type them', async () => {
    const game = await mountGame();
    for (const [text, number] of [
      [' #0617 ', 617],
      ['11,982', 11982],
      ['６１７', 617],
    ]) {
      await enter(game, text);
      expect([game.state.dealNumber, dialogTitle(game)]).to.eql([number, null]);
    }
  });

  it('refuses a bad number with the value and the range, and keeps the text and the game', async () => {
    const game = await mountGame();
    await play(game, '1a');
    for (const text of ['0', '1.5', '12abc', '8589934592']) {
      await enter(game, text);
      expect(textOf(dialog(game).querySelector('[role=alert]')))
        .to.contain(text)
        .and.contain('8,589,934,591');
      expect(control(game, 'Deal number')).to.include({ value: text, ariaInvalid: 'true' });
    }
    await closeDialog(game);
    expect(game.state).to.deep.include({ dealNumber: 1, moves: ['1a'] });
  });

  it('resumes a deal that was left unfinished', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    await play(game, '1a');
    const deals = recordEvents(game, 'deal');
    await enter(game, '2');
    await enter(game, '1');
    expect(game.state.moves).to.eql(['1a']);
    expect(deals.map(({ resumed }) => resumed)).to.eql([false, true]);
  });
});

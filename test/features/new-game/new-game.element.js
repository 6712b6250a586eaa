import { expect } from '@open-wc/testing';
import { chooseFromMenu, click, closeDialog, fill, press } from '../../support/element/input.js';
import { dealt, freshStorageKey, mountGame, play, recordEvents } from '../../support/element/mount.js';
import { rendered } from '../../support/element/page.js';
import {
  cardsIn,
  control,
  dialog,
  dialogTitle,
  find,
  findAll,
  textOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';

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

  it('asks for a number when there is none', async () => {
    const game = await choose(await mountGame(), 'More', 'New game', 'Play');
    expect(textOf(find(game, 'dialog [role=alert]'))).to.equal('Type a number.');
  });

  it('deals the number in the chosen game, and remembers the choice', async () => {
    const game = await choose(await mountGame(), 'More', 'New game');
    const variant = () => find(game, 'select[aria-label=Game]');
    variant().value = 'Eight Off';
    variant().dispatchEvent(new Event('change'));
    await enter(game, '617');
    expect(game.state).to.include({ variant: 'eight-off', dealNumber: 617 });
    await dealt(await choose(game, 'Daily'));
    expect(game.state.variant).to.equal('freecell');
    await choose(game, 'More', 'New game');
    expect(variant().value).to.equal('Eight Off');
  });

  it('says how many deals can be won with the chosen game and cells', async () => {
    const game = await choose(await mountGame(), 'More', 'New game');
    async function notesWith(name, value) {
      const select = find(game, `select[aria-label="${name}"]`);
      select.value = value;
      select.dispatchEvent(new Event('change'));
      await rendered();
      return findAll(game, 'dialog .note').map(textOf).join(' ');
    }
    expect(await notesWith('Game', 'FreeCell')).to.contain('Nearly every deal can be won.');
    expect(await notesWith('Free cells', '1')).to.contain('Most deals cannot be won. Random and daily');
    expect(await notesWith('Free cells', '0')).to.contain('Very few deals can be won.');
    expect(await notesWith('Game', 'Baker’s Game')).to.contain('by suit. Most deals can be won.');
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

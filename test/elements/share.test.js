import { expect } from '@open-wc/testing';
import { click, closeDialog } from './support/input.js';
import { mountGame, play, win } from './support/mount.js';
import { freezeTime, refuseClipboard, stub, stubClipboard, until } from './support/page.js';
import { control, dialogTitle, figures, focused, message, result } from './support/screen.js';

const refuseSheet = (name) => stub(navigator, 'share', () => Promise.reject(new DOMException('', name)));

async function wonGame(attributes) {
  const passTime = freezeTime('2024-03-15T12:00:00Z');
  const game = await mountGame(attributes);
  await game.hint();
  await play(game, '1a');
  game.undo();
  passTime(187_000);
  await win(game);
  await until(() => Number(figures(result(game)).Solver));
  return game;
}

function scoreLine(game) {
  const { Moves, Solver } = figures(result(game));
  return `${Moves} moves (solver: ${Solver}) · 3:07 · 1 hint`;
}

const dealText = (game) => `FreeCell deal 1\n${scoreLine(game)}\n${location.href}`;

describe('Share', () => {
  it('gives the share sheet a daily’s result, and nothing about the cards', async () => {
    const shared = [];
    stub(navigator, 'share', async ({ text }) => void shared.push(text));
    const copied = stubClipboard();
    const game = await wonGame({ daily: '' });
    await click(game, 'Share');
    expect(shared).to.eql([
      `FreeCell daily, Mar 15, 2024\n${scoreLine(game)}\nStreak: 1 day\n${location.href}`,
    ]);
    expect(copied).to.eql([]);
  });

  it('does no more when the player closes the sheet', async () => {
    refuseSheet('AbortError');
    const copied = stubClipboard();
    const game = await wonGame();
    await click(game, 'Share');
    expect([copied, message(game), dialogTitle(game)]).to.eql([[], '', null]);
  });

  for (const [reason, prepare] of [
    ['there is no sheet', () => stub(navigator, 'share', undefined)],
    ['the sheet refuses', () => refuseSheet('NotAllowedError')],
  ]) {
    it(`copies to the clipboard, and says so, when ${reason}`, async () => {
      prepare();
      const copied = stubClipboard();
      const game = await wonGame();
      await click(game, 'Share');
      expect([copied, message(game)]).to.eql([[dealText(game)], 'Copied to the clipboard.']);
    });
  }

  for (const [reason, prepare] of [
    ['there is no clipboard', () => stub(navigator, 'clipboard', undefined)],
    ['the clipboard refuses', refuseClipboard],
  ]) {
    it(`shows the text, selected, when ${reason}`, async () => {
      stub(navigator, 'share', undefined);
      prepare();
      const game = await wonGame();
      await click(game, 'Share');
      const { value, selectionStart, selectionEnd } = control(game, 'Copy this text');
      expect(focused(game)).to.equal('Copy this text');
      expect(value.slice(selectionStart, selectionEnd)).to.equal(dealText(game));
      await closeDialog(game);
      expect(focused(game)).to.equal('Share');
    });
  }
});

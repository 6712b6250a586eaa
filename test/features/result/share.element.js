import { expect } from '@open-wc/testing';
import { click, closeDialog } from '../../support/element/input.js';
import { mountGame, play, recordEvents, win } from '../../support/element/mount.js';
import { freezeTime, refuseClipboard, stub, stubClipboard, until } from '../../support/element/page.js';
import { control, dialogTitle, figures, focused, message, result } from '../../support/element/screen.js';

/** The runner's own address has a query, which is never passed on. */
const PAGE = location.origin + location.pathname;

const refuseSheet = (name) => stub(navigator, 'share', () => Promise.reject(new DOMException('', name)));

let passTime;
beforeEach(() => (passTime = freezeTime('2024-03-15T12:00:00Z')));

/** After each move of the win, its empty cells and cascades. */
let rooms;
const roomOn = (board) => board.match(/ -(?= |$)|^:$/gm)?.length ?? 0;

async function wonGame(attributes) {
  const game = await mountGame(attributes);
  await game.hint();
  await play(game, '1a');
  game.undo();
  passTime(187_000);
  rooms = [];
  game.addEventListener('move', () => rooms.push(roomOn(game.state.board)));
  await win(game);
  await until(() => Number(figures(result(game)).Par));
  return game;
}

/** As docs/playing.md has it: a square for each tenth of the game, by its average room. */
const squares = () =>
  Array.from({ length: 10 }, (_, tenth) => {
    const part = rooms.slice((tenth * rooms.length) / 10, ((tenth + 1) * rooms.length) / 10);
    const average = part.reduce((sum, room) => sum + room) / part.length;
    return average >= 3 ? '🟩' : average >= 1.5 ? '🟨' : '🟥';
  }).join('');

function scoreLine(game) {
  const { Moves, Par } = figures(result(game));
  return `${squares()}\n${Moves} moves (par ${Par}) · 3:07 · 1 hint · 1 undo`;
}

const dealText = (game) => `FreeCell deal 1\n${scoreLine(game)}\n${PAGE}`;

describe('Share', () => {
  it('gives the share sheet a daily’s result, and nothing about the cards', async () => {
    const shared = [];
    stub(navigator, 'share', async ({ text }) => void shared.push(text));
    const copied = stubClipboard();
    const game = await wonGame({ daily: '' });
    await click(game, 'Share');
    expect(shared).to.eql([`FreeCell daily, Mar 15, 2024\n${scoreLine(game)}\nStreak: 1 day\n${PAGE}`]);
    expect(copied).to.eql([]);
  });

  it('links an old daily to its day, with no streak, and leaves out what the host has turned off', async () => {
    const game = await wonGame({ date: '2024-03-01' });
    game.without = 'clock par';
    const shared = recordEvents(game, 'share');
    game.addEventListener('share', (event) => event.preventDefault());
    const copied = stubClipboard();
    await click(game, 'Share');
    const lines = shared[0].text.split('\n');
    expect(lines.pop()).to.equal(`${PAGE}#freecell=2024-03-01`);
    expect(lines).to.eql([
      'FreeCell daily, Mar 1, 2024',
      squares(),
      `${game.state.moveCount} moves · 1 hint · 1 undo`,
    ]);
    expect([[...lines[1]].length, copied]).to.eql([10, []]);
  });

  it('does no more when the player closes the sheet', async () => {
    stub(navigator, 'share', async () => {
      passTime(2000);
      throw new DOMException('', 'AbortError');
    });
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
    ['the device has nothing to share to', () => refuseSheet('AbortError')],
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

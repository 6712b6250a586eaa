import { expect } from '@open-wc/testing';
import { activate } from '../../support/element/input.js';
import { dealt, freshStorageKey, mountGame, play, win } from '../../support/element/mount.js';
import { ERASES_FIRST_GAME, loadFile, pastGames } from '../../support/element/past-games.js';
import { rendered, stub, until } from '../../support/element/page.js';
import { choose } from '../../support/element/states.js';
import {
  controls,
  dialog,
  dialogTitle,
  find,
  findAll,
  focused,
  nameOf,
  textOf,
} from '../../support/element/screen.js';

const rows = (game) => findAll(game, 'dialog [aria-expanded]').map((row) => textOf(row).split(' · ')[0]);
const told = (game, text) => until(() => textOf(dialog(game)).includes(text));

async function openGames(game) {
  await choose(game, 'More', 'My games');
  await until(() => rows(game).length);
  return game;
}

/** Deal 1 is won, deal 2 left after a move, and deal 3 begun. */
async function threeGames(attributes) {
  const game = await mountGame({ 'deal-number': 1, ...attributes });
  await win(game);
  for (const number of [2, 3]) {
    game.newGame(number);
    await play(game, '1a');
  }
  return openGames(game);
}

describe('My games', () => {
  it('lists the newest first, and resumes or replays one', async () => {
    const game = await threeGames();
    expect(rows(game)).to.eql(['Deal 3 Unfinished', 'Deal 2 Unfinished', 'Deal 1 Won']);
    await dealt(await choose(game, /^Deal 2/, 'Resume'));
    expect(game.state).to.deep.include({ dealNumber: 2, moves: ['1a'] });
    await dealt(await choose(await openGames(game), /^Deal 1/, 'Play again'));
    expect(game.state).to.include({ dealNumber: 1, status: 'ready' });
  });

  it('deletes after a confirmation, even the game on the table, and stays open', async () => {
    const game = await choose(await threeGames(), /^Deal 3/, 'Delete');
    expect(game.stats.played).to.equal(3);
    await activate(game, 'Delete');
    await told(game, 'Game deleted.');
    await until(() => !game.state.moveCount && focused(game) === 'Game deleted.');
    expect([rows(game).length, game.stats.played, dialogTitle(game)]).to.eql([2, 2, 'My games']);
  });

  it('offers nothing that the host has taken away', async () => {
    const game = await threeGames({ without: 'hint restart' });
    const actions = async (row) =>
      controls(await choose(game, row), find(game, 'dialog li .choices')).map(nameOf);
    expect(await actions(/^Deal 2/)).to.eql(['Resume', 'Delete']);
    // Deleting the page's own deal would deal it again.
    expect(await actions(/^Deal 1/)).to.eql(['Review game']);
  });

  it('gives the date on which each was last played', async () => {
    const game = await mountGame();
    await game.importData(pastGames([{ playedAt: new Date(2025, 1, 5, 15, 4).getTime() }]));
    expect(textOf(find(await openGames(game), 'dialog time'))).to.match(/^Feb 5, 2025, 3:04\sPM$/);
  });

  it('says, as Records does, when nothing is being kept', async () => {
    const check = async (storageKey, expected) => {
      const game = await mountGame({ 'deal-number': 1, 'storage-key': storageKey });
      for (const panel of ['games', 'records']) {
        game.openPanel(panel);
        await rendered();
        expect(textOf(dialog(game)).match(/Nothing is being kept: this \w+|Your games stay/g)).to.eql([
          expected,
        ]);
      }
      game.remove();
    };
    await check(freshStorageKey(), 'Your games stay');
    await check('none', 'Nothing is being kept: this page');
    stub(IDBFactory.prototype, 'open', () => {
      throw new DOMException('Blocked', 'SecurityError');
    });
    await check(freshStorageKey(), 'Nothing is being kept: this browser');
  });

  it('shows a page at a time', async () => {
    const game = await mountGame();
    for (let number = 1; number <= 12; number++) {
      game.newGame(number);
      await play(game, '1a');
    }
    expect(rows(await openGames(game)).length).to.equal(10);
    expect(rows(await choose(game, 'Next'))).to.eql(['Deal 2 Unfinished', 'Deal 1 Unfinished']);
  });
});

describe('a file', () => {
  it('takes the games to a page without New', async () => {
    let address;
    stub(HTMLAnchorElement.prototype, 'click', function () {
      address = this.href;
    });
    await choose(await threeGames(), 'Save to a file');
    const saved = await (await fetch(await until(() => address))).blob();
    const game = await choose(await mountGame({ 'deal-number': 9, without: 'new' }), 'More', 'Records');
    loadFile(game, new File([saved], 'games.json'));
    await told(game, 'Added 3 games');
    expect(game.stats).to.include({ played: 3, won: 1 });
  });

  it('asks before it erases anything, with the focus on the answer that does not', async () => {
    const game = await mountGame();
    await game.importData(pastGames([{}, {}]));
    const file = new File([ERASES_FIRST_GAME], 'games.json');
    for (const [answer, won] of [
      ['No, keep mine', 2],
      ['Yes, erase', 1],
    ]) {
      game.openPanel('records');
      await rendered();
      loadFile(game, file);
      await told(game, '1 of your games was erased');
      await until(() => focused(game) === 'No, keep mine');
      await told(await choose(game, answer), won === 2 ? 'Nothing was added' : 'Games erased: 1');
      expect([game.stats.won, focused(game)]).to.eql([won, 'Load from a file']);
    }
  });

  it('is refused with the cause if damaged, and unread if too large', async () => {
    const game = await choose(await mountGame(), 'More', 'Records');
    loadFile(game, new File(['{"format":'], 'games.json'));
    await told(game, 'not valid JSON');
    loadFile(game, new File([], 'empty.json'));
    await told(game, 'This is not a file of saved games');
    let reads = 0;
    stub(FileReader.prototype, 'readAsText', () => reads++);
    loadFile(game, new File(Array(251).fill(new Blob([new Uint8Array(1e6)])), 'film.json'));
    await rendered();
    expect(reads).to.equal(0);
    await told(game, 'the limit is 250 MB');
  });
});

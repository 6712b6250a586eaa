import { expect } from '@open-wc/testing';
import { activate } from './support/input.js';
import { dealt, mountGame, play, win } from './support/mount.js';
import { rendered, stub, until } from './support/page.js';
import { choose } from './support/states.js';
import { controls, dialog, dialogTitle, find, findAll, focused, nameOf, textOf } from './support/screen.js';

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

function load(game, file) {
  const picker = find(game, '[type=file]');
  const transfer = new DataTransfer();
  transfer.items.add(file);
  picker.files = transfer.files;
  picker.dispatchEvent(new Event('change'));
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
    expect(await actions(/^Deal 1/)).to.eql(['Review game', 'Delete']);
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
    load(game, new File([saved], 'games.json'));
    await told(game, 'are loaded');
    expect(game.stats).to.include({ played: 3, won: 1 });
  });

  it('is refused with the cause if damaged, and unread if too large', async () => {
    const game = await choose(await mountGame(), 'More', 'Records');
    load(game, new File(['{"format":'], 'games.json'));
    await told(game, 'not valid JSON');
    let reads = 0;
    stub(FileReader.prototype, 'readAsText', () => reads++);
    load(game, new File(Array(251).fill(new Blob([new Uint8Array(1e6)])), 'film.json'));
    await rendered();
    expect(reads).to.equal(0);
    await told(game, 'the limit is 250 MB');
  });
});

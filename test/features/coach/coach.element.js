import { expect } from '@open-wc/testing';
import { TO_DEAD_END, TO_LOST, UNWINNABLE_DEAL } from '../../support/element/boards.js';
import { chooseFromMenu, click, mouse, press, switchSetting } from '../../support/element/input.js';
import { mountGame, notationOf, play, recordEvents, winByHints } from '../../support/element/mount.js';
import { rendered, stubClipboard, until } from '../../support/element/page.js';
import {
  boardOnScreen,
  controls,
  expectCardsInPlace,
  findAll,
  hasControl,
  message,
  nameOf,
  offers,
  part,
  result,
  ringedCards,
  screenText,
  textOf,
  pileOf,
} from '../../support/element/screen.js';
import { exhaustSearches, holdSearches } from '../../support/element/worker.js';

const REWIND = 'Rewind to where I could win';
const told = (game) => until(() => message(game));
const doneThinking = (game) => until(() => !screenText(game).includes('Thinking'));

async function gameAfter(moves) {
  const game = await mountGame();
  await play(game, moves);
  return game;
}

describe('a hint', () => {
  it('shows both ends of a move, in words too, until a move is made', async () => {
    const game = await mountGame();
    const moves = recordEvents(game, 'move');
    await click(game, 'Hint');
    expect(await told(game)).to.match(/^Hint: \w+ of \w+ .+\. It .+\.$/);
    const isRinged = (element) => getComputedStyle(element).outlineStyle !== 'none';
    const ends = findAll(game, '[part~=card], [part~=placeholder]').filter(isRinged);
    const piles = ends.map(pileOf);
    await play(game, await game.hint());
    expect(piles).to.have.members([moves[0].from, moves[0].to]);
    expect([ringedCards(game), message(game)]).to.eql([[], '']);
  });

  it('is counted once for a position, however often it is asked for', async () => {
    const game = await mountGame();
    await game.hint();
    await winByHints(game);
    expect(textOf(result(game))).to.contain(`${game.state.moveCount} hints`);
  });

  it('shows that it is thinking, and is dropped if the player moves on', async () => {
    const game = await mountGame();
    const searches = holdSearches();
    const hint = game.hint();
    const isThinking = (element) => textOf(element) === 'Thinking…' && !element.children.length;
    await until(() => findAll(game, 'span').find(isThinking)?.checkVisibility({ visibilityProperty: true }));
    await mouse.drag(game, '6S', 'cell-1');
    searches.release();
    expect(await hint).to.equal(null);
    await doneThinking(game);
    expect([game.state.moves, ringedCards(game), message(game)]).to.eql([['1a'], [], '']);
  });

  it('says so when the solver runs out of budget, and shows its best guess', async () => {
    exhaustSearches('6a');
    const game = await mountGame();
    expect(await game.hint()).to.equal('6a');
    expect(await told(game)).to.match(/reached its limit.*best guess: 3 of diamonds to a free cell/);
  });

  it('says so when the deal cannot be won', async () => {
    const game = await mountGame({ 'deal-number': UNWINNABLE_DEAL });
    expect(await game.hint()).to.equal(null);
    expect([await told(game), offers(game)]).to.eql(['This deal cannot be won.', ['New']]);
  });
});

describe('a dead end', () => {
  it('is noticed unasked, and offers Undo, Restart and New', async () => {
    const game = await gameAfter(TO_DEAD_END);
    expect(message(game)).to.equal('No moves left.');
    expect(offers(game)).to.include.members(['Undo', 'Restart', 'New']);
    await click(game, 'Undo', part(game, 'message'));
    expect(message(game)).to.equal('');
    await chooseFromMenu(game, 'Can I still win?');
    expect(await told(game)).to.equal('Yes, this game can still be won.');
  });

  it('keeps its offers beside a refusal', async () => {
    const game = await gameAfter(TO_DEAD_END);
    await mouse.drag(game, '6D', 'cell-1');
    expect(message(game)).to.contain('Free cell 1 is taken.').and.contain('No moves left.');
    expect(offers(game)).to.include('Undo');
  });

  it('is still shown after a pause', async () => {
    const game = await gameAfter(TO_DEAD_END);
    await click(game, 'Pause');
    await press('p');
    expect(message(game)).to.equal('No moves left.');
  });
});

describe('Can I still win?', () => {
  it('finds a loss while a move is still legal, rewinds in one action, and Redo leads forward', async () => {
    const game = await gameAfter(`${TO_LOST} 16`);
    const { moves } = game.state;
    await chooseFromMenu(game, 'Can I still win?');
    await until(() => offers(game).includes(REWIND));
    const undone = recordEvents(game, 'undo');
    await click(game, REWIND);
    await until(() => message(game) === 'Took back 2 moves. From here you can win.');
    expect(notationOf(undone)).to.eql(['16', '1d']);
    expect(await game.hint()).to.be.a('string');
    await click(game, 'Redo');
    await click(game, 'Redo');
    expect(game.state.moves).to.eql(moves);
  });

  it('is not answered unasked', async () => {
    const searches = holdSearches();
    const game = await gameAfter(TO_LOST);
    expect([message(game), searches.waiting.length]).to.eql(['', 0]);
    expect(screenText(game)).not.to.contain('Thinking');
  });

  it('once switched on, warns after the losing move and no other', async () => {
    const game = await mountGame();
    await switchSetting(game, 'Warn me when the game is lost');
    const other = await mountGame({ 'deal-number': 2, 'storage-key': 'none', hidden: '' });
    for (const move of TO_LOST.split(' ')) {
      expect(message(game)).to.equal('');
      await play(game, move);
      // Searches take turns, so by the end of this one the warning's would have been made.
      await other.hint();
      other.newGame(other.state.dealNumber + 1);
    }
    expect(await told(game)).to.equal('This game can no longer be won.');
    expect(offers(game)).to.include(REWIND);
  });

  it('never calls an undecided game lost', async () => {
    exhaustSearches('1a');
    const game = await mountGame();
    await chooseFromMenu(game, 'Can I still win?');
    expect(await told(game)).to.equal('The solver could not decide.');
  });
});

describe('Show solution', () => {
  async function showSolution(game) {
    await chooseFromMenu(game, 'Show solution');
    await until(() => hasControl(game, 'Back to game'));
  }

  it('plays from the current position, returns to the game untouched, and counts as a hint', async () => {
    const copied = stubClipboard();
    const game = await gameAfter('6a 6b 1b');
    game.undo();
    const { board } = game.state;
    const events = recordEvents(game);
    await showSolution(game);
    expectCardsInPlace(game, board);
    await click(game, 'Copy moves');
    await click(game, 'Last');
    await press('n', 'u', 'p');
    expect(boardOnScreen(game)).to.contain('H-K C-K D-K S-K');
    await click(game, 'Back to game');
    expect(events).to.eql([]);
    expectCardsInPlace(game, board);
    expect(game.redo() && game.undo()).to.equal(true);

    await play(game, copied[0]);
    expect(events.at(-1)).to.include({ type: 'win', hints: 1 });
  });

  it('says so in a lost game', async () => {
    const game = await gameAfter(TO_LOST);
    await chooseFromMenu(game, 'Show solution');
    expect(await told(game)).to.equal('This game can no longer be won.');
  });

  for (const [name, change, next] of [
    ['moves', (game) => game.move('1a'), /^Free cell 1/],
    ['pauses', (game) => game.pause(), 'Resume'],
    ['deals again', (game) => game.newGame(2), /^Free cell 1/],
  ]) {
    it(`gives way to the game when the host ${name}`, async () => {
      const game = await mountGame();
      await showSolution(game);
      change(game);
      await rendered();
      expect([hasControl(game, 'Back to game'), hasControl(game, next)]).to.eql([false, true]);
    });
  }
});

describe('the first screen', () => {
  it('has a handful of buttons, and none of the coach’s but Hint', async () => {
    const game = await mountGame();
    const names = controls(game)
      .filter(({ dataset }) => !dataset.pile)
      .map(nameOf)
      .filter((name) => !['Learn by playing', 'No thanks'].includes(name));
    expect(names.length).to.be.at.most(10);
    expect(names.join())
      .to.contain('Hint')
      .and.not.match(/solution|win|review/i);
  });
});

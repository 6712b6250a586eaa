import { expect } from '@open-wc/testing';
import { DEAL_1, HEARTS_READY, TO_DEAD_END, TO_LOST } from './support/boards.js';
import { centreOf, chooseFromMenu, click, mouse, press } from './support/input.js';
import { mountGame, play, recordEvents, winByHints } from './support/mount.js';
import { PHONE, setViewport, stubClipboard, until } from './support/page.js';
import {
  control,
  controls,
  expectCardsInPlace,
  find,
  findAll,
  hasControl,
  message,
  nameOf,
  result,
  screenText,
  textOf,
} from './support/screen.js';
import { holdSearches } from './support/worker.js';

const listed = (game) => findAll(game, 'ol button').map(textOf);
const estimates = (game) => listed(game).map((text) => /\((.*)\)/.exec(text)?.[1] ?? null);
const marked = (game) =>
  controls(game)
    .map(nameOf)
    .filter((name) => /^Move \d+ (cost|lost)/.test(name));

async function review(game) {
  await click(game, 'Review game');
  await until(() => hasControl(game, 'Back to game') && !hasControl(game, 'Cancel'));
}

describe('the review of a dead end', () => {
  let game;
  beforeEach(async () => {
    await setViewport(PHONE);
    game = await mountGame();
    await play(game, TO_DEAD_END);
  });

  it('marks the move that lost the game, and gives the estimates as text', async () => {
    await review(game);
    expect(screenText(game)).to.contain('as the solver estimates');
    expect(marked(game).at(-1)).to.match(
      /^Move 4 lost the game\. You played: 6 of hearts to a free cell\. Better: \w+ of/,
    );
    expect(estimates(game).join()).to.match(/^(about \d+ to go,){4}lost$/);
  });

  it('shows the position before that move, and a better line that really wins', async () => {
    const copied = stubClipboard();
    await review(game);
    await click(game, /lost the game/);
    const other = await mountGame({ 'deal-number': 1, hidden: '' });
    await play(other, '1a 2b 3c');
    expectCardsInPlace(game, other.state.board);
    await click(game, 'Copy moves');
    other.restart();
    await play(other, copied[0]);
    expect(other.state.status).to.equal('won');
    expect(other.state.moves.slice(0, 3)).to.eql(['1a', '2b', '3c']);

    await click(game, /lost the game/);
    expect(listed(game)).to.have.length(5);
  });

  it('goes to the move that is clicked on the graph', async () => {
    await review(game);
    expectCardsInPlace(game, DEAL_1);
    await mouse.tap(game, centreOf(find(game, 'svg[preserveAspectRatio=none]')));
    expect(control(game, 'Moves').valueAsNumber).to.equal(2);
  });

  it('fills in as it goes, and keeps what it has when cancelled', async () => {
    const searches = holdSearches({ after: 2 });
    await click(game, 'Review game');
    await until(() => searches.waiting.length);
    expect(screenText(game)).to.match(/Checking position \d of 4/);
    const partial = estimates(game);
    expect(partial.map(Boolean)).to.eql([true, true, false, false, false]);
    await click(game, 'Cancel');
    searches.release();
    // Searches take turns, so by the end of this one the review's next would have been made.
    await (await mountGame({ 'deal-number': 2, hidden: '' })).hint();
    expect(estimates(game)).to.eql(partial);
    expect(screenText(game)).not.to.contain('Checking position');
  });

  it('returns to the game as it was', async () => {
    const events = recordEvents(game);
    await review(game);
    await press('ArrowRight', 'Escape');
    expect([events, game.state.moveCount, message(game)]).to.eql([[], 4, 'No moves left.']);
    expectCardsInPlace(game);
  });
});

describe('the review', () => {
  it('of a won game never estimates more moves than the player went on to need', async () => {
    const game = await mountGame({ board: HEARTS_READY });
    await play(game, '2a ab b3');
    await winByHints(game);
    const { moveCount } = game.state;
    await review(game);
    const needed = estimates(game)
      .slice(0, -1)
      .map((text) => parseInt(/\d+/.exec(text)));
    expect(needed).to.have.length(moveCount);
    needed.forEach((count, index) => expect(count).to.be.within(1, moveCount - index));
    expect(marked(game).length).to.be.at.most(3);
    expect(screenText(game).includes('No move stands out')).to.equal(!marked(game).length);
    await click(game, 'Back to game');
    expect(textOf(result(game))).to.contain('You won!');
  });

  it('is in the menu only once the game is over or known to be lost', async () => {
    const game = await mountGame();
    await play(game, TO_LOST);
    await click(game, 'More');
    expect(hasControl(game, 'Review game')).to.equal(false);
    await click(game, 'Can I still win?');
    await until(() => message(game));
    await chooseFromMenu(game, 'Review game');
    await until(() => marked(game).some((name) => name.startsWith('Move 4 lost')));
  });
});

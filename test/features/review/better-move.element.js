import { expect } from '@open-wc/testing';
import { ENDING, SLOPPY_ENDING, TO_DEAD_END } from '../../support/element/boards.js';
import { click, mouse, press, pressOn, touch } from '../../support/element/input.js';
import {
  earlierSearchesEnded,
  mountGame,
  parFound,
  play,
  recordEvents,
} from '../../support/element/mount.js';
import { PHONE, rendered, setViewport, until } from '../../support/element/page.js';
import { remark, spoken, task, title } from '../../support/element/practice.js';
import {
  expectCardsInPlace,
  findAll,
  focused,
  hasControl,
  ringedCards,
  textOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';
import { holdSearches } from '../../support/element/worker.js';

async function findBetterMoves(attributes, moves) {
  const game = await mountGame(attributes);
  await play(game, moves);
  await choose(game, 'Review game', 'Find a better move');
  await until(() => spoken(game));
  return game;
}

const isRight = (game) => until(() => task(game) === 'Yes! That move costs nothing.');
const verdict = async (game) => (await until(() => /Try another/.test(remark(game))), remark(game));

describe('Find a better move, after a sloppy win,', () => {
  let game;
  beforeEach(async () => {
    await setViewport(PHONE);
    game = await findBetterMoves({ board: ENDING }, SLOPPY_ENDING);
  });

  it('goes through the costly moments in order, takes any right move, and leaves no record', async () => {
    await parFound(game);
    const before = [game.state, game.stats, await game.exportData()];
    const events = recordEvents(game, 'start', 'move', 'undo', 'hint', 'deal', 'win');
    expect(spoken(game)).to.match(/^At move 1 you played: 3 cards, from the 10 of clubs, .* Find a move/);
    expectCardsInPlace(game, ENDING);
    await touch.drag(game, 'JH', 'cascade-6');
    await isRight(game);
    await click(game, 'Next');

    expect(title(game)).to.equal('Move 5');
    await click(game, 'Show me');
    expect(task(game)).to.match(/^Better: .* jack of hearts, onto the queen of clubs\.$/);
    expect(ringedCards(game)).to.include.members(['JH', 'QC']);
    await click(game, 'Next');

    // The review's own better move here is from cascade 4.
    expect(title(game)).to.equal('Move 9');
    await mouse.drag(game, 'KD', 'cascade-7');
    await isRight(game);
    expect(remark(game)).to.match(/ You found 2 of 3\.$/);
    await until(() => focused(game) === 'Back to review');
    await press('Enter');
    for (const row of findAll(game, '.finding')) expect(textOf(row)).to.match(/Better: .+ It /);
    expect([events, game.state, game.stats, await game.exportData()]).to.eql([[], ...before]);
  });

  it('puts a wrong move back, and says what it costs or that it was the one played', async () => {
    await pressOn(game, 'cascade-1', 'c');
    expect(await verdict(game)).to.equal('That costs 2 moves. Try another.');
    expectCardsInPlace(game, ENDING);
    await until(() => spoken(game) === '8 of clubs to a free cell. That costs 2 moves. Try another.');
    await mouse.drag(game, 'TC', 'cascade-5');
    await until(() => remark(game) === 'That is the move you played. Try another.');
    await press('Escape');
    expect(hasControl(game, 'Find a better move')).to.equal(true);
  });

  it('gives the answer while the solver still thinks, and drops that verdict', async () => {
    const searches = holdSearches();
    await pressOn(game, 'cascade-1', 'c');
    expect(remark(game)).to.equal('Thinking…');
    await click(game, 'Show me');
    const shown = [task(game), remark(game)];
    searches.release();
    await earlierSearchesEnded();
    await rendered();
    expect([task(game), remark(game)]).to.eql(shown);
    expectCardsInPlace(game, ENDING);
  });
});

describe('Find a better move', () => {
  it('is not offered for a game with no costly move', async () => {
    const game = await mountGame({ board: ENDING });
    while (game.state.status !== 'won') await play(game, await game.hint());
    await choose(game, 'Review game');
    await until(() => /no shorter win/.test(textOf(game.shadowRoot.querySelector('.frame'))));
    expect(hasControl(game, 'Find a better move')).to.equal(false);
  });

  it('ends at the move that lost a game, and counts no further hint', async () => {
    const game = await findBetterMoves({ 'deal-number': 1 }, TO_DEAD_END);
    const before = game.state;
    while (title(game) !== 'Move 4') await choose(game, 'Show me', 'Next');
    expect(textOf(findAll(game, '.intro')[0])).to.equal('Played: 6 of hearts to a free cell. Lost');
    await mouse.drag(game, '2H', 'cell-4');
    expect(await verdict(game)).to.equal('This game can still be won. That costs 1 move. Try another.');
    await choose(game, 'Show me', 'Back to game');
    expect(game.state).to.deep.include({ board: before.board, hints: before.hints });
  });
});

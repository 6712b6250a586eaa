import { expect } from '@open-wc/testing';
import { DEAL_1, ENDING, SLOPPY_ENDING, TO_DEAD_END, TO_LOST } from '../../support/element/boards.js';
import { activate, centreOf, chooseFromMenu, click, mouse, press } from '../../support/element/input.js';
import { earlierSearchesEnded, mountGame, play, recordEvents } from '../../support/element/mount.js';
import { freezeTime, PHONE, setViewport, stubClipboard, until } from '../../support/element/page.js';
import {
  boxOf,
  control,
  expectCardsInPlace,
  find,
  findAll,
  focused,
  hasControl,
  isInside,
  message,
  result,
  screenText,
  textOf,
} from '../../support/element/screen.js';
import { holdSearches } from '../../support/element/worker.js';

const findings = (game) => findAll(game, '.finding').map(textOf);
const lead = (game) => textOf(find(game, '.findings [role=status]'));
const total = (texts) => texts.reduce((sum, text) => sum + Number(/\+(\d+)/.exec(text)[1]), 0);
const isInSight = (game, element) => isInside(boxOf(element), boxOf(game));
const tableInSight = (game) => until(() => isInSight(game, find(game, 'freecell-table')));

async function review(game) {
  await click(game, 'Review game');
  await until(() => hasControl(game, 'Back to game') && lead(game));
}

async function boardAfter(moves, attributes = { 'deal-number': 1 }) {
  const other = await mountGame({ ...attributes, 'storage-key': 'none', hidden: '' });
  await play(other, moves);
  return other.state;
}

describe('the review of a sloppy win, on a phone', () => {
  let game;
  beforeEach(async () => {
    await setViewport(PHONE);
    game = await mountGame({ board: ENDING });
    await play(game, SLOPPY_ENDING);
    await until(() => hasControl(game, 'Review game'));
    await review(game);
  });

  it('leads with its findings, and its costs add up', async () => {
    expect(lead(game)).to.equal('Won in 11 moves, where 5 would do.');
    expect(findings(game)[0]).to.match(/^Moves \d+ to \d+ \+\d Played: .+ Better: Show me$/);
    for (const row of findAll(game, '.finding')) {
      const [, first, last = first] = /^Moves? (\d+)(?: to (\d+))?/.exec(textOf(row));
      const listed = findAll(game, '.moves .unseen').slice(first - 1, last);
      expect([...row.querySelectorAll('.unseen')].map(textOf)).to.eql(listed.map(textOf));
    }
    expect(findAll(game, '.finding').every((row) => isInSight(game, row))).to.equal(true);
    expect(screenText(game)).to.contain('Where the 6 extra moves went');
    expect(total(findAll(game, '.waste').map(textOf))).to.equal(6);
    expect(total(findAll(game, '.move-note').map(textOf))).to.equal(6);
    await click(game, 'Back to game');
    expect(textOf(result(game))).to.contain('You won!');
  });

  it('shows none of the solver’s moves once hints are taken away, and still gives every cost', async () => {
    await activate(game, /^Moves 1 to/);
    const played = SLOPPY_ENDING.split(' ').length;
    const listed = () => findAll(game, '.moves .unseen').length;
    await until(() => listed() === 5);
    game.without = 'hint';
    await until(() => listed() === played);
    await activate(game, /^Moves 1 to/);
    expect(listed()).to.equal(played);
    expect(textOf(find(game, 'freecell-review-view'))).not.to.match(
      /Show a win|Better|better move|Play from here/,
    );
    expect(total(findAll(game, '.move-note').map(textOf))).to.equal(6);
  });

  it('asks the host for a hint before it shows a better move, and only once', async () => {
    const asked = [];
    game.addEventListener('action', (event) => (event.preventDefault(), asked.push(event.detail)));
    await activate(game, /^Moves 1 to/);
    expect([asked.map(({ name }) => name), findings(game)[0].endsWith('Show me')]).to.eql([['hint'], true]);
    asked[0].proceed();
    await until(() => !findings(game)[0].endsWith('Show me'));
    await click(game, 'Findings');
    await click(game, 'Find a better move');
    expect([asked.length, !!find(game, 'freecell-better-move')]).to.eql([1, true]);
  });

  it('takes a keyboard to the better line and back, and plays on from there as help taken', async () => {
    const events = recordEvents(game, 'win');
    const copied = stubClipboard();
    await activate(game, /^Moves 1 to/);
    await tableInSight(game);
    expect(focused(game)).to.equal('Play');
    await activate(game, 'Findings');
    for (const text of findings(game)) expect(text).to.match(/Played: .+ Better: .+ It /);
    await until(() => isInSight(game, find(game, '.finding')));
    await press('ArrowRight');
    await activate(game, 'Copy moves');
    await activate(game, 'Play from here');
    const [first, ...rest] = copied[0].split(' ');
    await until(() => game.state.status === 'playing');
    expect([game.state.moves, hasControl(game, 'Back to game')]).to.eql([[first], false]);
    await play(game, rest.join(' '));
    expect(events[0].moveCount).to.equal(5);
    expect(events[0].hints).to.be.above(0);
  });
});

describe('the review of a dead end', () => {
  let game;
  beforeEach(async () => {
    // So that par never falls due, and no search for it comes among the review's.
    freezeTime();
    game = await mountGame();
    await play(game, TO_DEAD_END);
  });

  it('opens the position before the losing move, with a better line that really wins', async () => {
    const copied = stubClipboard();
    await review(game);
    expect(lead(game)).to.equal('This game could be won until move 4.');
    await click(game, /^Move 4 Lost/);
    expect(findings(game)[0]).to.match(/^Move 4 Lost Played: 6 of hearts to a free cell\. Better: \w+ of/);
    await tableInSight(game);
    await click(game, 'Copy moves');
    await click(game, /^Show a win in/);
    expect(control(game, 'Moves').max).to.equal('4');
    expectCardsInPlace(game, (await boardAfter('1a 2b 3c')).board);
    const { status, moves } = await boardAfter(copied[0]);
    expect([status, moves.slice(0, 3)]).to.eql(['won', ['1a', '2b', '3c']]);
  });

  it('fills in as it goes, and keeps what it has when cancelled', async () => {
    // The dead end has a search of its own, which must not be counted.
    await earlierSearchesEnded();
    const searches = holdSearches({ after: 3 });
    await click(game, 'Review game');
    await until(() => searches.waiting.length);
    expect(screenText(game)).to.contain('Checking position 3 of 4');
    const partial = findings(game);
    expect(partial).not.to.eql([]);
    await click(game, 'Cancel');
    searches.release();
    await earlierSearchesEnded();
    expect([findings(game), focused(game)]).to.eql([partial, 'Review game']);
    expect(screenText(game)).to.contain('Stopped at position 3 of 4.');
  });

  it('follows the graph and the arrow keys, and returns to the game as it was', async () => {
    holdSearches();
    const events = recordEvents(game, 'move', 'undo', 'deal');
    await click(game, 'Review game');
    await until(() => focused(game) === 'Review game' && find(game, '.findings'));
    expectCardsInPlace(game, DEAL_1);
    await press('ArrowRight');
    expect(control(game, 'Moves').valueAsNumber).to.equal(1);
    await mouse.tap(game, centreOf(find(game, '.graph svg')));
    expect(control(game, 'Moves').valueAsNumber).to.equal(2);
    await press('Escape');
    expect([events, game.state.moveCount, message(game)]).to.eql([[], 4, 'No moves left.']);
    expectCardsInPlace(game);
  });
});

describe('the review', () => {
  it('does not offer to play on where the host allows no restart', async () => {
    holdSearches();
    const game = await mountGame({ 'deal-number': 1, without: 'restart' });
    await play(game, TO_DEAD_END);
    await click(game, 'Review game');
    await until(() => hasControl(game, 'Copy moves'));
    expect(hasControl(game, 'Play from here')).to.equal(false);
  });

  it('tells a move between two cells, or two spaces, from a move into one', async () => {
    holdSearches();
    const game = await mountGame({ board: ENDING });
    await play(game, SLOPPY_ENDING.replace('7a', '7a ac').replace('15v4', '15v3 57v3 71 15v4'));
    await click(game, 'Review game');
    await until(() => find(game, '.moves'));
    const places = findAll(game, '.moves .drawn-move').map(
      ({ textContent }) => /[A-Z][a-z].*/.exec(textContent)?.[0],
    );
    expect(places.slice(0, 8).filter(Boolean).join()).to.equal('Space,Cell,Other cell,Space,Other space');
  });

  it('is in the menu only once the game is over or known to be lost', async () => {
    const game = await mountGame();
    await play(game, TO_LOST);
    await click(game, 'More');
    expect(hasControl(game, 'Review game')).to.equal(false);
    await click(game, 'Can I still win?');
    await until(() => message(game));
    await chooseFromMenu(game, 'Review game');
    await until(() => findings(game).some((text) => text.startsWith('Move 4 Lost')));
  });
});

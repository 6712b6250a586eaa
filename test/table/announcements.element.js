import { expect } from '@open-wc/testing';
import { ALMOST_WON, HEARTS_READY, RUN_LIMIT, TO_DEAD_END } from '../support/element/boards.js';
import { activate, click, fill, mouse, press, pressOn } from '../support/element/input.js';
import { answered, dealt, mountGame, mountSolver, play } from '../support/element/mount.js';
import { afterTest, freezeTime, rendered, until } from '../support/element/page.js';
import { find, hasControl, liveRegion, message, scoreboard, textOf } from '../support/element/screen.js';
import { choose } from '../support/element/states.js';
import { holdSearches } from '../support/element/worker.js';

const LIVE = '[aria-live], [role=status], [role=alert], [role=timer], [role=log]';
const THINKING = 'Thinking…';

/** Returns a function that gives what any live region has said since it was last called. */
function listenTo(host) {
  const said = [];
  const observer = new MutationObserver((changes) => {
    const regions = changes.map(({ target }) =>
      (target.closest ? target : target.parentElement)?.closest(LIVE),
    );
    said.push(...[...new Set(regions)].filter(Boolean).map(textOf).filter(Boolean));
  });
  observer.observe(host.shadowRoot, { subtree: true, childList: true, characterData: true });
  afterTest(() => observer.disconnect());
  return () => said.splice(0);
}

async function expectOneEach(host, actions) {
  const heard = listenTo(host);
  for (const [act, expected] of actions) {
    await act();
    await rendered();
    // On a slow machine any search can be a long wait.
    const said = heard().filter((text) => text !== THINKING);
    expect(said.length, `${expected}, but heard ${said.join(' | ')}`).to.equal(1);
    if (expected instanceof RegExp) expect(said[0]).to.match(expected);
    else expect(said[0]).to.equal(expected);
  }
}

describe('one polite announcement', () => {
  it('for each step of play by keyboard', async () => {
    const game = await mountGame();
    expect(liveRegion(game).ariaLive).to.equal('polite');
    await expectOneEach(game, [
      [() => pressOn(game, 'cascade-6', 'Enter'), 'Picked up the 3 of diamonds.'],
      [() => press('Escape'), 'Put back.'],
      [() => press('c'), '3 of diamonds to a free cell.'],
      [() => press('c'), /^2 of clubs to a free cell\. Went home: ace of clubs, .*ace of spades.*\.$/],
      [() => press('u'), 'Undone: 2 of clubs to a free cell.'],
      [() => press('f'), 'The 2 of clubs cannot go home before the ace of clubs.'],
      [() => press('f'), 'The 2 of clubs cannot go home before the ace of clubs.'],
      [() => press('h').then(() => until(() => message(game).startsWith('Hint'))), /^Hint: .* of /],
      [() => press('p'), 'Paused'],
      [() => press('p'), 'Resumed'],
      [() => press('n'), /^Deal \d+ is on the table\.$/],
    ]);
  });

  it('for a drag of a run, and for a refused one', async () => {
    const game = await mountGame({ board: RUN_LIMIT });
    await expectOneEach(game, [
      [() => mouse.drag(game, 'JH', 'cascade-8'), '3 cards, room for 2. Empty one more cell or a cascade.'],
      [() => mouse.drag(game, 'QS', 'KD'), /^4 cards, from the queen of spades, onto the king of diamonds\./],
    ]);
  });

  it('for a win, counting the cards that went home', async () => {
    const game = await mountGame({ board: ALMOST_WON });
    await expectOneEach(game, [
      [() => play(game, '1a'), 'King of spades to a free cell. 5 cards went home. You won in 1 move.'],
    ]);
  });

  it('for a move into a dead end', async () => {
    const game = await mountGame();
    await play(game, TO_DEAD_END.slice(0, -3));
    await expectOneEach(game, [[() => play(game, '4d'), '6 of hearts to a free cell. No moves left.']]);
  });

  it('for a deal from the host, and for a refused one', async () => {
    const game = await mountGame();
    const request = (name, value) => () => dealt(Object.assign(game, { [name]: value }));
    await expectOneEach(game, [
      [request('dealNumber', 'x'), /is not a deal number/],
      [request('daily', true), 'The daily deal is on the table.'],
      [request('board', HEARTS_READY), 'The puzzle is on the table.'],
    ]);
  });

  it('for the way back from the lessons or a solution', async () => {
    const game = await mountGame();
    for (const path of [
      ['How to play', 'Learn by playing'],
      ['More', 'Show solution'],
    ]) {
      await choose(game, ...path);
      await until(() => hasControl(game, 'Back to game'));
      await choose(game, 'Back to game');
      expect(textOf(liveRegion(game))).to.equal('Back to game');
    }
  });

  it('for a long wait, before the hint', async () => {
    const game = await mountGame();
    const heard = listenTo(game);
    const searches = holdSearches();
    const hint = game.hint();
    await until(() => textOf(liveRegion(game)) === THINKING);
    searches.release();
    await hint;
    await rendered();
    expect(heard().join('|')).to.match(/^Thinking…\|Hint: [^|]+$/);
  });

  it('for the solver’s answer and for each step of it, but none while typing', async () => {
    const solver = await mountSolver();
    const heard = listenTo(solver);
    await fill(find(solver, 'textarea'), '1x');
    await press('Backspace');
    expect(heard()).to.eql([]);
    await expectOneEach(solver, [
      [() => activate(solver, 'Solve').then(() => answered(solver)), /^Solved in \d+ moves\.$/],
      [() => click(solver, 'Next'), /^Move 2 of \d+: .* of /],
      [() => click(solver, 'First'), /^Move 1 of \d+: .* of /],
    ]);
  });
});

describe('no announcement', () => {
  it('of the clock, the countdown or the solver’s score', async () => {
    const passTime = freezeTime();
    const game = await mountGame({ daily: '' });
    await play(game, '1a');
    const heard = listenTo(game);
    passTime(120_000);
    await until(() => scoreboard(game).Time === '2:00' && /\d/.test(scoreboard(game).Par));
    expect(heard()).to.eql([]);
  });

  it('is left behind a dialog, to be read again when that closes', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await click(game, 'More');
    await press('Escape');
    expect(textOf(liveRegion(game))).to.equal('');
    await play(game, '2b');
    expect(textOf(liveRegion(game))).to.equal('9 of clubs to a free cell.');
  });

  it('again when the theme changes or a dialog opens', async () => {
    const game = await mountGame();
    await play(game, '1a');
    const heard = listenTo(game);
    game.theme = 'dark';
    await click(game, 'More');
    expect(heard()).to.eql([]);
  });
});

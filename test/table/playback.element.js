import { expect } from '@open-wc/testing';
import { DEAL_1 } from '../support/element/boards.js';
import { activate, centreOf, click, mouse, press } from '../support/element/input.js';
import { dealt, mountGame, mountSolver, play, recordEvents } from '../support/element/mount.js';
import {
  PHONE,
  refuseClipboard,
  rendered,
  setViewport,
  stub,
  stubClipboard,
  until,
} from '../support/element/page.js';
import {
  boardOnScreen,
  boxOf,
  cardsIn,
  control,
  expectCardsInPlace,
  find,
  findAll,
  focused,
  hasControl,
  isDisabled,
  isInside,
  ringedCards,
  screenText,
  textOf,
} from '../support/element/screen.js';

const listed = (solver) => findAll(solver, 'ol button');

/** Holds back the waits between steps, and lets the test end each. Other timers are the test runner's. */
function holdStepTimers() {
  const { setTimeout: start, clearTimeout: stop } = window;
  const timers = new Map();
  let lastId = 0;
  stub(window, 'setTimeout', (callback, ms) => {
    if (!(ms > 100 && ms < 10_000)) return start(callback, ms);
    timers.set(--lastId, { callback, ms });
    return lastId;
  });
  stub(window, 'clearTimeout', (id) => timers.delete(id) || stop(id));
  return {
    waits: () => [...timers.values()].map(({ ms }) => ms),
    async elapse() {
      for (const [id, { callback }] of [...timers]) if (timers.delete(id)) callback();
      await rendered();
    },
  };
}

describe('playing a solution, at 360 px,', () => {
  let solver, last;
  beforeEach(async () => {
    await setViewport(PHONE);
    solver = await mountSolver({ 'deal-number': 1 });
    last = solver.moves.length;
  });

  it('goes to the first, previous, next and last step', async () => {
    const steps = recordEvents(solver, 'step');
    expect(['First', 'Previous', 'Next'].map((name) => isDisabled(solver, name))).to.eql([true, true, false]);
    for (const name of ['Previous', 'Next', 'Next', 'Previous', 'Last', 'Next']) await click(solver, name);
    expect(cardsIn(solver, 'foundation-spades')).to.have.length(13);
    expect(isDisabled(solver, 'Last')).to.equal(true);
    await click(solver, 'First');
    expect(steps.map(({ step }) => step)).to.eql([1, 2, 1, last, 0]);
    expectCardsInPlace(solver, DEAL_1);
  });

  it('steps by keys, one step a key, wherever in the playback the focus is', async () => {
    const steps = recordEvents(solver, 'step');
    for (const element of [control(solver, 'Play'), control(solver, 'Moves'), listed(solver)[0]]) {
      element.focus();
      await press('ArrowRight', 'ArrowRight', 'ArrowLeft', 'End', 'Home');
      expect(steps.splice(0).map(({ step }) => step)).to.eql([1, 2, 1, last, 0]);
    }
    await press('ArrowDown', 'ArrowDown', 'ArrowUp');
    expect(solver.step).to.equal(1);
    expect(listed(solver).indexOf(solver.shadowRoot.activeElement)).to.equal(1);
  });

  it('leaves the arrows to the text box', async () => {
    control(solver, 'Deal number or board').focus();
    await press('ArrowRight', 'End');
    expect(solver.step).to.equal(0);
  });

  it('follows the slider, and the slider follows it', async () => {
    const slider = control(solver, 'Moves');
    await mouse.tap(solver, centreOf(slider));
    expect(solver.step).to.be.closeTo(last / 2, 1);
    await click(solver, 'Last');
    expect([slider.valueAsNumber, slider.ariaValueText]).to.eql([last, 'End']);
    await click(solver, 'Previous');
    expect(slider.ariaValueText).to.equal(`Move ${last} of ${last}`);
  });

  it('plays and pauses, faster at a higher speed', async () => {
    const timers = holdStepTimers();
    await click(solver, 'Play');
    await timers.elapse();
    expect(solver.step).to.equal(2);
    const [wait] = timers.waits();
    await click(solver, 'Speed: 1×');
    await timers.elapse();
    expect([hasControl(solver, 'Speed: 2×'), timers.waits()]).to.eql([true, [wait / 2]]);
    await click(solver, 'Pause');
    await timers.elapse();
    expect([solver.step, hasControl(solver, 'Play')]).to.eql([3, true]);
  });

  it('plays on by itself to the end, and from there starts again', async () => {
    solver.step = last - 2;
    await rendered();
    await click(solver, 'Play');
    await until(() => solver.step === last && hasControl(solver, 'Play'));
    holdStepTimers();
    await click(solver, 'Play');
    expect(solver.step).to.equal(0);
  });

  it('starts at Space, and stops at a jump or when the element is removed', async () => {
    const timers = holdStepTimers();
    for (const stop of [() => press('ArrowRight'), () => solver.remove()]) {
      control(solver, 'Moves').focus();
      await press('Space');
      expect(timers.waits()).to.have.length(1);
      await stop();
      expect(timers.waits()).to.eql([]);
    }
  });

  it('lists the steps, goes to one that is clicked, and keeps it in view', async () => {
    expect(listed(solver).length).to.equal(last + 1);
    await click(solver, textOf(listed(solver)[7]));
    expect([solver.step, listed(solver)[7].ariaCurrent]).to.eql([7, 'step']);
    await click(solver, 'Last');
    const { top } = boxOf(listed(solver)[last - 1]);
    expect(top).to.be.below(boxOf(find(solver, 'ol')).bottom);
    solver.step = 5;
    await rendered();
    expect(isInside(boxOf(listed(solver)[5]), boxOf(find(solver, 'ol')))).to.equal(true);
  });

  it('marks the same move, the next one, in the list and on the table', async () => {
    const game = await mountGame({ 'deal-number': 1, hidden: '' });
    const moves = recordEvents(game, 'move');
    await play(game, solver.moves.slice(0, 6).join(' '));
    for (const [step, { cards }] of moves.entries()) {
      solver.step = step;
      await rendered();
      const chip = find(solver, '[aria-current=step] .card-chip');
      expect(chip.textContent.replace('10', 'T').trim() + chip.dataset.suit).to.equal(cards[0]);
      expect(ringedCards(solver)).to.include.members(cards);
    }
  });

  it('expands runs one card at a time, and counts a step when the run is complete', async () => {
    const copied = stubClipboard();
    const run = listed(solver).findIndex((row) => row.querySelector('[data-run]'));
    solver.step = run;
    await click(solver, 'One card at a time');
    await click(solver, 'Next');
    expect([solver.step, listed(solver)[run + 1].ariaCurrent]).to.eql([run, 'step']);
    await click(solver, 'Copy moves');
    const game = await mountGame({ 'deal-number': 1, hidden: '' });
    const moves = recordEvents(game, 'move');
    await play(game, copied[0]);
    expect([game.state.status, moves.filter(({ cards }) => cards.length > 1)]).to.eql(['won', []]);
  });

  it('opens the position in a game, and comes back to the same step', async () => {
    solver.step = 4;
    await rendered();
    const board = boardOnScreen(solver);
    const heard = recordEvents(document);
    await click(solver, 'Play from here');
    const game = await dealt(find(solver, 'freecell-game'));
    expect([game.state.board, focused(solver)]).to.eql([board, 'Back to the moves']);
    expect(game.shadowRoot.textContent).not.to.contain('Learn by playing');
    await play(game, solver.moves[4]);
    await press('Enter');
    expect([boardOnScreen(solver), heard]).to.eql([board, []]);
  });

  it('opens a game under rules that fix their own cells', async () => {
    const seahaven = await mountSolver({ variant: 'seahaven', 'deal-number': 1 });
    await activate(seahaven, 'Play from here');
    const { state } = await dealt(find(seahaven, 'freecell-game'));
    expect([state.variant, state.board.split('\n')[1]]).to.eql(['seahaven', 'Freecells: - 2H 6H -']);
  });

  it('keeps the wheel over the list from a script that scrolls the page', async () => {
    const heard = [];
    solver.parentElement.addEventListener('wheel', ({ deltaY }) => heard.push(deltaY));
    for (const [deltaY, target] of [listed(solver)[0], find(solver, '[data-card]')].entries()) {
      target.dispatchEvent(new WheelEvent('wheel', { deltaY, bubbles: true, composed: true }));
    }
    expect(heard).to.eql([1]);
  });

  it('copies the moves in standard notation', async () => {
    const copied = stubClipboard();
    await click(solver, 'Copy moves');
    expect(copied).to.eql([solver.moves.join(' ')]);
    expect(screenText(solver)).to.contain('Copied to the clipboard.');
  });

  it('shows the moves, selected, when the clipboard refuses', async () => {
    refuseClipboard();
    await click(solver, 'Copy moves');
    const { value, selectionStart, selectionEnd } = control(solver, 'Copy this text');
    expect(value.slice(selectionStart, selectionEnd)).to.equal(solver.moves.join(' '));
  });
});

describe('a long line', () => {
  it('lists a page of its moves at a time, and prints them all', async () => {
    const solver = await mountSolver({ 'deal-number': 1, replay: `1a ${'ab ba '.repeat(300)}` });
    const rows = () => findAll(solver, '.moves .row').length;
    expect(rows()).to.be.below(300);
    await activate(solver, 'Later moves');
    const focusedRow = () => textOf(solver.shadowRoot.activeElement);
    // The review finds the move's cost in the background.
    await until(() => focusedRow().includes('+'));
    expect(focusedRow()).to.equal(`${solver.step + 1} 6 of spades to a free cell. +1`);
    dispatchEvent(new Event('beforeprint'));
    expect(rows()).to.equal(602);
    dispatchEvent(new Event('afterprint'));
    expect(rows()).to.be.below(300);
  });
});

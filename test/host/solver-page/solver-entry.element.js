import { expect } from '@open-wc/testing';
import { AMBIGUOUS, DEAL_1, RUN_LIMIT } from '../../support/element/boards.js';
import { activate, centreOf, click, fill, mouse, press, touch } from '../../support/element/input.js';
import { answered, mountSolver, recordEvents } from '../../support/element/mount.js';
import { PHONE, setViewport } from '../../support/element/page.js';
import {
  boxOf,
  cardsIn,
  control,
  expectCardsInPlace,
  find,
  findAll,
  hasControl,
  isDisabled,
  message,
  pile,
  screenText,
  textOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';
import { holdSearches } from '../../support/element/worker.js';

const AS_ROWS = 'As rows';
const CONFIRM = 'Yes, that is it';
const CASCADES_OF_DEAL_1 = DEAL_1.split('\n')
  .slice(2)
  .map((line) => line.slice(2).split(' '));

describe('entering a position in the solver', () => {
  let solver, field, events;
  beforeEach(async () => {
    solver = await mountSolver();
    field = control(solver, 'Deal number or board');
    events = recordEvents(solver);
  });

  it('previews a deal as it is typed, and Enter solves it', async () => {
    field.focus();
    await press('6', '1', '7');
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('7D TD TH KD 4C 4S JD');
    expect([solver.status, events]).to.eql(['idle', []]);
    await press('Enter');
    await answered(solver);
    expect(events[0]).to.include({ type: 'solve', dealNumber: 617, status: 'solved' });
    expect(field.value).to.equal('617');
  });

  it('in a board, Enter starts a line and Ctrl+Enter solves', async () => {
    await fill(field, RUN_LIMIT);
    await press('Enter');
    expect([field.value, solver.status]).to.eql([`${RUN_LIMIT}\n`, 'idle']);
    await press('Control+Enter');
    expect((await answered(solver)).status).to.equal('solved');
  });

  const SPELLINGS = {
    'with symbols, tens and commas': CASCADES_OF_DEAL_1.map((cards) =>
      cards.map(([rank, suit]) => rank.replace('T', '10') + '♣♦♥♠'['CDHS'.indexOf(suit)]).join(', '),
    ),
    'as rows, in lower case': CASCADES_OF_DEAL_1[0].map((_, row) =>
      CASCADES_OF_DEAL_1.flatMap((cards) => cards[row] ?? [])
        .join('\t')
        .toLowerCase(),
    ),
  };
  for (const [name, lines] of Object.entries(SPELLINGS)) {
    it(`previews a board pasted ${name}`, async () => {
      await fill(field, lines.join('\n'));
      expectCardsInPlace(solver, DEAL_1);
      expect(hasControl(solver, AS_ROWS)).to.equal(false);
    });
  }

  for (const [name, text, named] of [
    ['a missing card', DEAL_1.replace(' 6S', ''), /Missing: 6S.*Line 3/],
    ['a doubled card', DEAL_1.replace('6S', '9C'), /9C is on line 3 and again on line 4/],
    ['an unreadable card', DEAL_1.replace('6S', '6X'), /“6X” on line 3/],
    ['a number out of range', '8589934592', /8589934592.*8,589,934,591/],
  ]) {
    it(`names ${name}, and keeps the text for correcting`, async () => {
      await fill(field, text);
      expect(message(solver)).to.match(named);
      await click(solver, 'Solve');
      expect(events.map(({ type }) => type)).to.eql(['invalid-input']);
      expect([solver.status, field.value, field.ariaInvalid]).to.eql(['invalid', text, 'true']);
      await fill(field, DEAL_1);
      expect([solver.status, message(solver), field.ariaInvalid]).to.eql(['idle', '', 'false']);
    });
  }

  it('refuses text over the limit', async () => {
    await fill(field, 'KC '.repeat(22_000));
    expect([solver.status, message(solver)]).to.eql(['invalid', 'A board cannot be over 64 kB.']);
  });

  it('keeps the caret where it is while a board is corrected', async () => {
    await fill(field, DEAL_1.replace(' 6S', ' '));
    const place = DEAL_1.indexOf('6S');
    field.setSelectionRange(place, place);
    await press('6', 'S');
    expect(field.value).to.equal(DEAL_1);
    expectCardsInPlace(solver, DEAL_1);
  });

  it('numbers the lines, and marks each mistake where it stands', async () => {
    await fill(field, DEAL_1.replace('6S', '6X').replace('TC', '9C'));
    const marks = findAll(solver, 'mark');
    expect(marks.map((mark) => mark.textContent)).to.eql(['6X', '9C', '9C']);
    const lineOf = (mark) => Math.ceil((centreOf(mark).y - boxOf(field).top - 11) / 20);
    expect(marks.map(lineOf)).to.eql([3, 4, 10]);
    const numbers = find(solver, '.line-numbers');
    expect([numbers.textContent.split('\n').at(-1), numbers.scrollWidth]).to.eql(['10', numbers.clientWidth]);
  });

  it('gives no verdict on text that could be rows or cascades until it is confirmed', async () => {
    await fill(field, AMBIGUOUS);
    await click(solver, 'Solve');
    expect([solver.status, events]).to.eql(['idle', []]);
    await click(solver, CONFIRM);
    await answered(solver);
    expect(events.map(({ type }) => type)).to.eql(['solve']);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('JD KD 2S 4C 3S 6D 6S');
  });

  it('switches to rows, keeps that through a correction, and solves what it shows', async () => {
    await setViewport(PHONE);
    await fill(field, AMBIGUOUS);
    await click(solver, AS_ROWS);
    await fill(field, AMBIGUOUS.replace('JD KD', 'KD JD'));
    await click(solver, 'Solve');
    await answered(solver);
    expect(events.map(({ type }) => type)).to.eql(['solve']);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('KD 2D 9H JC 5D 7H 7C 5H');
  });

  it('names the deal of an opening board unasked', async () => {
    await fill(field, DEAL_1);
    expect(screenText(solver)).to.contain('This is deal 1.');
  });

  it('solves at a double click', async () => {
    const searches = holdSearches();
    await fill(field, '1');
    await mouse.tap(solver, centreOf(control(solver, 'Solve')), { times: 2 });
    searches.release();
    expect((await answered(solver)).status).to.equal('solved');
  });

  it('deals by the rules that the visitor chooses', async () => {
    await fill(field, '1');
    find(solver, 'select').focus();
    await press('End');
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('JD 9S JS 4D 6D');
    await press('Home', 'Tab', 'ArrowUp');
    expect(findAll(solver, '[data-pile^=cell]').length).to.equal(3);
  });

  it('replays pasted moves', async () => {
    await fill(field, '1');
    await mouse.tap(solver, centreOf(find(solver, 'summary')));
    await fill(control(solver, /^Moves to replay/), '1. 6A\n2. 6B');
    await click(solver, 'Replay');
    expect((await answered(solver)).moves).to.eql(['6a', '6b']);
  });

  it('drops the old answer when the text changes', async () => {
    await fill(field, '1');
    await click(solver, 'Solve');
    await answered(solver);
    await fill(field, '2');
    expect([solver.status, solver.moves, hasControl(solver, 'Next')]).to.eql(['idle', [], false]);
    await press('Backspace');
    expect(findAll(solver, '[data-card]').length).to.equal(0);
  });
});

describe('the board editor, at 360 px,', () => {
  let solver;
  const text = () => control(solver, 'Deal number or board').value;
  const tapCard = (name) => touch.tap(solver, centreOf(control(solver, name)));
  const firstCascade = () => cardsIn(solver, 'cascade-1').join(' ');
  beforeEach(async () => {
    await setViewport(PHONE);
    solver = await choose(await mountSolver(), 'Tap in the cards');
  });

  it('takes a place and then cards by touch, and writes them as text', async () => {
    await tapCard('jack of diamonds');
    await touch.tap(solver, 'cell-2');
    await tapCard('10 of hearts');
    await touch.tap(solver, 'foundation-clubs');
    await tapCard('3 of spades');
    expect(text()).to.match(/^Foundations: H-0 C-0 D-0 S-3\nFreecells: - TH - -\n: JD\n:/);
    expect([message(solver), isDisabled(solver, '2 of spades')]).to.eql(['47 cards left to place.', true]);
    await tapCard('10 of hearts');
    expect(screenText(solver)).to.contain('The 10 of hearts is already in free cell 2.');
  });

  it('takes a whole deal as typed keys, offers the last card, and keeps the focus', async () => {
    pile(solver, 'cascade-1').focus();
    await press(...CASCADES_OF_DEAL_1.flat().slice(0, -1).join('').toLowerCase());
    await activate(solver, 'Place the last card: 10 of clubs');
    expect(text()).to.equal(DEAL_1);
    await press('Control+z');
    expect(message(solver)).to.equal('1 card left to place.');
  });

  it('is worked by arrows, Enter and Backspace', async () => {
    pile(solver, 'cascade-1').focus();
    await press('ArrowRight', '1', '0', 's', 'k', 'h', 'Enter', 'Backspace');
    control(solver, 'ace of clubs').focus();
    await press('ArrowDown', 'ArrowRight', 'Enter');
    expect(cardsIn(solver, 'cascade-2')).to.eql(['2D', 'KH']);
    expect(textOf(find(solver, 'freecell-board-editor [role=status]'))).to.match(
      /^2 of diamonds in cascade 2\. Next/,
    );
  });

  it('corrects a covered card by drag or by tap, and undoes each change', async () => {
    await fill(control(solver, 'Deal number or board'), '1');
    await touch.drag(solver, '2S', 'cell-1');
    await touch.tap(solver, '4C');
    await click(solver, 'Take the card back');
    expect([firstCascade(), cardsIn(solver, 'cell-1')]).to.eql(['JD KD 3S 6D 6S', ['2S']]);
    await click(solver, 'Clear the board');
    expect(firstCascade()).to.equal('');
    for (let left = 3; left; left--) await click(solver, 'Undo');
    expect([firstCascade(), text()]).to.eql(['JD KD 2S 4C 3S 6D 6S', '1']);
  });
});

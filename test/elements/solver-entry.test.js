import { expect } from '@open-wc/testing';
import { AMBIGUOUS, DEAL_1, RUN_LIMIT } from './support/boards.js';
import { click, fill, mouse, press } from './support/input.js';
import { answered, mountSolver, recordEvents } from './support/mount.js';
import { PHONE, setViewport } from './support/page.js';
import { cardsIn, control, expectCardsInPlace, findAll, hasControl, message } from './support/screen.js';

const AS_ROWS = 'Read the lines as rows';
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

  it('offers a switch for text that could be rows or cascades, and solves what it shows', async () => {
    await setViewport(PHONE);
    await fill(field, AMBIGUOUS);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('JD KD 2S 4C 3S 6D 6S');
    await click(solver, AS_ROWS);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('JD 2D 9H JC 5D 7H 7C 5H');
    await click(solver, 'Solve');
    await answered(solver);
    expect(events.map(({ type }) => type)).to.eql(['solve']);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('JD 2D 9H JC 5D 7H 7C 5H');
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

  it('shows cards that cannot be moved', async () => {
    await fill(field, '1');
    await mouse.drag(solver, '6S', 'cell-1');
    expectCardsInPlace(solver, DEAL_1);
  });
});

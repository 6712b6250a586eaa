import { expect } from '@open-wc/testing';
import { ALMOST_WON, ALREADY_WON, DEAL_1, RUN_LIMIT, UNWINNABLE_DEAL } from '../../support/element/boards.js';
import { activate, click } from '../../support/element/input.js';
import { answered, mountGame, mountSolver, place, play, recordEvents } from '../../support/element/mount.js';
import { rendered, stub, until } from '../../support/element/page.js';
import {
  cardsIn,
  control,
  expectCardsInPlace,
  focused,
  hasControl,
  message,
} from '../../support/element/screen.js';
import { exhaustSearches, holdSearches } from '../../support/element/worker.js';

describe('<freecell-solver>', () => {
  it('is idle with nothing set', async () => {
    const solver = await mountSolver();
    expect([solver.status, solver.moves, solver.step]).to.eql(['idle', [], 0]);
    expect(message(solver)).to.match(/^Type a deal number, or paste a board/);
  });

  for (const [attributes, dealNumber] of [
    [{ 'deal-number': '#617' }, 617],
    [{ board: RUN_LIMIT, 'deal-number': 617 }, null],
  ]) {
    it(`solves ${dealNumber ? 'a deal' : 'a board, which outranks a deal,'} with moves that win the game`, async () => {
      const solver = place('freecell-solver', attributes);
      const events = recordEvents(document);
      expect([solver.status, solver.moves]).to.eql(['solving', []]);
      const { moves } = await answered(solver);
      expect(events).to.eql([{ type: 'solve', dealNumber, status: 'solved', moves }]);
      expect(message(solver)).to.match(new RegExp(`^Solved in ${moves.length} moves?\\.$`));

      const game = await mountGame(attributes);
      await play(game, moves.join(' '));
      expect(game.state.status).to.equal('won');
    });
  }

  it('solves a finished board in no moves, and has nothing to play', async () => {
    const solver = await mountSolver({ board: ALREADY_WON });
    await click(solver, 'Play');
    expect([solver.status, solver.moves, solver.step]).to.eql(['solved', [], 0]);
    expectCardsInPlace(solver, ALREADY_WON);
  });

  it('proves that a deal cannot be won', async () => {
    const solver = place('freecell-solver', { 'deal-number': UNWINNABLE_DEAL });
    const events = recordEvents(solver);
    await answered(solver);
    expect(events).to.eql([{ type: 'solve', dealNumber: UNWINNABLE_DEAL, status: 'unsolvable', moves: [] }]);
    expect(message(solver)).to.match(/^Cannot be won/);
    expect(cardsIn(solver, 'cascade-1').join(' ')).to.equal('AH 3D KD JC 6C JD KC');
  });

  it('says that it could not decide when the budget runs out', async () => {
    exhaustSearches('1a');
    const events = recordEvents(document);
    const solver = await mountSolver({ 'deal-number': 1 });
    expect(events).to.eql([{ type: 'solve', dealNumber: 1, status: 'unknown', moves: [] }]);
    expect([solver.status, message(solver)]).to.eql(['unknown', 'The solver could not decide.']);
  });

  for (const [attribute, value, named] of [
    ['deal-number', '12abc', /12abc.*8,589,934,591/],
    ['board', DEAL_1.replace(' 6S', ''), /Missing: 6S/],
  ]) {
    it(`refuses a bad ${attribute}, and shows it for correcting`, async () => {
      const solver = place('freecell-solver', { [attribute]: value });
      const events = recordEvents(solver);
      await answered(solver);
      expect(solver.status).to.equal('invalid');
      expect(message(solver)).to.match(named);
      expect(events).to.eql([{ type: 'invalid-input', attribute, value, message: message(solver) }]);
      expect(control(solver, 'Deal number or board').value).to.equal(value);
    });
  }

  it('searches once for all the changes of one tick, and not again for the same deal', async () => {
    const solver = await mountSolver({ 'deal-number': 1 });
    solver.step = 3;
    const solves = recordEvents(solver, 'solve', 'invalid-input');
    for (const value of [2, 'x', 617]) solver.dealNumber = value;
    await answered(solver);
    expect(solver.step).to.equal(0);
    solver.setAttribute('deal-number', '0617');
    await answered(solver);
    expect(solves.map(({ dealNumber }) => dealNumber)).to.eql([617]);
  });

  it('drops the answer to a request that was replaced', async () => {
    const searches = holdSearches();
    const solver = place('freecell-solver', { 'deal-number': 1 });
    const solves = recordEvents(solver);
    await until(() => searches.waiting.length);
    solver.dealNumber = 617;
    searches.release();
    await answered(solver);
    expect(solves.map(({ dealNumber }) => dealNumber)).to.eql([617]);
  });

  it('shows progress on a long search, which can be cancelled and begun again', async () => {
    const searches = holdSearches({ nodes: 12_345 });
    const solver = place('freecell-solver', { 'deal-number': 1 });
    const events = recordEvents(solver);
    await until(() => message(solver).includes('12,345 positions searched'));
    await click(solver, 'Cancel');
    expect([solver.status, hasControl(solver, 'Cancel')]).to.eql(['idle', false]);
    searches.release();
    await click(solver, 'Solve');
    await answered(solver);
    expect(events.map(({ status }) => status)).to.eql(['solved']);
  });

  it('has a writable step, kept within the solution, with an event for each change', async () => {
    const solver = await mountSolver({ 'deal-number': 1 });
    const { moves } = solver;
    const events = recordEvents(solver);
    for (const step of [2, 2, 1e6, -1, NaN, '3']) solver.step = step;
    expect(events).to.eql(
      [2, moves.length, 0, 3].map((step) => ({ type: 'step', step, notation: moves[step - 1] ?? null })),
    );

    const game = await mountGame();
    await play(game, moves.slice(0, 3).join(' '));
    expectCardsInPlace(solver, game.state.board);
  });

  it('goes to a step that was set while it was solving', async () => {
    const solver = place('freecell-solver', { 'deal-number': 1 });
    solver.step = 2;
    expect((await answered(solver)).step).to.equal(2);
  });

  it('solves by the rules that it is given, and refuses others', async () => {
    const solver = await mountSolver({ 'deal-number': 10, variant: 'bakers' });
    expect(solver.status).to.equal('unsolvable');
    solver.cells = 8;
    expect((await answered(solver)).status).to.equal('solved');
    const events = recordEvents(solver);
    solver.variant = 'spider';
    await answered(solver);
    expect(events).to.eql([
      { type: 'invalid-input', attribute: 'variant', value: 'spider', message: message(solver) },
    ]);
  });

  it('replays and reviews the moves before a bad one, and solves again without them', async () => {
    const events = recordEvents(document);
    const solver = await mountSolver({ 'deal-number': 1, replay: '6A, 6B, 1A' });
    expect([solver.status, solver.moves]).to.eql(['solved', ['6a', '6b']]);
    expect(message(solver)).to.match(/^Move 3, “1A”: Free cell 1 is taken\./i);
    await click(solver, 'Last');
    expect(events.map(({ type }) => type)).to.eql(['invalid-input', 'solve', 'step']);
    expect([solver.step, cardsIn(solver, 'cascade-6')]).to.eql([2, ['7H', 'QC']]);
    solver.removeAttribute('replay');
    expect(message(await answered(solver))).to.match(/^Solved in/);
  });

  it('proves a win shortest when asked, and can be stopped', async () => {
    const solver = await mountSolver({ board: ALMOST_WON });
    const searches = holdSearches();
    await click(solver, 'Find the shortest');
    await activate(solver, 'Cancel');
    expect([solver.status, focused(solver) !== null]).to.eql(['solved', true]);
    searches.release();
    await activate(solver, 'Find the shortest');
    await until(() => message(solver).endsWith('No shorter win exists.'));
  });

  it('touches no storage', async () => {
    const touched = [];
    stub(indexedDB, 'open', (name) => touched.push(name));
    for (const method of ['getItem', 'setItem']) stub(Storage.prototype, method, (key) => touched.push(key));
    const solver = await mountSolver({ 'deal-number': 1, 'storage-key': '' });
    solver.step = 1;
    await rendered();
    expect([solver.status, touched]).to.eql(['solved', []]);
  });
});

// A stuck player's whole errand on a phone, and a table that keeps still for them.
import { expect } from '@open-wc/testing';
import { DEAL_1, RUN_LIMIT, TO_LOST } from '../../support/element/boards.js';
import { activate, fill, pressOn } from '../../support/element/input.js';
import { answered, dealt, mountGame, mountSolver, place, play } from '../../support/element/mount.js';
import { painted, rendered, stubClipboard, until } from '../../support/element/page.js';
import {
  boardOnScreen,
  boxOf,
  control,
  controls,
  find,
  findAll,
  hasControl,
  isInside,
  message,
  nameOf,
  result,
  screenText,
  textOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';
import { holdSearches } from '../../support/element/worker.js';

/** What a phone of 320 x 568 leaves below a site's header. */
const SMALL = { style: 'width: 320px; height: 516px; --freecell-move-duration: 0s' };
const BACKWARDS = DEAL_1.replace(/(?<=^: ).*/gm, (cards) => cards.split(' ').reverse().join(' '));
const VIEW = Symbol.for('freecell-solver-view');
const fieldOf = (solver) => control(solver, 'Deal number or board');

describe('the solver on a small phone', () => {
  it('opens with the ways in alone, and leads back to them', async () => {
    const solver = await mountSolver(SMALL);
    const ways = () => controls(solver).map(nameOf).slice(-4);
    const opening = ['Deal number or board', 'Solve', 'Tap in the cards', 'Rules and moves'];
    expect(ways()).to.eql(opening);
    await choose(solver, 'Tap in the cards', 'Back');
    expect(ways()).to.eql(opening);
    await choose(solver, 'Rules and moves');
    expect(findAll(solver, 'select').map((list) => list.checkVisibility())).to.eql([true, true]);
  });

  it('has every key in sight on its side, once a card has been tapped in', async () => {
    const solver = await choose(await mountSolver({ style: 'width: 706px; height: 360px' }), 'king of clubs');
    await painted();
    const keys = findAll(solver, '.deck-keys button');
    expect(keys.filter((key) => isInside(boxOf(key), boxOf(solver))).length).to.equal(52);
  });

  it('has every button of the editor in sight, from the first card to the last', async () => {
    const solver = await mountSolver(SMALL);
    const expectInSight = async () => {
      await painted();
      const outside = controls(solver).filter((each) => !isInside(boxOf(each), boxOf(solver)));
      expect(outside.map(nameOf)).to.eql([]);
    };
    for (const name of ['Tap in the cards', 'king of clubs']) {
      await choose(solver, name);
      await expectInSight();
    }
    await fill(fieldOf(solver), '1');
    await expectInSight();
    await pressOn(solver, 'cascade-1', 'Enter');
    await choose(solver, 'Take the card back');
    expect(hasControl(solver, 'Place the last card: 6 of spades')).to.equal(true);
    await expectInSight();
    solver.board = DEAL_1.replace(/(?<=^: .. ..).*/gm, '');
    await expectInSight();
  });

  it('keeps the table where it is while the verdict and the findings arrive', async () => {
    const searches = holdSearches();
    const solver = place('freecell-solver', {
      ...SMALL,
      'deal-number': 1,
      replay: '4a 7b 74 7c 47 24 34 87',
    });
    await until(() => find(solver, 'freecell-review-view [data-card]'));
    const tableBox = () => JSON.stringify(boxOf(find(solver, 'freecell-table')));
    await painted();
    const boxes = new Set([tableBox()]);
    searches.release();
    await until(() => boxes.add(tableBox()) && find(solver, '.findings h3') && solver.status === 'solved');
    await painted();
    expect(boxes.add(tableBox()).size).to.equal(1);
    expect(isInside(boxOf(find(solver, 'freecell-table')), boxOf(solver))).to.equal(true);
  });

  it('keeps the table where it is while the shortest win is looked for', async () => {
    const solver = await mountSolver({ ...SMALL, board: RUN_LIMIT });
    await painted();
    const tableBox = () => boxOf(find(solver, 'freecell-table')).toJSON();
    const before = tableBox();
    const searches = holdSearches();
    await choose(solver, 'Find the shortest');
    await until(() => message(solver).includes('searched'));
    expect(tableBox()).to.eql(before);
    searches.release();
    await until(() => message(solver).includes('shorter'));
    expect(tableBox()).to.eql(before);
  });
});

describe('the solver’s editor', () => {
  it('sends the rest home in one tap, or says which card stands in the way', async () => {
    const solver = await mountSolver();
    const withoutHomes = RUN_LIMIT.replace(/Foundations.*\n/, '');
    await fill(fieldOf(solver), withoutHomes.replace(' KD', ''));
    await activate(solver, 'The rest are home');
    expect(screenText(solver)).to.contain(
      'The king of diamonds cannot be home while the 7 of diamonds is not.',
    );
    await fill(fieldOf(solver), withoutHomes);
    await activate(solver, 'The rest are home');
    expect(solver.board).to.equal(RUN_LIMIT);
  });

  it('asks about cascades that run backwards, which a game takes as they are', async () => {
    const solver = await mountSolver({ board: BACKWARDS });
    expect([solver.status, control(solver, 'Turned round').ariaPressed]).to.eql(['invalid', 'true']);
    await activate(solver, 'Yes, that is it');
    expect([(await answered(solver)).status, solver.board]).to.eql(['solved', DEAL_1]);
    expect((await mountGame({ board: BACKWARDS })).state.board).to.equal(BACKWARDS);
  });

  it('leads from a lost game to the solution of its deal', async () => {
    const game = await mountGame({ 'deal-number': 1, hidden: '' });
    await play(game, TO_LOST);
    const solver = await mountSolver({ board: game.state.board });
    expect(message(solver)).to.match(/^Cannot be won.* Undo some moves/);
    await activate(solver, 'Solve deal 1 from the start');
    await answered(solver);
    expect([solver.status, solver.dealNumber, boardOnScreen(solver)]).to.eql(['solved', 1, DEAL_1]);
  });
});

describe('in the middle of a run, one card at a time,', () => {
  let solver, board;
  const rows = (host) => findAll(host, '.moves .button').map((row) => [textOf(row), row.ariaCurrent]);
  beforeEach(async () => {
    solver = await mountSolver({ 'deal-number': 1 });
    solver.step = findAll(solver, '.moves .button').findIndex((row) => row.querySelector('[data-run]'));
    await rendered();
    const start = boardOnScreen(solver);
    await choose(solver, 'One card at a time', 'Next');
    board = boardOnScreen(solver);
    expect(board).not.to.equal(start);
  });

  it('Play from here opens the position on show', async () => {
    await choose(solver, 'Play from here');
    expect((await dealt(find(solver, 'freecell-game'))).state.board).to.equal(board);
  });

  it('the step and the view bring back the position and the list, with the switch on or off', async () => {
    for (const state of ['on', 'off']) {
      const again = place('freecell-solver', { 'deal-number': 1 });
      Object.assign(again, { step: solver.step, [VIEW]: solver[VIEW] });
      await answered(again);
      expect([boardOnScreen(again), rows(again)], state).to.eql([board, rows(solver)]);
      again.remove();
      await choose(solver, 'One card at a time');
    }
  });

  it('switching it off keeps the position, and lists and copies as many moves as the verdict says', async () => {
    const copied = stubClipboard();
    const { step, moves } = solver;
    await choose(solver, 'One card at a time', 'Copy moves');
    await until(() => copied.length);
    expect([boardOnScreen(solver), copied[0], rows(solver).length]).to.eql([
      board,
      moves.join(' '),
      moves.length + 1,
    ]);
    await choose(solver, 'Next');
    expect([solver.step, solver[VIEW]]).to.eql([step + 1, null]);
  });
});

it('a game that is begun from a solution’s last move earns no badge', async () => {
  const solver = await mountSolver({ 'deal-number': 617 });
  solver.step = solver.moves.length - 1;
  await choose(solver, 'Play from here');
  const game = await dealt(find(solver, 'freecell-game'));
  await play(game, solver.moves.at(-1));
  expect(textOf(await until(() => result(game)))).not.to.match(/Perfect|No hints/);
});

import { expect } from '@open-wc/testing';
import { DEAL_1 } from '../../support/element/boards.js';
import { activate, fill, press } from '../../support/element/input.js';
import { answered, mountSolver } from '../../support/element/mount.js';
import { painted } from '../../support/element/page.js';
import {
  boxOf,
  card,
  cardsIn,
  control,
  find,
  findAll,
  hasControl,
  isInside,
  message,
  screenText,
} from '../../support/element/screen.js';
import { choose, mayTapIn } from '../../support/element/states.js';

const settled = () => new Promise((resolve) => setTimeout(resolve));
const fieldOf = (solver) => control(solver, 'Deal number or board');
const keyDown = (target, init) => {
  target.dispatchEvent(new KeyboardEvent('keydown', { bubbles: true, composed: true, ...init }));
  return settled();
};
const cascades = (solver) =>
  [1, 2, 3, 4, 5, 6, 7, 8].map((number) => cardsIn(solver, `cascade-${number}`).join(' '));

describe('the solver’s page', () => {
  it('steps with the arrows straight after Enter, and its properties tell what was entered', async () => {
    const solver = await mountSolver();
    fieldOf(solver).focus();
    await press('2', '4', 'Enter');
    await answered(solver);
    await press('ArrowRight', 'ArrowRight');
    expect([solver.step, solver.dealNumber, solver.board]).to.eql([2, 24, null]);
  });

  it('offers to take moves that are pasted as a board', async () => {
    const solver = await mountSolver({ 'deal-number': 1 });
    await answered(solver);
    await fill(fieldOf(solver), '3D to a free cell');
    expect(message(solver)).to.equal('This is a list of moves, not a board.');
    await activate(solver, 'Take it as moves');
    expect([solver.dealNumber, solver.moves]).to.eql([1, ['6a']]);
  });

  it('keeps the position when One card at a time is switched off within a run', async () => {
    const solver = await mountSolver({ 'deal-number': 1 });
    const { moves } = await answered(solver);
    const toggle = find(solver, '.move-options input');
    toggle.click();
    await settled();
    let step;
    do {
      step = solver.step;
      await keyDown(find(solver, '.playback'), { key: 'ArrowRight' });
    } while (solver.step > step);
    expect(step).to.be.below(moves.length);
    const before = cascades(solver);
    for (const state of ['off', 'on']) {
      toggle.click();
      await settled();
      expect(cascades(solver), state).to.eql(before);
    }
  });

  it('says when a cascade passes on, and lets it grow instead', async () => {
    const solver = await mountSolver();
    find(solver, '.editor-bar').focus();
    await press(...DEAL_1.split('\n')[2].slice(2).replaceAll(' ', '').toLowerCase());
    expect(screenText(solver)).to.contain('Cascade 1 is full for a fresh deal.');
    await activate(solver, 'Add more to cascade 1');
    expect(hasControl(solver, 'Add more to cascade 1')).to.equal(false);
    await press('5', 'h', '4', 's');
    expect(cascades(solver).slice(0, 2)).to.eql(['JD KD 2S 4C 3S 6D 6S 5H 4S', '']);
  });

  it('takes cards from a Russian keyboard, and leaves an input method its Enter', async () => {
    const solver = await mountSolver();
    await keyDown(find(solver, '.editor-bar'), { key: 'л', code: 'KeyK' });
    await keyDown(find(solver, '.editor-bar'), { key: 'р', code: 'KeyH' });
    expect(cardsIn(solver, 'cascade-1')).to.eql(['KH']);
    await fill(fieldOf(solver), '617');
    await keyDown(fieldOf(solver), { key: 'Enter', isComposing: true });
    expect(solver.status).to.equal('idle');
  });

  it('runs both fields left to right in a page that does not', async () => {
    const solver = await mountSolver({ lang: 'ar', dir: 'rtl' });
    expect(findAll(solver, 'textarea').map((field) => getComputedStyle(field).direction)).to.eql([
      'ltr',
      'ltr',
    ]);
  });

  it('has keys that a finger can hit on a small phone, all in sight with the table and the field', async () => {
    const solver = await mountSolver({ style: 'width: 360px; height: 596px' });
    await choose(solver, 'Tap in the cards');
    await painted();
    const places = () => findAll(solver, '.deck-keys button').map((key) => boxOf(key).toJSON());
    const keys = places();
    expect(new Set(keys.map(({ x, y }) => `${x},${y}`)).size).to.equal(52);
    expect(Math.min(...keys.flatMap(({ width, height }) => [width, height]))).to.be.at.least(44);
    expect([...keys, boxOf(find(solver, '#board'))].every((box) => isInside(box, boxOf(solver)))).to.equal(
      true,
    );

    await choose(solver, ...[2, 3, 4, 5, 6, 7, 8].map((rank) => `${rank} of clubs`));
    await painted();
    expect(places()).to.eql(keys);
    expect(boxOf(card(solver, '8C')).width).to.be.at.least(36);
    expect(boxOf(find(solver, '.passed-on')).bottom).to.be.below(boxOf(card(solver, '2C')).top);
  });

  it('keeps the empty cascades in one row in a tall box', async () => {
    for (const width of [390, 600, 1000]) {
      const solver = await mountSolver({ style: `width: ${width}px; height: 1000px` });
      await mayTapIn(solver);
      await painted();
      const tops = findAll(solver, '[data-pile^=cascade]').map((pile) => boxOf(pile).top);
      expect([tops.length, new Set(tops).size], `${width} px`).to.eql([8, 1]);
    }
  });
});

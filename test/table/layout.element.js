import { expect } from '@open-wc/testing';
import { TALL_CASCADE } from '../support/element/boards.js';
import { click, mouse, touch } from '../support/element/input.js';
import { mountGame, play, winningLine } from '../support/element/mount.js';
import { layoutFaults } from '../support/element/overflow.js';
import { addToPage, DESKTOP, painted, PHONE, rendered, setViewport } from '../support/element/page.js';
import { boxOf, card, cardsIn, CASCADES, findAll, isInside, part, pile } from '../support/element/screen.js';
import { STATES } from '../support/element/states.js';
import { sampleOf } from '../support/suite.js';

const sized = (style, attributes = { 'deal-number': 1 }) =>
  mountGame({ ...attributes, style: `--freecell-move-duration: 0s; ${style}` });

/** The visible height of each covered card of a cascade. */
function stripsOf(game, name) {
  const tops = cardsIn(game, name).map((each) => boxOf(card(game, each)).top);
  return tops.slice(1).map((top, index) => top - tops[index]);
}

function rankOf(box) {
  const texts = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.trim());
  return texts.currentNode.parentElement;
}

describe('at 360 px', () => {
  beforeEach(() => setViewport(PHONE));

  it('cards are 40 px wide, with a strip of 26 px and a rank of 16 px', async () => {
    const game = await mountGame();
    const cards = findAll(game, '[data-card]');
    expect(Math.min(...cards.map((box) => boxOf(box).width))).to.be.at.least(40);
    expect(Math.min(...CASCADES.flatMap((name) => stripsOf(game, name)))).to.be.at.least(26);
    expect(
      Math.min(...cards.map((box) => parseFloat(getComputedStyle(rankOf(box)).fontSize))),
    ).to.be.at.least(16);
  });

  for (const variant of ['freecell', 'eight-off', 'seahaven'])
    it(`in ${variant}, every rank has its suit beside it, inside the card`, async () => {
      const game = await mountGame({ 'deal-number': 1, variant });
      expect(layoutFaults(game)).to.eql([]);
      for (const box of findAll(game, '[data-card]')) {
        const rank = rankOf(box);
        const suit = boxOf(rank.nextElementSibling);
        expect(suit.left, box.dataset.card).to.be.at.least(boxOf(rank).right);
        expect(isInside(suit, boxOf(box)), box.dataset.card).to.equal(true);
      }
    });
});

describe('with no height set', () => {
  for (const viewport of [PHONE, DESKTOP]) {
    it(`a whole game needs no scrolling in ${viewport.width} x ${viewport.height}, and nothing jumps`, async () => {
      await setViewport(viewport);
      const line = await winningLine(617);
      // With the margin that a bare page has.
      const game = await mountGame(
        { 'deal-number': 617 },
        addToPage('<div style="padding: 8px"></div>').firstChild,
      );
      const measure = () => [
        boxOf(game).height,
        boxOf(pile(game, 'cell-1')).top,
        boxOf(part(game, 'toolbar')).top,
      ];
      const atStart = measure();
      const steps = [
        () => game.hint(),
        () => game.move('not a move'),
        () => game.pause(),
        () => game.resume(),
        ...line.map((move) => () => game.move(move.notation)),
      ];
      for (const step of steps) {
        await step();
        await rendered();
        expect(measure()).to.eql(atStart);
        expect(findAll(game, '[data-card]').every((box) => isInside(boxOf(box), boxOf(game)))).to.equal(true);
      }
      expect(game.state.status).to.equal('won');
      const { scrollWidth, scrollHeight } = document.documentElement;
      expect({ width: scrollWidth, height: scrollHeight }).to.eql(viewport);
    });
  }
});

describe('in the box that the host gives it', () => {
  it('fills any width from 300 px up', async () => {
    const game = await mountGame({ date: '2024-09-28' });
    for (const width of [300, 320, 401, 519, 560, 700, 780, 960, 1100]) {
      game.parentElement.style.width = `${width}px`;
      await painted();
      expect(boxOf(part(game, 'table')).width).to.equal(width);
      expect(layoutFaults(game), `${width} px`).to.eql([]);
    }
  });

  for (const [width, height] of [
    [740, 360],
    [300, 480],
    [1000, 500],
    [500, 880],
  ]) {
    it(`keeps 19 cards inside ${width} x ${height}, where the last can be moved`, async () => {
      const game = await sized(`width: ${width}px; height: ${height}px`, { board: TALL_CASCADE });
      expect(boxOf(part(game, 'table'))).to.include({ width, height });
      expect(layoutFaults(game)).to.eql([]);
      expect(Math.min(...stripsOf(game, 'cascade-1'))).to.be.above(8);
      await touch.drag(game, 'AS', 'cell-1');
      expect(game.state.moves).to.eql(['1a']);
    });
  }

  it('on a phone on its side, 19 cards show strips of 16 px and ranks of 15 px', async () => {
    await setViewport({ width: 740, height: 360 });
    const game = await mountGame({ board: TALL_CASCADE });
    expect(Math.min(...stripsOf(game, 'cascade-1'))).to.be.at.least(16);
    expect(parseFloat(getComputedStyle(rankOf(card(game, 'AC'))).fontSize)).to.be.at.least(15);
  });

  it('tightens only the cascades that need it', async () => {
    const game = await sized('width: 740px; height: 360px', { board: TALL_CASCADE });
    expect(stripsOf(game, 'cascade-1')[0]).to.be.below(stripsOf(game, 'cascade-2')[0]);
  });
});

describe('zoomed to 200%', () => {
  it('a desktop window still holds the whole game, and it plays', async () => {
    await setViewport({ width: DESKTOP.width / 2, height: DESKTOP.height / 2, deviceScaleFactor: 2 });
    const game = await mountGame();
    await mouse.drag(game, '3D', 'cell-1');
    await play(game, '6b');
    await click(game, 'Undo');
    expect(game.state.moves).to.eql(['6a']);
    expect(layoutFaults(game)).to.eql([]);
  });
});

describe('nothing is cut off or overlaps, on a phone either way up, at 300 px or at 200% zoom,', () => {
  const WINDOWS = [
    PHONE,
    { width: 740, height: 360 },
    { width: 300, height: 640 },
    { width: 550, height: 450 },
  ];
  for (const [name, show] of sampleOf(STATES)) {
    it(`in ${name}`, async () => {
      const host = await show();
      const faults = [];
      for (const viewport of WINDOWS) {
        await setViewport(viewport);
        faults.push(...layoutFaults(host).map((fault) => `${viewport.width} x ${viewport.height}: ${fault}`));
      }
      expect(faults).to.eql([]);
    });
  }
});

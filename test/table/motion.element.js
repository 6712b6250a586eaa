import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../support/element/boards.js';
import { mouse, pointAt, pressOn } from '../support/element/input.js';
import {
  dealt,
  IN_MOTION,
  mountGame,
  play,
  recordEvents,
  SLOW,
  stillGame,
} from '../support/element/mount.js';
import { emulateMedia, rendered } from '../support/element/page.js';
import {
  animations,
  boxOf,
  card,
  expectCardsInPlace,
  findAll,
  isStill,
  land,
  result,
} from '../support/element/screen.js';

const glides = (game) => animations(game).filter(({ effect }) => effect.target.dataset.card);
const gliding = (game) => glides(game).map(({ effect }) => effect.target.dataset.card);

function expectAtOrigin(game, name, before) {
  const now = boxOf(card(game, name));
  expect(Math.hypot(now.x - before.x, now.y - before.y), `${name} from where it was`).to.be.below(15);
}

describe('motion', () => {
  it('shows the first board at once, and deals the next one card after another', async () => {
    const game = await mountGame({ 'deal-number': 1, ...SLOW });
    expectCardsInPlace(game);
    game.newGame(2);
    await dealt(game);
    const delays = glides(game).map(({ effect }) => effect.getTiming().delay);
    expect(new Set(delays).size).to.equal(52);
  });

  it('glides a card from where it was, on a move and on an undo', async () => {
    const game = await stillGame();
    for (const act of [() => game.move('1d'), () => game.undo()]) {
      const before = boxOf(card(game, '6S'));
      act();
      await rendered();
      expect(gliding(game)).to.eql(['6S']);
      expectAtOrigin(game, '6S', before);
      land(game);
      expectCardsInPlace(game);
    }
  });

  it('keeps the same 52 nodes through moves, a pause and a new deal', async () => {
    const game = await mountGame();
    const nodes = findAll(game, '[data-card]');
    await play(game, '6a 6b');
    for (const act of [() => game.undo(), () => game.pause(), () => game.resume(), () => game.newGame(2)]) {
      act();
      await dealt(game);
    }
    expect(nodes.filter((node) => node.isConnected).length).to.equal(52);
    expectCardsInPlace(game);
  });

  it('sends safe cards home one after another', async () => {
    const game = await stillGame();
    const moves = recordEvents(game, 'move');
    await play(game, '6a 6b');
    const delays = moves[1].autoPlayed.map(
      (name) => card(game, name).getAnimations()[0].effect.getTiming().delay,
    );
    expect(delays).to.have.length(3);
    expect(delays[0]).to.be.below(delays[1]);
    expect(delays[1]).to.be.below(delays[2]);
  });

  it('glides a refused card back from where it was let go', async () => {
    const game = await stillGame();
    const letGo = await mouse.carry(game, '6S', 'TC');
    const dropped = boxOf(card(game, '6S'));
    await letGo();
    expectAtOrigin(game, '6S', dropped);
    land(game);
    expectCardsInPlace(game);
  });

  it('starts glides and the celebration itself when a change of tabs could leave them waiting', async () => {
    const game = await stillGame({ board: ALMOST_WON });
    game.move('1a');
    // Only microtasks, since a frame would start them.
    for (let turn = 0; turn < 100 && !glides(game).length; turn++) await null;
    const waiting = () => animations(game).filter(({ pending }) => pending).length;
    expect(waiting()).to.be.above(0);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(waiting()).to.equal(0);
    expect(isStill(game)).to.equal(false);
  });

  it('celebrates a win in under five seconds, however many cards are left', async () => {
    const cascades = [...'CDHS'].map(
      (suit) => `: ${[...'KQJT98765432A'].map((rank) => rank + suit).join(' ')}`,
    );
    const game = await stillGame({ board: `${cascades.join('\n')}\n:\n:\n:\n:`, ...IN_MOTION });
    await play(game, '1h');
    const ends = animations(game).map(({ effect }) => effect.getComputedTiming().endTime);
    expect(game.state.status).to.equal('won');
    expect(Math.max(...ends)).to.be.within(500, 5000);
  });
});

describe('input while cards are going home', () => {
  const INPUTS = {
    'an undo': [(game) => pressOn(game, 'cascade-1', 'u'), ['6a']],
    'a drag': [(game) => mouse.drag(game, 'QC', 'cell-3'), ['6a', '6b', '6c']],
    'a drag of a card still in the air': [(game) => mouse.drag(game, '3D', 'cell-4'), ['6a', '6b', 'ad']],
    'two taps': [(game) => mouse.tap(game, 'QC').then(() => mouse.tap(game, 'cell-3')), ['6a', '6b', '6c']],
    'a key': [(game) => pressOn(game, 'cascade-6', 'c'), ['6a', '6b', '6b']],
    'a new game': [(game) => pressOn(game, 'cascade-6', 'n'), []],
  };
  for (const [name, [act, moves]] of Object.entries(INPUTS)) {
    it(`${name} acts at once, and leaves 52 cards as the state has them`, async () => {
      const game = await stillGame();
      await play(game, '6a 6b');
      expect(gliding(game)).to.include('AS');
      await act(game);
      expect(game.state.moves).to.eql(moves);
      land(game);
      expectCardsInPlace(game);
    });
  }

  it('a move does not disturb the flight', async () => {
    const game = await stillGame();
    await play(game, '6a 6b');
    const before = boxOf(card(game, 'AS'));
    await play(game, '1c');
    expectAtOrigin(game, 'AS', before);
  });

  it('a card can be dragged while the deal is still under way', async () => {
    const game = await mountGame({ 'deal-number': 2, ...SLOW });
    game.newGame(1);
    await dealt(game);
    await mouse.drag(game, 'TC', pointAt(game, 'cell-1'));
    expect(game.state.moves).to.eql(['8a']);
  });
});

describe('under reduced motion', () => {
  beforeEach(() => emulateMedia({ 'prefers-reduced-motion': 'reduce' }));

  it('cards are simply in their new place, whatever duration the host sets', async () => {
    const game = await mountGame({ 'deal-number': 1, ...SLOW });
    expectCardsInPlace(game);
    await play(game, '6a 6b');
    await mouse.drag(game, '6S', 'TC');
    expect(isStill(game)).to.equal(true);
    expectCardsInPlace(game);
  });

  it('a win shows its result at once', async () => {
    const game = await mountGame({ board: ALMOST_WON, ...IN_MOTION });
    await play(game, '1a');
    expect(isStill(game)).to.equal(true);
    expect(boxOf(result(game)).height).to.be.above(100);
  });
});

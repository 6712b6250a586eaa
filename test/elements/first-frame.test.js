import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { ALMOST_WON, HEARTS_READY, RUN_LIMIT, TALL_CASCADE } from './support/boards.js';
import { chooseFromMenu, click, mouse, pointAt } from './support/input.js';
import { dealt, mountGame, play, stillGame } from './support/mount.js';
import { afterTest, emulateMedia, PHONE, rendered, setViewport, until } from './support/page.js';
import {
  boxOf,
  card,
  expectCardsInPlace,
  find,
  land,
  liveRegion,
  pile,
  ringedCards,
  scoreboard,
  textOf,
} from './support/screen.js';

/** Keeps back the frames and timers asked for during the next such event, and returns what lets each kind run. */
function holdAfter(type) {
  const real = { requestAnimationFrame, setTimeout };
  const held = { requestAnimationFrame: [], setTimeout: [] };
  const hold = () => {
    for (const name in held) window[name] = (callback) => held[name].push(callback);
  };
  const restore = () => Object.assign(window, real);
  const release = (name) => held[name].splice(0).forEach((callback) => callback());
  addEventListener(type, hold, { capture: true, once: true });
  addEventListener(type, restore, { once: true });
  afterTest(restore);
  return { frames: () => release('requestAnimationFrame'), timers: () => release('setTimeout') };
}

/** Unlike the usual helpers, these do not wait for the game to catch up. */
const pointer = (...events) => executeServerCommand('pointer', { device: 'mouse', events });
const tap = (point) => pointer({ type: 'down', ...point }, { type: 'up', ...point });

async function tapAndHold(game, target) {
  const held = holdAfter('pointerup');
  await tap(pointAt(game, target));
  return held;
}

async function paint(game, held) {
  held.frames();
  await game.updateComplete;
  await rendered();
}

const glideOf = (game, name) => card(game, name).getAnimations()[0];

/** Where a card is at a quarter of its glide. */
function onItsWay(game, name) {
  const glide = glideOf(game, name);
  const { startTime } = glide;
  glide.currentTime = glide.effect.getTiming().duration / 4;
  const { x, y } = boxOf(card(game, name));
  glide.startTime = startTime;
  return { x, y, startTime };
}

async function expectUnbrokenGlides(game, held, names) {
  const before = names.map((name) => onItsWay(game, name));
  await paint(game, held);
  names.forEach((name, index) => {
    const after = onItsWay(game, name);
    expect(after.startTime, name).to.be.closeTo(before[index].startTime, 0.01);
    expect(Math.hypot(after.x - before[index].x, after.y - before[index].y), name).to.be.below(1);
  });
  land(game);
  expectCardsInPlace(game);
}

describe('the first frame after real input', () => {
  it('rings a picked card, and the announcement follows', async () => {
    const game = await stillGame();
    const held = await tapAndHold(game, '6S');
    expect(ringedCards(game)).to.eql(['6S']);
    expect(textOf(liveRegion(game))).not.to.match(/6 of spades/);
    await paint(game, held);
    expect(textOf(liveRegion(game))).to.match(/6 of spades/);
  });

  const MOVES = {
    'to a free cell': [HEARTS_READY, 'cell-3', ['7S']],
    'to a foundation': [HEARTS_READY, 'foundation-hearts', ['6H']],
    'onto a card': [HEARTS_READY, '8D', ['7S']],
    'of a run': [RUN_LIMIT, 'KD', ['QS', 'JH', 'TS', '9H']],
  };
  for (const [name, [board, target, cards]] of Object.entries(MOVES)) {
    it(`starts a move ${name}, on the curve that the full render keeps to`, async () => {
      const game = await stillGame({ board });
      await mouse.tap(game, cards[0]);
      const held = await tapAndHold(game, target);
      expect([game.state.moveCount, scoreboard(game).Moves]).to.eql([1, '0']);
      await expectUnbrokenGlides(game, held, cards);
      expect(scoreboard(game).Moves).to.equal('1');
    });
  }

  it('leaves no glide running on the element that the full render replaces', async () => {
    const game = await stillGame();
    await mouse.tap(game, '6S');
    const held = await tapAndHold(game, 'cell-3');
    const headStart = glideOf(game, '6S');
    await paint(game, held);
    expect([headStart.playState, glideOf(game, '6S').playState]).to.eql(['idle', 'running']);
  });

  it('starts a dropped card from where it was let go', async () => {
    const game = await stillGame();
    const seat = pointAt(game, 'cell-3');
    const end = { x: seat.x + 20, y: seat.y };
    await mouse.carry(game, '6S', end);
    const dropped = boxOf(card(game, '6S'));
    const held = holdAfter('pointerup');
    await pointer({ type: 'up', ...end });
    expect(boxOf(card(game, '6S')).x).to.be.closeTo(dropped.x, 1);
    await expectUnbrokenGlides(game, held, ['6S']);
  });

  it('starts an undo by key, into a cascade that has tightened', async () => {
    await setViewport(PHONE);
    const game = await stillGame({ board: TALL_CASCADE });
    const top = [...pile(game, 'cascade-1').querySelectorAll('[data-card]')].at(-1).dataset.card;
    await play(game, '1a');
    land(game);
    pile(game, 'cascade-1').focus();
    const held = holdAfter('keydown');
    await executeServerCommand('keys', { chords: ['u'] });
    expect(game.state.moveCount).to.equal(0);
    await expectUnbrokenGlides(game, held, [top]);
  });

  it('starts one card when all that moved are on their way home', async () => {
    const game = await stillGame({ board: ALMOST_WON });
    await mouse.tap(game, 'KS');
    const held = await tapAndHold(game, 'cell-1');
    const started = game.shadowRoot.getAnimations().map(({ effect }) => effect.target.dataset.card);
    expect(started).to.have.length(1);
    await expectUnbrokenGlides(game, held, started);
  });
});

describe('no head start is given', () => {
  it('when a dropped card must wait its turn to go home, so it stays where it was let go', async () => {
    const game = await stillGame();
    await play(game, '6a');
    land(game);
    const end = pointAt(game, 'cell-3');
    await mouse.carry(game, '2C', end);
    const dropped = boxOf(card(game, '2C'));
    holdAfter('pointerup');
    await pointer({ type: 'up', ...end });
    expect(game.state.moveCount).to.equal(2);
    expect(boxOf(card(game, '2C')).y).to.be.closeTo(dropped.y, 1);
  });

  it('to the cards of a solution, on the way back to the game', async () => {
    const game = await stillGame();
    await play(game, '8a');
    await chooseFromMenu(game, 'Show solution');
    await until(() => find(game, 'freecell-study [data-card]'));
    await click(game, /^Next/);
    holdAfter('keydown');
    await executeServerCommand('keys', { chords: ['Escape'] });
    expect(!!find(game, 'freecell-study')).to.equal(false);
  });

  it('in a game that the host removes on hearing the move, which draws again when put back', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const game = await stillGame();
    const holder = game.parentNode;
    game.addEventListener('move', () => game.remove());
    await mouse.drag(game, '6S', 'cell-1');
    holder.append(game);
    await dealt(game);
    expect(game.state.moves).to.eql(['1a']);
    expectCardsInPlace(game);
  });
});

describe('without motion', () => {
  it('a player who asks for less sees every card in its new place in the first frame', async () => {
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    const game = await stillGame();
    await play(game, '6a');
    await mouse.tap(game, '2C');
    const held = await tapAndHold(game, 'cell-2');
    const places = () => ['2C', 'AC', 'AS'].map((name) => boxOf(card(game, name))).map(({ x, y }) => [x, y]);
    const first = places();
    expect(scoreboard(game).Moves).to.equal('1');
    await paint(game, held);
    expectCardsInPlace(game);
    places()
      .flat()
      .forEach((value, index) => expect(value).to.be.closeTo(first.flat()[index], 1));
  });

  it('a host that sets the duration to zero has the whole screen drawn at once', async () => {
    const game = await mountGame();
    await mouse.tap(game, '6S');
    await tapAndHold(game, 'cell-1');
    expect(scoreboard(game).Moves).to.equal('1');
    expectCardsInPlace(game);
  });
});

describe('while the rest waits for that frame', () => {
  async function justMoved() {
    const game = await stillGame();
    await mouse.tap(game, '6S');
    return [game, await tapAndHold(game, 'cell-1')];
  }

  it('a press finds the cards where they now are', async () => {
    const [game] = await justMoved();
    const [from, to] = ['cell-1', 'cell-2'].map((name) => pointAt(game, name));
    await pointer({ type: 'down', ...from }, { type: 'move', ...to }, { type: 'up', ...to });
    expect(game.state.moves).to.eql(['1a', 'ab']);
  });

  it('the host can take the move back', async () => {
    const [game, held] = await justMoved();
    game.undo();
    await paint(game, held);
    land(game);
    expectCardsInPlace(game);
  });

  it('a tab that gets no frame still catches up', async () => {
    const [game, held] = await justMoved();
    held.timers();
    await rendered();
    expect(scoreboard(game).Moves).to.equal('1');
  });
});

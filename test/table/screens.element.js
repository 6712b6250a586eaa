// What the player sees: in the first frames, on paper, in each theme, and with either hand.
import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { centreOf, click, mouse, press, switchSetting, touch } from '../support/element/input.js';
import { dealt, freshStorageKey, mountGame, place, play } from '../support/element/mount.js';
import { afterTest, freezeTime, painted, PHONE, setViewport, stub, until } from '../support/element/page.js';
import {
  boxOf,
  card,
  cardsIn,
  control,
  controls,
  dialog,
  find,
  findAll,
  focused,
  liveRegion,
  nameOf,
  part,
  pile,
  scoreboard,
  screenText,
  textOf,
} from '../support/element/screen.js';
import { choose } from '../support/element/states.js';

describe('the first frame after a move', () => {
  it('holds the card in its new place and changes nothing else, though the state and the event are there', async () => {
    const game = await mountGame();
    const parent = card(game, '6S').parentNode;
    const seen = {};
    const look = () => [cardsIn(game, 'cell-1').join(), scoreboard(game).Moves, game.state.moveCount];
    game.addEventListener('move', () => {
      seen.event = look();
      queueMicrotask(() => queueMicrotask(() => (seen.afterwards = look())));
    });
    await mouse.drag(game, '6S', 'cell-1');
    expect(seen).to.eql({ event: ['6S', '0', 1], afterwards: ['6S', '0', 1] });
    expect(look()).to.eql(['6S', '1', 1]);
    expect(textOf(liveRegion(game))).to.include('6 of spades');
    expect(card(game, '6S').parentNode).to.equal(parent);
  });
});

describe('a host’s test', () => {
  it('plays by calling click() on the boxes of a card and a pile', async () => {
    const game = await mountGame();
    card(game, '6S').click();
    pile(game, 'cell-2').click();
    expect(game.state.moves).to.eql(['1b']);
  });

  it('finds the middle of each pile, and of each top card, uncovered', async () => {
    const game = await mountGame();
    await play(game, '6a 6b');
    const tops = findAll(game, '[data-pile]').flatMap(({ dataset }) => cardsIn(game, dataset.pile).slice(-1));
    const boxes = [...findAll(game, '[data-pile]'), ...tops.map((name) => card(game, name))];
    const isCovered = (box, { x, y } = centreOf(box)) =>
      !box.contains(game.shadowRoot.elementFromPoint(x, y));
    expect(boxes.filter((box) => isCovered(box)).map(({ dataset }) => dataset.pile ?? dataset.card)).to.eql(
      [],
    );
  });
});

it('a click on a card gives its pile the focus, with no ring', async () => {
  const game = await mountGame();
  await mouse.tap(game, '6S');
  await until(() => focused(game) === 'cascade-1');
  expect(pile(game, 'cascade-1').matches(':focus-visible')).to.equal(false);
});

for (const [name, pointer] of Object.entries({ mouse, touch })) {
  it(`holding Undo or Redo by ${name} repeats, and neither the release nor sliding off adds a move`, async () => {
    const game = await mountGame();
    await play(game, '1a 1b 2c 2d');
    const counts = [];
    // The repeats are run by hand, so that the test does not depend on how fast the machine is.
    const due = new Map();
    const { setTimeout: set, clearTimeout: clear } = window;
    stub(window, 'setTimeout', (callback, ms, button) => {
      if (!button) return set(callback, ms);
      due.set(-1, () => callback(button));
      return -1;
    });
    stub(window, 'clearTimeout', (id) => due.delete(id) || clear(id));
    for (const [label, way] of [
      ['Undo', 0],
      ['Redo', -200],
    ]) {
      const { x, y } = centreOf(control(game, label));
      await pointer.perform([{ type: 'down', x, y }]);
      await until(() => due.size);
      for (let repeat = 0; repeat < 2; repeat++) due.get(-1)();
      if (way) await pointer.perform([{ type: 'move', x: x + way, y }], true);
      else await pointer.perform([{ type: 'up', x, y }], true);
      await painted();
      counts.push(game.state.moveCount, due.size);
      if (way && pointer === mouse) await pointer.perform([{ type: 'up', x: x + way, y }], true);
      if (way && pointer === touch)
        await executeServerCommand('pointer', { device: name, events: [{ type: 'up' }] });
    }
    expect(counts).to.eql([2, 0, 4, 0]);
  });
}

it('a returning player sees no theme but their own', async () => {
  const attributes = { 'deal-number': 1, 'storage-key': freshStorageKey() };
  const first = await choose(await mountGame(attributes), 'More', 'Settings', 'Contrast');
  first.remove();
  await painted();
  const game = place('freecell-game', { ...attributes });
  const seen = new Set();
  const look = () => {
    const table = part(game, 'table');
    // The wait is a second at most, which a busy machine may outlast.
    if (table && !table.getAnimations().length) seen.add(table.dataset.theme);
  };
  new MutationObserver(look).observe(game.shadowRoot, { subtree: true, childList: true, attributes: true });
  await dealt(game);
  expect([...seen]).to.eql(['contrast']);
});

it('in every theme, the next cards to go home are marked in another hue than a hint', async () => {
  const game = await mountGame();
  await switchSetting(game, 'Mark the next cards to go home');
  await game.hint();
  await painted();
  const hueOf = (colour) => {
    game.style.color = `oklch(from ${/(rgba?|color)\(.*?\)/.exec(colour)[0]} l c h)`;
    return +getComputedStyle(game).color.split(' ')[2].replace(')', '');
  };
  for (const theme of ['light', 'dark', 'classic', 'contrast', 'paper']) {
    game.theme = theme;
    await painted(1);
    const due = hueOf(getComputedStyle(find(game, '.due:not(.hinted, .target)')).backgroundImage);
    const hint = hueOf(getComputedStyle(find(game, '.hinted')).outlineColor);
    expect(Math.abs(due - hint), theme).to.be.above(40);
  }
});

it('Tab follows the screen in the left-handed layout', async () => {
  const game = await mountGame();
  await switchSetting(game, 'Left-handed layout');
  pile(game, 'foundation-clubs').focus();
  const lefts = [];
  for (let step = 0; step < 8; step++) {
    lefts.push(boxOf(pile(game, focused(game))).x);
    await press('Tab');
  }
  expect(lefts).to.eql(lefts.toSorted((a, b) => a - b));
  expect(focused(game)).to.equal('cascade-1');
});

it('no button moves when Daily appears', async () => {
  const game = await mountGame({ daily: '' });
  const places = () => ['More', 'New', 'Restart', 'Undo', 'Hint'].map((name) => boxOf(control(game, name)).x);
  const before = places();
  await click(game, 'New');
  await until(() => controls(game).some((button) => nameOf(button) === 'Daily'));
  expect(places()).to.eql(before);
});

it('the rims of a puzzle’s foundations are apart at 300 px', async () => {
  await setViewport({ width: 300, height: 640 });
  freezeTime('2027-01-04T12:00:00Z');
  const game = await mountGame({ puzzle: '', daily: '' });
  const [first, second] = findAll(game, '[data-pile^=foundation] [part=placeholder]');
  const rim = parseFloat(getComputedStyle(first).outlineWidth);
  expect(boxOf(second).left - boxOf(first).right).to.be.above(2 * rim);
});

it('How to play, on a phone, has the tips on touch in sight and none on keys or the right button', async () => {
  await setViewport(PHONE);
  const { matchMedia } = window;
  stub(window, 'matchMedia', (query) => (query.includes('coarse') ? { matches: true } : matchMedia(query)));
  const game = await choose(await mountGame(), 'More', 'How to play');
  expect(dialog(game).innerText).to.match(/Hold a covered card[^]*double-tap[^]*one-tap[^]*Hold Undo/);
  expect(dialog(game).textContent).not.to.match(/right-click|Ctrl|Enter|Keys/i);
});

it('the lessons teach cells and runs beside a puzzle that has no cells', async () => {
  const game = await mountGame({ puzzle: '', 'deal-number': 2 });
  expect(findAll(game, '[data-pile^=cell]')).to.eql([]);
  await choose(game, 'Learn by playing');
  await until(() => find(game, '.progress-dots'));
  expect(find(game, '.progress-dots').children.length, screenText(game)).to.equal(5);
});

it('a printed page shows the cards and the deal’s number, and no buttons', async () => {
  const game = await choose(await mountGame(), 'More');
  afterTest(() => executeServerCommand('media', {}));
  await executeServerCommand('media', { media: 'print' });
  await until(() => matchMedia('print').matches);
  const isPrinted = (element) => element.checkVisibility({ visibilityProperty: true });
  expect(findAll(game, '[part~=button]').filter(isPrinted).map(nameOf)).to.eql([]);
  expect(findAll(game, '[data-card]').filter(isPrinted).length).to.equal(52);
  expect(isPrinted(find(game, '.deal b'))).to.equal(true);
});

import { expect } from '@open-wc/testing';
import { TALL_CASCADE } from '../support/positions.js';
import { click, press, pressOn } from '../support/element/input.js';
import { mountGame, play } from '../support/element/mount.js';
import { layoutFaults } from '../support/element/overflow.js';
import { addToPage, afterTest, painted, PHONE, rendered, setViewport } from '../support/element/page.js';
import {
  boxOf,
  control,
  controls,
  dialog,
  find,
  nameOf,
  part,
  pile,
  scoreboard,
} from '../support/element/screen.js';
import { GAME_STATES } from '../support/element/states.js';

const isApart = (a, b) =>
  a.right <= b.left + 1 || b.right <= a.left + 1 || a.bottom <= b.top + 1 || b.bottom <= a.top + 1;

/** Lists the events of these types that reach the page. */
function overhear(...types) {
  const heard = [];
  const listening = new AbortController();
  afterTest(() => listening.abort());
  for (const type of types) {
    document.addEventListener(type, ({ key }) => heard.push(key ?? type), { signal: listening.signal });
  }
  return heard;
}

describe('the screen', () => {
  for (const [width, height] of [
    [320, 568],
    [740, 360],
    [1100, 700],
  ]) {
    it(`keeps a long message off the table and the scoreboard at ${width} x ${height}`, async () => {
      await setViewport({ width, height });
      const game = await mountGame({ board: TALL_CASCADE, style: `height: ${height}px` });
      game.newGame('a long way from any number that a deal could have');
      await painted();
      const [message, table] = [part(game, 'message'), find(game, 'freecell-table')].map(boxOf);
      expect(message.height).to.be.above(20);
      expect([table, boxOf(part(game, 'stats'))].map((box) => isApart(box, message))).to.eql([true, true]);
      if (height === 360) expect([table.height, table.width >= 590]).to.eql([360, true]);
    });
  }

  for (const name of ['a daily', 'the result', 'the menu', 'the settings, with four colours on']) {
    it(`has 44 px targets in ${name}, and fits with text of twice the size`, async () => {
      await setViewport(PHONE);
      const game = await GAME_STATES[name]();
      const targets = [...game.shadowRoot.querySelectorAll('dialog, .notice')].flatMap((box) =>
        controls(game, box),
      );
      const isSmall = (box) => Math.min(box.width, box.height) < 44;
      expect(targets.filter((each) => isSmall(boxOf(each.labels[0] ?? each))).map(nameOf)).to.eql([]);

      const size = () => parseFloat(getComputedStyle(find(game, 'dd')).fontSize);
      const before = size();
      addToPage('<style>freecell-game::part(table) { font-size: 32px }</style>');
      await painted();
      expect([size(), layoutFaults(game)]).to.eql([before * 2, []]);
    });
  }

  it('mirrors the toolbar, and not the table, in a right-to-left language', async () => {
    const game = await mountGame();
    game.constructor.addPhrases('he', { undo: 'בטל' });
    game.lang = 'he';
    await rendered();
    expect(boxOf(control(game, 'בטל')).x).to.be.above(boxOf(control(game, 'Redo')).x);
    expect(boxOf(pile(game, 'cascade-1')).x).to.be.below(boxOf(pile(game, 'cascade-2')).x);
  });
});

describe('the page’s own scripts', () => {
  it('hear only the keys that the game does not use', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'hint' });
    const heard = overhear('keydown', 'keyup');
    await pressOn(game, 'cascade-1', 'c', 'u', 'Enter', 'Escape', 'p', 'Space', 'x', 'h', 'Escape');
    expect(heard).to.eql(['x', 'x', 'h', 'h', 'Escape', 'Escape']);
  });

  it('hear neither Esc nor the wheel in a dialog, and the host’s dialog stays', async () => {
    const hosts = addToPage('<dialog style="width: 800px"></dialog>').firstChild;
    hosts.showModal();
    const game = await mountGame(undefined, hosts);
    const heard = overhear('keydown', 'keyup', 'wheel');
    const turnWheel = (over) =>
      over.dispatchEvent(new WheelEvent('wheel', { bubbles: true, composed: true }));
    await click(game, 'How to play');
    turnWheel(dialog(game).querySelector('li'));
    await press('Escape');
    expect([heard, dialog(game), hosts.open]).to.eql([[], null, true]);
    turnWheel(pile(game, 'cascade-1'));
    expect(heard).to.eql(['wheel']);
  });

  it('may swap every text node for their own, and the counters still count', async () => {
    const game = await mountGame();
    const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
    await play(game, '1a 2b');
    expect(scoreboard(game).Moves).to.equal('2');
  });
});

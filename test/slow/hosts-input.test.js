import assert from 'node:assert/strict';
import { useChromium } from '../browser/support/chromium.js';
import { testHosts } from '../browser/support/hosts.js';
import { boardAfter } from '../browser/support/lines.js';
import { cardSelector, pileSelector } from '../browser/support/player.js';
import { gameTag } from '../browser/support/site.js';
import { eventually, until } from '../browser/support/until.js';

const PHONE = { width: 360, height: 740, hasTouch: true, isMobile: true };

async function swipe({ touchscreen }, from, to) {
  const touch = await touchscreen.touchStart(from.x, from.y);
  for (let step = 1; step <= 8; step++) {
    await touch.move(from.x + ((to.x - from.x) * step) / 8, from.y + ((to.y - from.y) * step) / 8);
  }
  await touch.end();
}

const focusPile = (player, pile) =>
  player.run((game, selector) => game.shadowRoot.querySelector(selector).focus(), pileSelector(pile));

/** Presses keys as a layout would report them. Each takes deal 1 one step on from `8a`. */
const keyboardLayout = ({ toCell, undo, redo }) => ({
  async last({ page, player }) {
    const session = await page.createCDPSession();
    await focusPile(player, 'cascade-1');
    for (const [key, moves] of [
      [toCell, ['8a', '1b']],
      [undo, ['8a']],
      [redo, ['8a', '1b']],
    ]) {
      for (const type of ['keyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, ...key });
      assert.deepEqual((await player.state()).moves, moves, key.key);
    }
  },
});
const CTRL = 2;

testHosts(useChromium(), {
  'touch drags a card without scrolling, and scrolls from anywhere else': {
    page: () => ({ css: 'body { margin: 0 0 2000px }' }),
    prepare: (page) => page.setViewport(PHONE),
    async last({ page, player }) {
      await swipe(page, await player.grip(cardSelector('6S')), await player.grip(pileSelector('cell-2')));
      await player.shows(boardAfter(1, ['8a', '1b']));
      assert.equal(await page.evaluate(() => scrollY), 0);

      const buried = await player.grip(cardSelector('5C'));
      await swipe(page, buried, { x: buried.x, y: buried.y - 150 });
      await until(() => page.evaluate(() => scrollY > 0));
      await player.shows(boardAfter(1, ['8a', '1b']));
    },
  },

  'a sideways tug at a buried card gives the reason, and does not go back a page': {
    prepare: (page) => page.setViewport(PHONE),
    async last({ page, player }) {
      const buried = await player.grip(cardSelector('KD'));
      await swipe(page, buried, { x: buried.x + 300, y: buried.y });
      await eventually(async () => assert.match(await player.message(), /king of diamonds is covered/));
    },
  },

  'a tap straight after a flicked card is not taken to stop a fling': {
    prepare: (page) => page.setViewport(PHONE),
    async last({ page, player }) {
      const from = await player.grip(cardSelector('6S'));
      const to = await player.grip(pileSelector('cell-2'));
      const undo = await player.box('button', 'Undo');
      await swipe(page, from, to);
      await page.touchscreen.tap(undo.x + undo.width / 2, undo.y + undo.height / 2);
      await eventually(async () => assert.deepEqual((await player.state()).moves, ['8a']));
      await player.call('redo');
      await player.shows(boardAfter(1, ['8a', '1b']));
    },
  },

  'a double-click sends a card home although the pointer is captured': {
    async last({ page, player }) {
      await player.run(async (game) => {
        game.board = `Foundations: H-9 C-5 D-9 S-5
          Freecells: - - - -
          : 6C 7C 8C 9C TC JC QC KC
          : 6S 7S 8S 9S TS JS QS KS
          : JD TD QD KD
          : KH QH JH TH${'\n:'.repeat(4)}`;
        await game.ready;
      });
      await player.shows();
      const { x, y } = await player.grip(cardSelector('TH'));
      // With times of their own, the clicks are a pair however slowly they are delivered.
      const session = await page.createCDPSession();
      const timestamp = Date.now() / 1000;
      for (const clickCount of [1, 2]) {
        for (const type of ['mousePressed', 'mouseReleased']) {
          await session.send('Input.dispatchMouseEvent', {
            type,
            x,
            y,
            button: 'left',
            clickCount,
            timestamp,
          });
        }
      }
      assert.deepEqual((await player.state()).moves, ['4h']);
    },
  },

  'a drag that loses the pointer leaves no card stranded': {
    async last({ page, player }) {
      await player.carry('6S', 'cell-2');
      await player.box('.dragged');
      await player.run((game) => document.body.append(game));
      await page.mouse.move(1090, 5);
      await page.mouse.up();
      await player.shows(boardAfter(1, ['8a']));
      await player.drag('1c');
    },
  },

  "inside the host's dialog": {
    page: () => ({ body: `<dialog style="width: 900px">${gameTag()}</dialog>` }),
    first: ({ player }) => player.run((game) => game.parentElement.showModal()),
    async last({ page, player }) {
      const isOpen = () => player.run((game) => game.parentElement.open);
      await focusPile(player, 'cascade-1');
      await page.keyboard.press('Enter');
      await player.box('.picked');
      await page.keyboard.press('Escape');
      assert.equal(await player.text('.picked'), '');
      assert.ok(await isOpen(), 'Esc drops the pick and nothing else');

      await player.press('More');
      await player.box('dialog');
      await page.keyboard.press('Escape');
      await eventually(async () => assert.equal(await player.text('dialog'), ''));
      assert.ok(await isOpen(), "Esc closes the game's dialog and nothing else");

      await page.keyboard.press('Escape');
      await until(async () => !(await isOpen()));
    },
  },

  'a Russian keyboard': keyboardLayout({
    toCell: { key: 'с', code: 'KeyC' },
    undo: { key: 'г', code: 'KeyU' },
    redo: { key: 'н', code: 'KeyY', modifiers: CTRL },
  }),
  'a German keyboard': keyboardLayout({
    toCell: { key: 'c', code: 'KeyC' },
    undo: { key: 'z', code: 'KeyY', modifiers: CTRL },
    redo: { key: 'y', code: 'KeyZ', modifiers: CTRL },
  }),
  'Caps Lock': keyboardLayout({
    toCell: { key: 'C', code: 'KeyC' },
    undo: { key: 'Z', code: 'KeyZ', modifiers: CTRL },
    redo: { key: 'Y', code: 'KeyY', modifiers: CTRL },
  }),
});

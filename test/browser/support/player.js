import assert from 'node:assert/strict';
import { handlingOf, pilesOf, readScreen, readText } from './screen.js';
import { eventually, until } from './until.js';

export const cardSelector = (card) => `[data-card="${card}"]`;
export const pileSelector = (pile) => `[data-pile="${pile}"]`;

/** Plays one element with real input. It needs only `$eval`, `mouse` and `keyboard` of a page. */
export class Player {
  /** `frame` is the puppeteer frame that holds the element, if that is not the page itself. */
  constructor(page, { selector = 'freecell-game', frame } = {}) {
    this.page = page;
    this.selector = selector;
    this.frame = frame;
  }

  /** Runs a function in the page, with the element as its first argument. */
  run(action, ...args) {
    return (this.frame ?? this.page).$eval(this.selector, action, ...args);
  }

  call(method, ...args) {
    return this.run((game, method, args) => game[method](...args), method, args);
  }

  state() {
    return this.run((game) => game.state);
  }

  stats() {
    return this.run((game) => game.stats);
  }

  text(selector) {
    return this.run(readText, selector);
  }

  message() {
    return this.text('[part~=message]');
  }

  async dealt() {
    await until(() => this.run((game) => game.state && game.state.status !== 'dealing'));
    return this.state();
  }

  /** Waits until the screen shows a board, by default that of `state`, with all 52 cards at rest. */
  shows(board) {
    return eventually(async () => {
      const piles = pilesOf(board ?? (await this.state()).board);
      assert.deepEqual(await this.run(readScreen), { piles, astray: [], cardCount: 52 });
    });
  }

  /** The box of a part in the window's coordinates; with a label, of the first such part that bears it. */
  async box(selector, label) {
    const box = await until(() =>
      this.run(
        (element, selector, label) =>
          [...element.shadowRoot.querySelectorAll(selector)]
            .filter((part) => part.getClientRects().length)
            .find((part) => !label || part.textContent.trim() === label)
            ?.getBoundingClientRect()
            .toJSON(),
        selector,
        label,
      ),
    );
    if (!this.frame) return box;
    const { x, y } = await (await this.frame.frameElement()).boundingBox();
    return { x: box.x + x, y: box.y + y, width: box.width, height: box.height };
  }

  /** A point on the strip that stays visible when a card, or a pile's first card, is covered. */
  async grip(selector) {
    const { x, y, width } = await this.box(selector);
    return { x: Math.round(x + width / 2), y: Math.round(y + width / 12) };
  }

  async press(label) {
    const { x, y, width, height } = await this.box('button', label);
    await this.page.mouse.click(Math.round(x + width / 2), Math.round(y + height / 2));
  }

  /** Drags a card over a pile, and keeps the mouse button down. */
  async carry(card, pile) {
    const from = await this.grip(cardSelector(card));
    const to = await this.grip(pileSelector(pile));
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
  }

  /** Makes a move in standard notation by dragging, and waits for the game to count it. */
  async drag(notation) {
    await this.shows();
    const { board, moves } = await this.state();
    const { card, pile } = handlingOf(board, notation);
    await this.carry(card, pile);
    await this.page.mouse.up();
    await eventually(async () => assert.deepEqual((await this.state()).moves, [...moves, notation]));
  }

  /** Makes moves through `move()`, for when the input is not what is being tested. */
  async play(moves) {
    const refused = await this.run((game, moves) => moves.find((move) => !game.move(move)), moves);
    assert.ok(!refused, `${refused} was refused`);
  }

  /** Presses Share, and resolves with the last line of the text. */
  async sharedAddress() {
    await this.run((game) =>
      game.addEventListener(
        'share',
        (event) => (event.preventDefault(), (window.shared = event.detail.text)),
      ),
    );
    await this.press('Share');
    return (await until(() => this.run(() => window.shared))).split('\n').at(-1);
  }

  /** Presses Hint, and waits for both ends of a move to be marked and described. */
  async takeHint() {
    await this.press('Hint');
    await eventually(async () => assert.match(await this.message(), /^Hint: \S/));
    await this.box('.hinted');
    await this.box('[data-target]');
  }
}

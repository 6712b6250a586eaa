import { seededRandom } from '../../../scripts/random-play.js';
import { TALL_CASCADE, RUN_LIMIT } from '../../support/positions.js';

const ONE_MOVE_FROM_A_WIN = `Foundations: H-5 C-5 D-5 S-5
Freecells: - - - -
: KC QC JC TC 9C 8C 6C 7C
: KD QD JD TD 9D 8D 7D 6D
: KH QH JH TH 9H 8H 7H 6H
: KS QS JS TS 9S 8S 7S 6S${'\n:'.repeat(4)}`;

const KEYS = [
  ...'Enter Enter Enter Space Tab Escape ArrowLeft ArrowRight ArrowRight ArrowUp ArrowDown'.split(' '),
  ...'c c f f h u n p 7 Control+z Control+y Shift+Tab'.split(' '),
];

/** Null removes the attribute. */
const ATTRIBUTES = {
  'deal-number': ['1', '617', '#11,982', '6000000000', '0', '12abc', null],
  board: [TALL_CASCADE, RUN_LIMIT, ONE_MOVE_FROM_A_WIN, ONE_MOVE_FROM_A_WIN, 'AS AS', null, null, null, null],
  date: ['2024-02-29', '2023-02-29', null, null, null],
  daily: ['', 'false', null, null],
  theme: ['dark', 'classic', 'contrast', 'plaid', null],
  lang: ['en-GB', 'xx', null],
  'storage-key': ['none', 'other', null],
};

/** The middle of the visible strip of each part that matches, in the page. */
const findSpots = (game, selectors) =>
  selectors.map((selector) =>
    [...game.shadowRoot.querySelectorAll(selector)]
      .map((part) => part.getBoundingClientRect())
      .filter(({ width }) => width)
      .map(({ x, y, width }) => ({ x: x + width / 2, y: y + 8 })),
  );

/** Returns a function that does one random thing to the game, never waiting for motion, and names it. */
export function createMonkey(player, { seed, touch }) {
  const { page } = player;
  const random = seededRandom(seed);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const { width, height } = page.viewport();
  const anywhere = () => ({ x: random() * width, y: random() * height });
  const spotsOn = async (...selectors) =>
    (await player.run(findSpots, selectors)).map((spots) => anyOf(spots) ?? anywhere());

  const { mouse, touchscreen, keyboard } = page;
  const pointer = touch
    ? {
        down: ({ x, y }) => touchscreen.touchStart(x, y),
        move: ({ x, y }) => touchscreen.touchMove(x, y),
        up: () => touchscreen.touchEnd(),
        tap: ({ x, y }) => touchscreen.tap(x, y),
      }
    : {
        down: ({ x, y }) => Promise.all([mouse.move(x, y), mouse.down()]),
        move: ({ x, y }) => mouse.move(x, y),
        up: () => mouse.up(),
        tap: ({ x, y }) => mouse.click(x, y),
      };

  async function key() {
    const keys = anyOf(KEYS).split('+');
    for (const key of keys) await keyboard.down(key);
    for (const key of keys) await keyboard.up(key);
    return keys;
  }

  async function attribute() {
    const name = anyOf(Object.keys(ATTRIBUTES));
    const value = anyOf(ATTRIBUTES[name]);
    await player.run(
      (game, name, value) => (value === null ? game.removeAttribute(name) : game.setAttribute(name, value)),
      name,
      value,
    );
    return [name, value?.slice(0, 30)];
  }

  async function method() {
    const [name, ...args] = anyOf([
      ...['undo', 'undo', 'redo', 'redo', 'hint', 'pause', 'resume', 'resume', 'restart'].map((name) => [
        name,
      ]),
      ['newGame', anyOf([null, 2, 'soon'])],
    ]);
    // Not awaited, so that a hint is still on its way when the next thing happens.
    await player.run((game, name, args) => void game[name](...args), name, args);
    return [name, ...args];
  }

  /** Tries several, since most random moves are illegal. */
  function move() {
    const tries = Array.from({ length: 12 }, () => anyOf('12345678abcd') + anyOf('12345678abcdhhh'));
    return player.run((game, tries) => tries.find((move) => game.move(move)), tries);
  }

  async function tap() {
    const [spot] = await spotsOn(anyOf(['.movable', '.movable', '[data-card]', '[data-pile]', 'nothing']));
    const times = anyOf([1, 1, 1, 2, 3]);
    for (let count = 0; count < times; count++) await pointer.tap(spot);
    return [spot.x, spot.y, times];
  }

  /** In a dialog if one is open. */
  async function button() {
    const [spot] = await spotsOn('.screen:not(:has(dialog)) [part~=button], dialog :is(button, input)');
    await pointer.tap(spot);
    return [spot.x, spot.y];
  }

  async function drag() {
    const [from, to] = await spotsOn(
      anyOf(['.movable', '.movable', '[data-card]']),
      anyOf(['[data-pile]', '[data-pile]', 'nothing']),
    );
    await pointer.down(from);
    await pointer.move(to);
    const interruption = random() < 0.3 ? await anyOf([key, attribute, method, move])() : 'undisturbed';
    await pointer.up();
    return [from.x, from.y, to.x, to.y, interruption];
  }

  const habits = [
    tap,
    tap,
    tap,
    drag,
    drag,
    drag,
    button,
    button,
    key,
    key,
    key,
    key,
    move,
    move,
    move,
    method,
    method,
    attribute,
  ];
  return async () => {
    const habit = anyOf(habits);
    return `${habit.name} ${JSON.stringify(await habit())}`;
  };
}

// Presses every button of every screen that can be reached, and watches from outside for what the host has withheld.
import { expect } from '@open-wc/testing';
import { ALMOST_WON, TO_DEAD_END } from '../support/element/boards.js';
import { freshStorageKey, mountGame, play, recordEvents } from '../support/element/mount.js';
import { freezeTime, stub, stubClipboard, until } from '../support/element/page.js';
import {
  controls,
  dialogTitle,
  find,
  findAll,
  nameOf,
  screenText,
  textOf,
} from '../support/element/screen.js';
import { slowOnly } from '../support/suite.js';

const TODAY = '2024-03-15';
const WASTEFUL_WIN = '2a ab 1a';
const DAY_MS = 86_400_000;

const titleOf = (game) => dialogTitle(game) ?? textOf(find(game, 'h2') ?? document.createElement('p'));
const hasTitle = (pattern) => (game) => pattern.test(titleOf(game));
const fired =
  (name, fits = () => true) =>
  (_, events) =>
    events.some((event) => event.type === name && fits(event));
const either =
  (...signs) =>
  (...seen) =>
    signs.some((sign) => sign(...seen));

/** How a host would tell that a player had got each feature. None of these asks the gate. */
const SIGNS = {
  hint: either(fired('hint'), hasTitle(/^A win in/), (game) =>
    /Hint:|Yes, this game can|From here you can win|Better: (?!Show me)/.test(screenText(game)),
  ),
  review: hasTitle(/^(Review game|Compare games)/),
  undo: either(fired('undo'), fired('move')),
  restart: fired('deal', ({ reason }) => reason === 'restart'),
  new: either(
    hasTitle(/^(New game|My games)/),
    fired('deal', ({ date, dealNumber, reason }) => !date && dealNumber > 1 && reason !== 'restart'),
  ),
  archive: either(
    hasTitle(/^Past dailies/),
    fired('deal', ({ date, resumed }) => date && date < TODAY && !resumed),
  ),
  records: hasTitle(/^Records/),
  settings: hasTitle(/^Settings/),
  share: fired('share'),
  learn: hasTitle(/^Learn by playing/),
  fullscreen: (game) =>
    !!document.fullscreenElement || game.matches(':popover-open') || !!find(game, ':popover-open'),
};

/** A page of deal 1, whose player has begun an old daily. */
async function regularsGame() {
  const passTime = freezeTime('2024-03-10T12:00:00Z');
  const game = await mountGame({ daily: '', 'storage-key': freshStorageKey() });
  await play(game, '1a');
  passTime(5 * DAY_MS);
  Object.assign(game, { daily: false, dealNumber: 1 });
  await game.ready;
  return game;
}

/** Each brings the table, by the host's own calls, to a state that has buttons of its own. */
const SITUATIONS = {
  fresh: (game) => game.newGame(1),
  async stuck(game) {
    game.newGame(1);
    await play(game, TO_DEAD_END);
  },
  // A short game with moves wasted, whose review is quick and has better moves to show.
  async won(game) {
    game.board = ALMOST_WON;
    await game.ready;
    game.restart();
    await play(game, WASTEFUL_WIN);
  },
};

/** Days of the calendar, moves of a list and the like are one kind of button. A saved game is known by its title. */
function kindOf(control) {
  const name = nameOf(control);
  if (control.closest('.days')) return 'a day';
  const row = control.closest('.games li');
  if (row)
    return `${/Mar 10,/.exec(textOf(row.querySelector('b')))?.[0]} ${control.ariaExpanded ? 'row' : name}`;
  if (/^Moves? \d/.test(name)) return 'a finding';
  return control.closest('li') ? 'a move' : name.replace(/[\d:,]+/g, '');
}

/** These leave the page, need the clipboard, or empty the records that the rest of the walk needs. */
const NOT_PRESSED = /^(Reload|Save to a file|Load from a file|Move to another|Paste|Reset|Delete)/;

const pressable = (game) =>
  controls(game).filter(
    (control) =>
      control.matches('button:not(.pile, [aria-disabled=true]), [type=checkbox]') &&
      !NOT_PRESSED.test(nameOf(control)),
  );

async function settled(game) {
  await game.ready;
  await game.updateComplete;
  await until(
    () => !findAll(game, '.thinking').length && !/Loading…|Checking position/.test(screenText(game)),
  );
}

/** What an old daily's screens offer is not what those of other games do. */
const screenOf = (game) =>
  `${titleOf(game).replace(/\d+/g, '')} ${game.state.date !== null && game.state.date < TODAY}`;

/**
 * Presses each kind of button on each screen once. Resolves with each way into a feature: its word, the path of buttons,
 * and the names of the `action` events that the last press fired.
 */
async function walk(game) {
  const events = recordEvents(game, 'deal', 'move', 'undo', 'hint', 'share', 'action');
  const waysIn = [];
  let asked = [];
  const known = new Set();
  /** The buttons yet to be pressed, each with a path from a situation that ends in it. */
  const waiting = Object.keys(SITUATIONS).map((situation) => ({ path: [situation] }));
  const controlOf = (kind) => pressable(game).find((control) => kindOf(control) === kind);

  async function setUp(situation) {
    for (let layer = 0; layer < 3; layer++) game.closePanel();
    game.board = null;
    await game.ready;
    await SITUATIONS[situation](game);
    await settled(game);
  }

  const wordsSeen = () => Object.keys(SIGNS).filter((word) => SIGNS[word](game, events));

  async function press(kind, path) {
    events.length = 0;
    const inside = wordsSeen();
    controlOf(kind)?.click();
    await settled(game);
    // A review asks once for all its better moves.
    asked = [
      ...(inside.includes('review') ? asked : []),
      ...events.flatMap(({ type, name }) => (type === 'action' ? name : [])),
    ];
    for (const word of wordsSeen())
      if (!inside.includes(word)) waysIn.push({ word, path: path.join(' > '), asked });
  }

  while (waiting.length) {
    const atHand = waiting.findIndex(
      ({ screen, path }) => screen === screenOf(game) && controlOf(path.at(-1)),
    );
    const [{ path }] = waiting.splice(Math.max(atHand, 0), 1);
    if (atHand < 0) await setUp(path[0]);
    for (const kind of path.slice(atHand < 0 ? 1 : -1)) await press(kind, path);
    const screen = screenOf(game);
    for (const kind of pressable(game).map(kindOf)) {
      if (!known.has(`${screen} ${kind}`)) waiting.push({ screen, path: [...path, kind] });
      known.add(`${screen} ${kind}`);
    }
  }
  return waysIn;
}

beforeEach(() => {
  stub(navigator, 'share', undefined);
  stubClipboard();
});

const slowIt = slowOnly(it);

it('the walk knows a sign of each word of `without`, but for the two that take away only figures', async () => {
  const game = await mountGame();
  const refusals = recordEvents(game, 'invalid-input');
  game.without = 'nap';
  const [, words] = /Choose from: (.*)\./.exec((await until(() => refusals[0])).message);
  expect(words.split(', ')).to.have.members([...Object.keys(SIGNS), 'clock', 'par']);
});

describe('on every screen that can be reached', () => {
  slowIt('each way into a feature asks the host for its word', async () => {
    const waysIn = await walk(await regularsGame());
    expect([...new Set(waysIn.map(({ word }) => word))]).to.have.members(Object.keys(SIGNS));
    expect(waysIn.filter(({ word, asked }) => !asked.includes(word))).to.eql([]);
  });

  for (const withheld of Object.keys(SIGNS)) {
    slowIt(`without="${withheld}" leaves no way into that feature`, async () => {
      const game = await regularsGame();
      game.without = withheld;
      expect((await walk(game)).filter(({ word }) => word === withheld)).to.eql([]);
    });
  }
});

// Presses every button of every screen that can be reached, and watches from outside for what the host has withheld.
import { expect } from '@open-wc/testing';
import { TO_DEAD_END } from '../support/element/boards.js';
import { freshStorageKey, mountGame, play, recordEvents, win } from '../support/element/mount.js';
import { freezeTime, painted, stub, stubClipboard, until } from '../support/element/page.js';
import { controls, dialogTitle, find, findAll, nameOf, screenText, textOf } from '../support/element/screen.js';
import { isQuick } from '../support/suite.js';

const TODAY = '2024-03-15';
const DAY_MS = 86_400_000;

const titleOf = (game) => dialogTitle(game) ?? textOf(find(game, 'h2') ?? document.createElement('p'));
const hasTitle = (pattern) => (game) => pattern.test(titleOf(game));
const fired = (name, fits = () => true) => (_, events) => events.some((event) => event.type === name && fits(event));
const either = (...signs) => (...seen) => signs.some((sign) => sign(...seen));

/** How a host would tell that a player had got each feature. None of these asks the gate. */
const SIGNS = {
  hint: either(
    fired('hint'),
    hasTitle(/^A win in/),
    (game) => /Hint:|Yes, this game can|From here you can win|Better:/.test(screenText(game)),
  ),
  review: hasTitle(/^(Review game|Compare games)/),
  undo: either(fired('undo'), fired('move')),
  restart: fired('deal', ({ reason }) => reason === 'restart'),
  new: either(
    hasTitle(/^(New game|My games)/),
    fired('deal', ({ date, dealNumber }) => !date && dealNumber !== 1),
  ),
  archive: either(
    hasTitle(/^Past dailies/),
    fired('deal', ({ date, resumed }) => date && date < TODAY && !resumed),
  ),
  records: hasTitle(/^Records/),
  settings: hasTitle(/^Settings/),
  share: fired('share'),
  learn: hasTitle(/^Learn by playing/),
  fullscreen: (game) => !!document.fullscreenElement || game.matches(':popover-open') || !!find(game, ':popover-open'),
};

/** A page of deal 1, whose player has one old daily won and another begun. */
async function regularsGame() {
  const passTime = freezeTime('2024-03-10T12:00:00Z');
  const game = await mountGame({ daily: '', 'storage-key': freshStorageKey() });
  await win(game);
  game.date = '2024-03-09';
  await game.ready;
  game.move(await game.hint());
  passTime(5 * DAY_MS);
  Object.assign(game, { date: null, daily: false, dealNumber: 1 });
  await game.ready;
  return game;
}

/** Each brings the table, by the host's own calls, to a state that has buttons of its own. */
const SITUATIONS = {
  fresh() {},
  begun: (game) => play(game, '1a 2b').then(() => game.undo()),
  stuck: (game) => play(game, TO_DEAD_END),
  won: win,
};

/** Days of the calendar, moves of a list and the like are one kind of button. A saved game is known by its title. */
function kindOf(control) {
  const name = nameOf(control);
  if (control.closest('.days')) return 'a day';
  const row = control.closest('.games li');
  if (row) return `${/Mar (9|10),/.exec(textOf(row.querySelector('b')))?.[0]} ${control.ariaExpanded ? 'row' : name}`;
  return control.closest('li') ? 'a move' : name.replace(/[\d:,]+/g, '');
}

/** These leave the page, or empty the records that the rest of the walk needs. */
const NOT_PRESSED = /^(Reload|Save to a file|Load from a file|Reset|Delete)/;

const pressable = (game) =>
  controls(game).filter(
    (control) =>
      control.matches('button:not(.pile, [aria-disabled=true]), [type=checkbox]') && !NOT_PRESSED.test(nameOf(control)),
  );

async function settled(game) {
  await game.ready;
  await until(() => !findAll(game, '.thinking, progress').length && !/Loading…/.test(screenText(game)));
  await painted();
}

/**
 * From each situation, follows every path of buttons that ends in one not yet pressed on its screen. Resolves with the
 * path by which each word's feature was first seen.
 */
async function walk(game) {
  const events = recordEvents(game, 'deal', 'move', 'undo', 'hint', 'share');
  const reached = {};
  const known = new Set();
  const paths = [];

  async function setUp(situation) {
    for (let layer = 0; layer < 3; layer++) game.closePanel();
    // Taking the element off the page ends full screen.
    if (SIGNS.fullscreen(game)) [...controls(game)].find((each) => /full screen/i.test(nameOf(each)))?.click();
    game.newGame(1);
    await SITUATIONS[situation](game);
    await settled(game);
    events.length = 0;
  }

  function noteButtons(path) {
    const screen = `${titleOf(game).replace(/\d+/g, '')} ${game.state.status} ${game.state.date && game.state.date < TODAY}`;
    for (const kind of pressable(game).map(kindOf)) {
      if (!known.has(`${screen} ${kind}`)) paths.push([...path, kind]);
      known.add(`${screen} ${kind}`);
    }
  }

  paths.push(...Object.keys(SITUATIONS).map((situation) => [situation]));
  for (const path of paths) {
    await setUp(path[0]);
    for (const kind of path.slice(1)) {
      pressable(game).find((control) => kindOf(control) === kind)?.click();
      await settled(game);
      for (const [word, isSeen] of Object.entries(SIGNS)) if (isSeen(game, events)) reached[word] ??= path.join(' > ');
    }
    noteButtons(path);
  }
  console.log(paths.length, JSON.stringify(reached));
  return reached;
}

beforeEach(() => {
  stub(navigator, 'share', undefined);
  stubClipboard();
});

describe('every screen that can be reached', () => {
  const words = isQuick ? [] : Object.keys(SIGNS);

  it('leads to each feature, when none is withheld', async () => {
    expect(await walk(await regularsGame())).to.have.keys(Object.keys(SIGNS));
  });

  for (const word of words) {
    it(`keeps ${word} from the player, under without`, async () => {
      const game = await regularsGame();
      game.without = word;
      expect((await walk(game))[word]).to.equal(undefined);
    });

    it(`keeps ${word} from the player, while the host holds its action`, async () => {
      const game = await regularsGame();
      game.addEventListener('action', (event) => event.detail.name === word && event.preventDefault());
      expect((await walk(game))[word]).to.equal(undefined);
    });
  }
});

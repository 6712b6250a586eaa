import { expect } from '@open-wc/testing';
import { ALMOST_WON, TO_DEAD_END, TO_LOST } from '../support/element/boards.js';
import { click, closeDialog, mouse, press, pressOn, touch, centreOf } from '../support/element/input.js';
import { comeBack, dealt, freshStorageKey, mountGame, play, recordEvents } from '../support/element/mount.js';
import {
  freezeTime,
  refuseClipboard,
  rendered,
  stub,
  stubClipboard,
  until,
} from '../support/element/page.js';
import {
  control,
  dialog,
  dialogTitle,
  hasControl,
  message,
  offers,
  result,
} from '../support/element/screen.js';

const REWIND = 'Rewind to where I could win';
const CHANGES = ['deal', 'start', 'move', 'undo', 'hint', 'share'];

const namesOf = (actions) => actions.map(({ name }) => name);

/** Holds back every action from now on, and returns their details. */
function holdActions(game) {
  game.addEventListener('action', (event) => event.preventDefault());
  return recordEvents(game, 'action');
}

/** All that an action could change. Par comes in its own time. */
const sight = (game) => ({
  ...game.state,
  par: null,
  stats: game.stats,
  panel: dialogTitle(game),
  isStudying: hasControl(game, 'Back to game'),
});

const after = (moves, attributes) => async () => {
  const game = await mountGame(attributes);
  await play(game, moves);
  return game;
};
const begun = after('1a 2b');

/** Each step is a control to click, or a function of the game. */
async function perform(game, ...steps) {
  for (const step of steps) await (typeof step === 'function' ? step(game) : clickOn(game, step));
  return game;
}

/** Clicks a control once it is there, since a panel's code may still be loading. */
async function clickOn(game, name) {
  await until(() => hasControl(game, name));
  await click(game, name);
}

const inMenu = async () => perform(await begun(), 'More');
const undone = async () => perform(await begun(), (game) => game.undo());
const won = after('1a', { board: ALMOST_WON });
const knownLost = async () => perform(await after(`${TO_LOST} 16`)(), (game) => game.hint());
const inReview = async () =>
  perform(await after(TO_DEAD_END)(), 'Review game', (game) =>
    until(() => hasControl(game, 'Play from here')),
  );
const onDaily = () => mountGame({ daily: '' });

const key = (chord) => (game) => pressOn(game, 'cascade-1', chord);
const moveCount = (count) => (game) => game.state.moveCount === count;
const hinted = (game) => game.state.hints === 1;
const shows = (title) => (game) => dialogTitle(game)?.startsWith(title);
const studying = (game) => hasControl(game, 'Back to game');
const anotherDeal = (game) => game.state.status === 'ready' && game.state.dealNumber !== 1;

/** The names in turn, the way in, the game to try it on, the outcome, and the gesture if it is not a click on that control. */
const WAYS = [
  ['hint', 'Hint', begun, hinted],
  ['hint', 'H', begun, hinted, key('h')],
  ['hint', 'Can I still win?', inMenu, (game) => message(game).includes('can still be won')],
  ['hint', 'Show solution', inMenu, studying],
  ['hint undo', REWIND, knownLost, moveCount(3)],
  ['hint undo restart', 'Play from here', inReview, (game) => !studying(game)],
  ['review', 'Review game', won, studying],
  ['undo', 'Undo', begun, moveCount(1)],
  ['undo', 'U', begun, moveCount(1), key('u')],
  ['undo', 'Ctrl+Z', begun, moveCount(1), key('Control+z')],
  ['undo', 'Redo', undone, moveCount(2)],
  ['restart', 'Restart', begun, moveCount(0)],
  [
    'restart',
    'a touch on Restart',
    begun,
    moveCount(0),
    (game) => touch.tap(game, centreOf(control(game, 'Restart'))),
  ],
  ['new', 'New', begun, anotherDeal],
  ['new', 'N', begun, anotherDeal, key('n')],
  ['new', 'Daily', begun, (game) => game.state.date],
  ['new', /^Deal #/, begun, shows('New game')],
  ['new', 'New game', inMenu, shows('New game')],
  ['new', 'My games', inMenu, shows('My games')],
  ['archive', 'Past dailies', inMenu, shows('Past dailies')],
  ['archive', /^Daily deal/, onDaily, shows('Past dailies')],
  ['records', 'Records', inMenu, shows('Records')],
  ['settings', 'Settings', inMenu, shows('Settings')],
  ['learn', 'Learn by playing', mountGame, (game) => !hasControl(game, 'Hint')],
  ['share', 'Share', won, (game) => message(game) === 'Copied to the clipboard.'],
];

beforeEach(() => {
  freezeTime();
  stub(navigator, 'share', undefined);
});

describe('`action`, held back', () => {
  for (const [name, way, prepare, isDone, gesture = (game) => clickOn(game, way)] of WAYS) {
    it(`is “${name}” for ${way}, and nothing happens until proceed()`, async () => {
      stubClipboard();
      const game = await prepare();
      await rendered();
      const before = sight(game);
      const actions = holdActions(game);
      const changes = recordEvents(game, ...CHANGES);
      await gesture(game);
      const names = name.split(' ');
      for (const index of names.keys()) {
        expect([namesOf(actions), changes, sight(game)]).to.eql([names.slice(0, index + 1), [], before]);
        expect(!!isDone(game)).to.equal(false);
        actions[index].proceed();
      }
      await until(() => isDone(game));
      expect(namesOf(actions)).to.eql(names);
    });
  }

  it('is “hint” for the switch of the warning in the menu, which stays off until proceed()', async () => {
    const label = 'Warn me when the game is lost';
    const game = await perform(await mountGame({ 'deal-number': 1, without: 'settings' }), 'More');
    const actions = holdActions(game);
    await clickOn(game, label);
    expect([namesOf(actions), control(game, label).checked]).to.eql([['hint'], false]);
    actions[0].proceed();
    await until(() => control(game, label).checked);
  });
});

describe('`action`', () => {
  it('bubbles within the gesture, before any change, and the act follows if it is left alone', async () => {
    const game = await begun();
    const heard = [];
    game.parentNode.addEventListener('action', ({ cancelable, detail }) =>
      heard.push([cancelable, Object.keys(detail), game.state.moveCount]),
    );
    game.shadowRoot.addEventListener('click', () => heard.push('click'), { capture: true });
    game.shadowRoot.addEventListener('click', () => heard.push('clicked'));
    await click(game, 'Undo');
    expect(heard).to.eql(['click', [true, ['name', 'proceed'], 2], 'clicked']);
    expect(game.state.moveCount).to.equal(1);
  });

  it('is not fired by the host’s own calls', async () => {
    const game = await begun();
    const actions = holdActions(game);
    expect([game.undo(), game.redo(), typeof (await game.hint())]).to.eql([true, true, 'string']);
    for (const panel of ['new', 'games', 'archive', 'records', 'settings', 'solution']) {
      expect(game.openPanel(panel), panel).to.equal(true);
      await rendered();
      game.closePanel();
    }
    game.restart();
    game.newGame(2);
    await dealt(game);
    expect([actions, game.state.dealNumber]).to.eql([[], 2]);
  });

  it('is not fired by moves, a pause, the menu, the help or an automatic warning', async () => {
    const game = await mountGame({ 'deal-number': 1, defaults: 'warn' });
    const actions = holdActions(game);
    await mouse.drag(game, '6S', 'cell-1');
    await perform(game, 'Pause', 'Resume', 'More', 'How to play', closeDialog);
    await play(game, '1b 1c 1d');
    await until(() => offers(game).includes(REWIND));
    expect(actions).to.eql([]);
  });

  it('is not fired for what `without` takes away, or for what would do nothing', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'hint new' });
    const actions = holdActions(game);
    await pressOn(game, 'cascade-1', 'h', 'n', 'u');
    expect(actions).to.eql([]);
  });

  it('is not fired again by the steps inside a panel', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    await play(game, '1a');
    const actions = recordEvents(game, 'action');
    await perform(game, 'More', 'Settings', 'One-tap moves', 'Sound', closeDialog);
    await perform(game, 'More', 'Show solution', 'Last', 'Back to game');
    await perform(game, 'More', 'Past dailies', /March 14/, dealt);
    expect(game.state.date).to.equal('2024-03-14');
    await perform(game, 'More', 'New game', () => press('2'), 'Play', dealt);
    expect(game.state.dealNumber).to.equal(2);
    await perform(game, 'More', 'My games', /^Deal 1/, 'Resume', dealt);
    expect(game.state.moves).to.eql(['1a']);
    expect(namesOf(actions)).to.eql(['settings', 'hint', 'archive', 'new', 'new']);
  });
});

describe('proceed()', () => {
  async function heldUndo() {
    const game = await begun();
    const actions = holdActions(game);
    await click(game, 'Undo');
    return [game, actions[0].proceed];
  }

  it('acts once', async () => {
    const [game, proceed] = await heldUndo();
    proceed();
    proceed();
    expect(game.state.moves).to.eql(['1a']);
  });

  it('adds nothing to an action that was not held back, during the event or after it', async () => {
    const game = await after('1a 2b 3c')();
    const actions = recordEvents(game, 'action');
    await click(game, 'Undo');
    actions[0].proceed();
    game.addEventListener('action', ({ detail }) => detail.proceed());
    await pressOn(game, 'cascade-1', 'u');
    expect(game.state.moves).to.eql(['1a']);
  });

  for (const [name, change] of [
    ['another deal', (game) => game.newGame(2)],
    ['a new try at the same deal', (game) => game.restart()],
  ]) {
    it(`does nothing to ${name}`, async () => {
      const [game, proceed] = await heldUndo();
      await perform(game, change, dealt);
      await play(game, '1a');
      proceed();
      expect(game.state.moves).to.eql(['1a']);
    });
  }

  for (const [name, change] of [
    ['the game is paused', (game) => game.pause()],
    ['`without` has taken it away', (game) => (game.without = 'undo')],
  ]) {
    it(`does nothing once ${name}`, async () => {
      const [game, proceed] = await heldUndo();
      await perform(game, change, rendered);
      proceed();
      expect(game.state.moves).to.eql(['1a', '2b']);
    });
  }

  it('does not play from a review that has since given way to another', async () => {
    const game = await inReview();
    const actions = holdActions(game);
    await click(game, 'Play from here');
    game.closePanel();
    game.openPanel('review');
    const deals = recordEvents(game, 'deal');
    actions[0].proceed();
    expect(deals).to.eql([]);
  });

  it('still acts after a pause that has ended, as around an advert', async () => {
    const [game, proceed] = await heldUndo();
    game.pause();
    await rendered();
    game.resume();
    proceed();
    expect(game.state.moves).to.eql(['1a']);
  });

  it('shows the text to copy when the browser refuses a late share', async () => {
    stub(navigator, 'share', () => Promise.reject(new DOMException('', 'NotAllowedError')));
    refuseClipboard();
    const game = await won();
    const actions = holdActions(game);
    await clickOn(game, 'Share');
    actions[0].proceed();
    await until(() => dialog(game));
    expect(control(game, 'Copy this text').value).to.contain('1 move');
    expect(result(game)).not.to.equal(null);
  });
});

describe('`start`', () => {
  const typesOf = (events) => events.map(({ type }) => type);

  it('comes before a game’s first move, with its deal and day', async () => {
    const game = await mountGame({ date: '2024-03-01', schedule: '2024-03-01:1' });
    const events = recordEvents(game, 'start', 'move');
    await mouse.drag(game, '6D', 'cell-1');
    expect(events).to.eql([]);
    await mouse.drag(game, '6S', 'cell-1');
    expect(typesOf(events)).to.eql(['start', 'move']);
    expect(events[0]).to.eql({ type: 'start', dealNumber: 1, date: '2024-03-01' });
  });

  it('comes once a game, even if every move is taken back, and again after Restart', async () => {
    const game = await mountGame();
    const starts = recordEvents(game, 'start');
    await play(game, '1a');
    await perform(game, 'Undo', 'Redo', (game) => game.undo());
    await play(game, '2a');
    expect(starts).to.eql([{ type: 'start', dealNumber: 1, date: null }]);
    await click(game, 'Restart');
    expect(starts).to.have.length(1);
    await play(game, '1a');
    expect(starts).to.have.length(2);
  });

  it('does not come when a game is resumed, even one with every move taken back', async () => {
    const left = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    await play(left, '1a');
    left.undo();
    const starts = recordEvents(document, 'start');
    await play(await comeBack(left), '2a');
    expect(starts).to.eql([]);
  });

  it('comes for a game that was only dealt on an earlier visit', async () => {
    const left = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    const starts = recordEvents(document, 'start');
    await play(await comeBack(left), '1a');
    expect(starts).to.have.length(1);
  });

  it('comes once for the game that Play from here begins', async () => {
    const game = await inReview();
    const events = recordEvents(game, 'start', 'move');
    await perform(game, 'Next', 'Play from here', dealt);
    await play(game, await game.hint());
    expect(typesOf(events)).to.eql(['start', 'move']);
  });
});

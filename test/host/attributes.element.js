import { expect } from '@open-wc/testing';
import { AMBIGUOUS, DEAL_1, RUN_LIMIT } from '../support/element/boards.js';
import { click } from '../support/element/input.js';
import {
  comeBack,
  dealt,
  freshStorageKey,
  mountGame,
  place,
  play,
  recordEvents,
} from '../support/element/mount.js';
import { addToPage, freezeTime, stub } from '../support/element/page.js';
import { cardsIn, expectCardsInPlace, hasControl, message } from '../support/element/screen.js';

const TODAY = '2024-03-15';
beforeEach(() => freezeTime(`${TODAY}T12:00:00Z`));

describe('deal-number', () => {
  for (const [number, firstCascade] of [
    [617, '7D TD TH KD 4C 4S JD'],
    [3000000000, '8D TS JS TD JH JD JC'],
    [6000000000, '2D 2C QS 8D KD 8C 4C'],
  ]) {
    it(`deals ${number} from markup alone`, async () => {
      const markup = `<freecell-game deal-number="${number}" storage-key="none"></freecell-game>`;
      const game = await dealt(addToPage(markup).firstChild);
      expect(cardsIn(game, 'cascade-1').join(' ')).to.equal(firstCascade);
      expect([game.dealNumber, game.state.dealNumber]).to.eql([number, number]);
    });
  }

  it('is read as people type it', async () => {
    for (const text of [' 11982 ', '#11982', '011982', '11,982', '11 982', '11.982', '１１９８２']) {
      const game = await mountGame({ 'deal-number': text, hidden: '' });
      expect(game.state.dealNumber, text).to.equal(11982);
    }
  });

  it('left out, gives the unfinished game, else a random one', async () => {
    const game = await mountGame({ 'storage-key': freshStorageKey() });
    const { dealNumber } = game.state;
    expect(dealNumber).to.be.within(1, 1_000_000);
    await play(game, '1a');
    expect((await comeBack(game)).state).to.deep.include({ dealNumber, moves: ['1a'] });
  });
});

describe('the host’s request', () => {
  it('ranks board, then date, then daily, then deal-number', async () => {
    const game = await mountGame({ board: RUN_LIMIT, date: '2020-02-29', daily: '', 'deal-number': 1 });
    expect(game.state).to.include({ board: RUN_LIMIT, dealNumber: null, date: null });
    for (const [attribute, expected] of [
      ['board', { date: '2020-02-29' }],
      ['date', { date: TODAY }],
      ['daily', { date: null, dealNumber: 1 }],
    ]) {
      game.removeAttribute(attribute);
      await dealt(game);
      expect(game.state, `without ${attribute}`).to.include(expected);
      expectCardsInPlace(game);
    }
  });

  it('takes daily="false" for off', async () => {
    const game = await mountGame({ daily: 'false', 'deal-number': 1 });
    expect([game.daily, game.state.date, game.state.dealNumber]).to.eql([false, null, 1]);
  });

  it('can be made through properties', async () => {
    const game = await mountGame();
    for (const [name, value, expected] of [
      ['dealNumber', 617, { dealNumber: 617 }],
      ['daily', true, { date: TODAY }],
      ['date', '2031-01-01', { date: '2031-01-01' }],
      ['board', RUN_LIMIT, { board: RUN_LIMIT }],
    ]) {
      game[name] = value;
      await game.ready;
      expect(game.state).to.include(expected);
      expect(game[name]).to.equal(value);
    }
  });

  it('causes one deal for all the changes of one tick', async () => {
    const game = await mountGame();
    const events = recordEvents(game);
    game.setAttribute('deal-number', 'nonsense');
    game.daily = true;
    game.dealNumber = 3;
    game.daily = false;
    await dealt(game);
    expect(events).to.eql([{ type: 'deal', dealNumber: 3, date: null, resumed: false, reason: 'request' }]);
  });

  it('lets the latest request win over a slower one', async () => {
    const game = await mountGame();
    const events = recordEvents(game);
    game.daily = true;
    await Promise.resolve();
    game.board = RUN_LIMIT;
    await dealt(game);
    await game.hint();
    expect(events).to.eql([
      { type: 'deal', dealNumber: null, date: null, resumed: false, reason: 'request' },
    ]);
  });

  const NO_CHANGE = {
    'the same value': (game) => game.setAttribute('deal-number', '1'),
    'another spelling of it': (game) => (game.dealNumber = '#001'),
    'a change and its reversal': (game) => [2, 1].forEach((number) => (game.dealNumber = number)),
    'removing the last attribute': (game) => game.removeAttribute('deal-number'),
    'a theme': (game) => (game.theme = 'dark'),
    'a storage key': (game) => (game.storageKey = freshStorageKey()),
  };
  for (const [name, change] of Object.entries(NO_CHANGE)) {
    it(`${name} leaves the game alone, even one that the player chose`, async () => {
      const game = await mountGame();
      game.newGame(5);
      await play(game, '1a');
      const events = recordEvents(game);
      change(game);
      await dealt(game);
      expect(events).to.eql([]);
      expect(game.state).to.deep.include({ status: 'playing', dealNumber: 5, moves: ['1a'] });
    });
  }

  it('is never rewritten', async () => {
    const game = await mountGame({ 'deal-number': '#001', theme: 'purple' });
    const before = game.outerHTML;
    await click(game, 'New');
    await click(game, 'Daily');
    await dealt(game);
    expect(game.outerHTML).to.equal(before);
    expect([game.dealNumber, game.daily]).to.eql([1, false]);
  });

  it('with storage-key="none" touches no storage', async () => {
    const touched = [];
    stub(indexedDB, 'open', (name) => touched.push(name));
    for (const method of ['getItem', 'setItem']) stub(Storage.prototype, method, (key) => touched.push(key));
    const game = await mountGame({ 'deal-number': 1, 'storage-key': 'none' });
    await play(game, '1a');
    expect((await comeBack(game)).state.moves).to.eql([]);
    expect(touched).to.eql([]);
  });
});

describe('a publisher’s attributes', () => {
  const AS_ATTRIBUTES = { 'time-zone': 'Pacific/Auckland', schedule: '2024-03-16:617', without: 'hint' };
  const AS_PROPERTIES = { timeZone: 'Pacific/Auckland', schedule: '2024-03-16:617', without: 'hint' };

  it('choose the day, its deal and the buttons, as attributes or as properties', async () => {
    const byAttribute = await mountGame({ daily: '', ...AS_ATTRIBUTES });
    const byProperty = await dealt(Object.assign(await mountGame({ daily: '' }), AS_PROPERTIES));
    for (const game of [byAttribute, byProperty]) {
      expect(game).to.include(AS_PROPERTIES);
      expect(game.state).to.include({ date: '2024-03-16', dealNumber: 617 });
      expect([hasControl(game, 'Hint'), hasControl(game, 'Undo')]).to.eql([false, true]);
    }
  });

  it('choose the rules and the level', async () => {
    const game = await mountGame({ 'deal-number': 1, variant: 'bakers', cells: 5 });
    expect(game.state).to.include({ variant: 'bakers', cells: 5, level: null });
    await dealt(Object.assign(game, { variant: null, cells: null, daily: true, level: 'hard' }));
    expect(game.state).to.include({ variant: 'freecell', cells: 4, level: 'hard' });
  });

  for (const [attribute, value, named] of [
    ['time-zone', 'Mars/Olympus', 'Mars/Olympus'],
    ['schedule', '2024-03-14:1 2024-02-30:617', '2024-02-30:617'],
    ['schedule', `${TODAY}:11982`, '11982'],
    ['without', 'hint naps', 'naps'],
  ]) {
    it(`${attribute}="${value}" is reported, and the reader gets our daily`, async () => {
      const ours = (await mountGame({ daily: '', hidden: '' })).state.dealNumber;
      const events = recordEvents(document, 'invalid-input');
      const game = await mountGame({ daily: '', [attribute]: value });
      expect(events.map((event) => event.attribute)).to.eql([attribute]);
      expect(events[0].message).to.contain(named);
      expect(game.state).to.include({ status: 'ready', date: TODAY, dealNumber: ours });
    });
  }
});

describe('a bad value', () => {
  const BAD = [
    ...['0', '-5', '1.5', '1e3', '12abc', '8589934592'].map((value) => [
      'deal-number',
      value,
      [value, '8,589,934,591'],
    ]),
    ...['2023-02-29', '1999-12-31', 'tomorrow'].map((value) => ['date', value, [value]]),
    ['board', DEAL_1.replace(' 6S', ''), ['Missing', '6S']],
    ['board', DEAL_1.replace('6S', '9C'), ['9C', 'line 3', 'line 4']],
    ['board', DEAL_1.replace('6S', '6X'), ['6X', 'line 3']],
    ['board', AMBIGUOUS, ['cascades or rows']],
  ];
  for (const [attribute, value, named] of BAD) {
    it(`for ${attribute} is refused, naming ${named.join(' and ')}, and the game stays`, async () => {
      const game = await mountGame();
      await play(game, '1a');
      const events = recordEvents(game);
      game.setAttribute(attribute, value);
      await dealt(game);
      for (const text of named) expect(message(game)).to.contain(text);
      expect(events).to.eql([{ type: 'invalid-input', attribute, value, message: message(game) }]);
      expect(game.state).to.deep.include({ status: 'playing', dealNumber: 1, moves: ['1a'] });
    });
  }

  it('with no game under way deals nothing in its place, until a good one comes', async () => {
    const game = place('freecell-game');
    game.dealNumber = 1.5;
    await dealt(game);
    expect(game.state).to.include({ status: 'invalid', dealNumber: null, board: null });
    expect(message(game)).to.contain('1.5');
    game.dealNumber = 1;
    await dealt(game);
    expect(message(game)).to.equal('');
    expectCardsInPlace(game, DEAL_1);
  });

  it('is shown as text, not as markup', async () => {
    const game = await mountGame({ 'deal-number': '<b>1</b>' });
    expect(message(game)).to.contain('<b>1</b>');
  });
});

describe('daily, puzzle and links', () => {
  it('are off for false, no, off and 0 in any case, and on for any other text', () => {
    const game = document.createElement('freecell-game');
    for (const name of ['daily', 'puzzle', 'links']) {
      const isOn = (text) => (game.setAttribute(name, text), game[name]);
      expect(['false', 'FALSE', 'no', ' No ', 'off', 'Off', '0'].filter(isOn), name).to.eql([]);
      expect(['', 'true', 'yes', 'on', '1', name].every(isOn), name).to.equal(true);
    }
  });
});

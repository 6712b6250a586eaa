import { expect } from '@open-wc/testing';
import { chooseFromMenu, click } from '../support/element/input.js';
import {
  comeBack,
  dealt,
  freshStorageKey,
  mountGame,
  play,
  recordEvents,
  win,
} from '../support/element/mount.js';
import { freezeTime, setHidden, setTimeZone, until } from '../support/element/page.js';
import {
  control,
  controls,
  dialog,
  dialogTitle,
  figures,
  hasControl,
  isDisabled,
  message,
  nameOf,
  offers,
  part,
  result,
  scoreboard,
  textOf,
} from '../support/element/screen.js';
import { holdSearches } from '../support/element/worker.js';

const MINUTE_MS = 60_000;
const mountDaily = (attributes) => mountGame({ daily: '', 'storage-key': freshStorageKey(), ...attributes });
const heading = (game) => textOf(part(game, 'stats').querySelector('button'));
const solverScore = (game) => until(() => Number(scoreboard(game).Par));

/** The game looks at the calendar each minute, and at once when the page is shown again. */
function lookAgain() {
  setHidden(true);
  setHidden(false);
}

describe('the daily', () => {
  it('shows one deal and its date in every time zone, on a day when clocks change', async () => {
    freezeTime('2024-03-31T01:30:00Z');
    const deals = new Set();
    for (const zone of ['America/Los_Angeles', 'Europe/Rome', 'Pacific/Auckland']) {
      await setTimeZone(zone);
      const game = await mountGame({ daily: '' });
      expect(game.state.date).to.equal('2024-03-31');
      expect(heading(game)).to.equal('Daily deal Mar 31, 2024');
      deals.add(game.state.dealNumber);
      game.remove();
    }
    expect(deals.size).to.equal(1);
  });

  it('counts down by itself, once it is won', async () => {
    const passTime = freezeTime('2024-03-15T11:59:59.950Z');
    const game = await mountDaily();
    await win(game);
    expect(textOf(result(game))).to.contain('12 h 1 min');
    passTime(MINUTE_MS);
    await until(() => textOf(result(game)).includes('12 h 0 min'));
  });

  it('can be played before the solver’s score is known', async () => {
    // A hint first, so that the worker has started.
    await (await mountGame({ 'deal-number': 1, hidden: '' })).hint();
    const searches = holdSearches({ after: 1 });
    const game = await mountDaily({ date: '2024-03-15' });
    await play(game, '1a');
    expect(scoreboard(game).Par).to.equal('–');
    searches.release();
    expect(await solverScore(game)).to.be.above(10);
  });

  it('opens on its result after a win, without firing win again', async () => {
    freezeTime('2024-03-15T12:00:00Z');
    let game = await mountDaily();
    const score = await solverScore(game);
    await win(game);
    const expected = {
      Moves: String(game.state.moveCount),
      Par: String(score),
      Time: '0:00',
      'Days in a row': '1',
    };
    expect(figures(result(game))).to.eql(expected);

    const events = recordEvents(document);
    game = await comeBack(game);
    expect(figures(result(game))).to.eql(expected);
    expect(textOf(result(game))).to.contain('Next daily in 12 h 0 min');
    expect(events).to.eql([
      {
        type: 'deal',
        dealNumber: game.state.dealNumber,
        date: '2024-03-15',
        resumed: true,
        reason: 'request',
      },
    ]);
    expect(game.stats).to.include({ won: 1, dailyStreak: 1 });
  });
});

describe('at midnight', () => {
  let passTime;
  beforeEach(() => (passTime = freezeTime('2024-03-15T23:59:00Z')));

  it('an untouched daily gives way to the new one', async () => {
    const game = await mountDaily();
    passTime(2 * MINUTE_MS);
    lookAgain();
    await until(() => game.state.date === '2024-03-16');
    expect(heading(game)).to.equal('Daily deal Mar 16, 2024');
  });

  it('one under way stays and is credited to its own day, with the new one on offer', async () => {
    const game = await mountDaily();
    const wins = recordEvents(game, 'win');
    await play(game, '1a');
    game.undo();
    passTime(2 * MINUTE_MS);
    lookAgain();
    await until(() => message(game) === 'A new daily deal is out.');
    await win(game);
    expect([wins[0].date, game.stats.dailyStreak]).to.eql(['2024-03-15', 1]);
    expect(offers(game)).to.eql(['Daily']);
    await click(game, 'Daily', part(game, 'message'));
    await dealt(game);
    expect(game.state).to.include({ date: '2024-03-16', status: 'ready' });
  });
});

describe('the calendar', () => {
  const month = (game) => textOf(dialog(game).querySelector('h3'));
  const days = (game) => controls(game).filter((button) => /\d{4}/.test(nameOf(button)));

  async function openCalendar(game) {
    await chooseFromMenu(game, 'Past dailies');
    await until(() => dialog(game));
    return game;
  }

  beforeEach(() => freezeTime('2024-03-15T12:00:00Z'));

  it('marks a daily of another level after a reload, and opens it', async () => {
    let game = await mountDaily({ level: 'easy' });
    await win(game);
    game.removeAttribute('level');
    game = await comeBack(game);
    await chooseFromMenu(game, 'Past dailies');
    await until(() => hasControl(game, 'March 15, 2024, won'));
    await click(game, 'March 15, 2024, won');
    await until(() => game.state.status === 'won');
    expect(game.state.level).to.equal('easy');
  });

  it('opens from the date, and plays any past day', async () => {
    const game = await mountDaily();
    await click(game, /Mar 15, 2024/);
    expect(control(game, 'March 15, 2024').ariaCurrent).to.equal('date');
    await click(game, 'Previous month');
    await until(() => month(game) !== 'March 2024');
    expect([month(game), days(game).length]).to.eql(['February 2024', 29]);
    await click(game, 'February 29, 2024');
    await dealt(game);
    expect([game.state.date, dialogTitle(game)]).to.eql(['2024-02-29', null]);
  });

  for (const [lang, firstOfMarch, week] of [
    ['en-US', 'March 1, 2024', 'SMTWTFS'],
    ['en-GB', '1 March 2024', 'MTWTFSS'],
  ]) {
    it(`puts each day under its weekday, in the week of ${lang}`, async () => {
      const game = await openCalendar(await mountDaily({ lang }));
      const labels = [...dialog(game).querySelectorAll('small')];
      const lettersOf = (some) => some.map(({ textContent }) => textContent.trim()).join('');
      const { left, right } = control(game, firstOfMarch).getBoundingClientRect();
      const above = labels.filter((label) => {
        const { x, width } = label.getBoundingClientRect();
        return x + width / 2 > left && x + width / 2 < right;
      });
      expect([lettersOf(labels), lettersOf(above)]).to.eql([week, 'F']);
    });
  }

  it('does not open the future, even when the host has', async () => {
    const game = await openCalendar(await mountDaily({ date: '2030-06-01' }));
    expect(month(game)).to.equal('March 2024');
    expect(days(game).filter(({ ariaDisabled }) => ariaDisabled !== 'true').length).to.equal(15);
    for (const name of ['Next month', 'Next year', 'March 16, 2024']) await click(game, name);
    expect([month(game), game.state.date]).to.eql(['March 2024', '2030-06-01']);
  });

  it('goes back no further than January 2000', async () => {
    const game = await openCalendar(await mountDaily({ date: '2000-06-01' }));
    await click(game, 'Previous year');
    await until(() => month(game) !== 'June 2000');
    expect([month(game), isDisabled(game, 'Previous month')]).to.eql(['January 2000', true]);
  });

  it('marks a day that is begun', async () => {
    const game = await mountDaily();
    await play(game, '1a');
    await openCalendar(game);
    await until(() => days(game).map(nameOf).includes('March 15, 2024, begun'));
  });

  it('marks a day won a moment ago', async () => {
    const game = await mountDaily();
    await win(game);
    await openCalendar(game);
    await until(() => days(game).some((day) => nameOf(day).endsWith('won')));
    expect(control(game, 'March 15, 2024, won').ariaCurrent).to.equal('date');
  });

  it('marks the days that were won, and opens their results', async () => {
    const game = await mountDaily({ date: '2024-03-10' });
    await win(game);
    expect(game.stats).to.include({ won: 1, dailyStreak: 0 });
    await click(game, 'Daily');
    await dealt(game);
    await openCalendar(game);
    const won = () =>
      days(game)
        .map(nameOf)
        .filter((name) => name.includes('won'));
    await until(() => won().length);
    expect(won()).to.eql(['March 10, 2024, won late']);
    await click(game, 'March 10, 2024, won late');
    await dealt(game);
    expect(game.state).to.include({ date: '2024-03-10', status: 'won' });
  });
});

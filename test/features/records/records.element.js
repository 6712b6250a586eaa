import { expect } from '@open-wc/testing';
import { chooseFromMenu, click, closeDialog, mouse, centreOf } from '../../support/element/input.js';
import { comeBack, freshStorageKey, mountGame, play, win } from '../../support/element/mount.js';
import { pastGames, WIN_OF_DEAL_1 } from '../../support/element/past-games.js';
import { freezeTime, rendered, setHidden, until } from '../../support/element/page.js';
import {
  control,
  dialog,
  figures,
  find,
  findAll,
  focused,
  hasControl,
  textOf,
} from '../../support/element/screen.js';
import { holdSearches } from '../../support/element/worker.js';

const DAY_MS = 86_400_000;
const NO_RECORDS = {
  Played: '0',
  Won: '0',
  'Win rate': '–',
  'Average time': '–',
  'Average moves': '–',
  'Best time': '–',
  'Fewest moves': '–',
  'Wins in a row': '0',
  'Most wins in a row': '0',
  'Days in a row': '0',
  'Most days in a row': '0',
};

async function recordsOf(game) {
  await chooseFromMenu(game, 'Records');
  await until(() => !find(game, '.stand-in'));
  const shown = figures(dialog(game));
  await closeDialog(game);
  return shown;
}

describe('the records panel', () => {
  let passTime;
  beforeEach(() => (passTime = freezeTime()));

  it('shows played, won, the rate and the bests', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    expect(await recordsOf(game)).to.eql(NO_RECORDS);
    await play(game, '1a');
    game.undo();
    passTime(83_000);
    await win(game);
    const fewest = String(game.state.moveCount);
    game.restart();
    await play(game, '1a');
    expect(await recordsOf(await comeBack(game))).to.eql({
      ...NO_RECORDS,
      Played: '2',
      Won: '1',
      'Win rate': '50%',
      'Average time': '1:23',
      'Average moves': fewest,
      'Best time': '1:23',
      'Fewest moves': fewest,
      'Wins in a row': '1',
      'Most wins in a row': '1',
    });
  });

  it('shows a streak of 1 and a best of 2 after days 1, 2 and 4, and no streak on day 6', async () => {
    let game = await mountGame({ daily: '', 'storage-key': freshStorageKey() });
    for (const days of [0, 1, 2]) {
      passTime(days * DAY_MS);
      game = await comeBack(game);
      await win(game);
    }
    expect(await recordsOf(game)).to.include({ 'Days in a row': '1', 'Most days in a row': '2' });
    // The game learns of the new day now. If a late search told it, Daily would appear and push More from under the mouse.
    setHidden(true);
    passTime(2 * DAY_MS);
    setHidden(false);
    await rendered();
    expect(hasControl(game, 'Daily')).to.equal(true);
    expect(await recordsOf(game)).to.include({ 'Days in a row': '0', 'Most days in a row': '2' });
  });

  it('leads with pictures that have text equivalents, and marks a best that was set with help', async () => {
    const game = await mountGame({ 'storage-key': freshStorageKey() });
    const unfinished = { moves: ['1a'], status: 'unfinished' };
    const games = [{ par: 30 }, { hints: 1, elapsedMs: 9 }, { par: null }, unfinished, unfinished];
    await game.importData(pastGames(games.slice(0, 4)));
    await chooseFromMenu(game, 'Records');
    await until(() => textOf(dialog(game)).includes('no par: 1'));
    expect(findAll(game, 'dialog figure').length, 'pictures of four games').to.equal(1);
    await game.importData(pastGames(games));
    await until(() => findAll(game, 'dialog figure').length === 2);
    const [bands, latest] = findAll(game, 'dialog figure').map((figure) =>
      [...figure.querySelectorAll('li')].map(textOf),
    );
    const over = WIN_OF_DEAL_1.length - 30;
    expect(bands.slice(0, 2)).to.eql(['Par or better 1', '1–5 over 0']);
    expect(latest).to.eql([`Won, ${over} over par`, 'Won, in par or better', 'Won', 'Not won', 'Not won']);
    expect(textOf(dialog(game))).to.match(
      /^Records.{0,9}Your wins.*Par is the fewest.*no par: 1.*3 won of 5.*Played/,
    );
    expect(figures(dialog(game))).to.include.keys('Best time (with help)', 'Fewest moves');
    expect(figures(dialog(game))).to.include({ 'Average time': '1:00', 'Average moves': '58' });

    game.without = 'par';
    await until(() => findAll(game, 'dialog figure').length === 1);
    expect(textOf(dialog(game))).not.to.match(/\bpar\b/i);
  });

  it('holds still while par is found, and resets only after a confirmation, and for good', async () => {
    const game = await mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
    const searches = holdSearches();
    await play(game, WIN_OF_DEAL_1.join(' '));
    await chooseFromMenu(game, 'Records');
    const isUnrated = () => textOf(dialog(game)).includes('no par: 1');
    await until(() => !find(game, '.stand-in') && isUnrated());
    const height = dialog(game).scrollHeight;
    searches.release();
    await until(() => !isUnrated());
    expect(dialog(game).scrollHeight, 'the height once par is found').to.equal(height);

    await click(game, 'Reset records');
    expect(textOf(dialog(game).querySelector('[role=alert]'))).to.contain('cannot be undone');
    await click(game, 'Cancel');
    expect(game.stats.won).to.equal(1);

    await click(game, 'Reset records');
    await click(game, 'Reset records');
    await until(() => textOf(dialog(game).querySelector('[role=status]')) === 'Records erased.');
    await until(() => figures(dialog(game))['Average time'] === '–');
    expect(figures(dialog(game))).to.eql(NO_RECORDS);
    expect(focused(game)).to.equal('Reset records');
    expect((await comeBack(game)).stats).to.include({ played: 0, won: 0 });
  });

  it('is not reset by a double-click', async () => {
    const game = await mountGame();
    await play(game, '1a');
    await chooseFromMenu(game, 'Records');
    const button = control(game, 'Reset records');
    const { x, y } = centreOf(button);
    for (const across of [-0.4, 0, 0.4]) {
      await mouse.tap(game, { x: x + across * button.offsetWidth, y }, { times: 2 });
      expect(game.stats.played).to.equal(1);
      if (textOf(button) === 'Cancel') await click(game, 'Cancel');
    }
  });
});

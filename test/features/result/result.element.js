import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../../support/element/boards.js';
import { chooseFromMenu, click, press } from '../../support/element/input.js';
import { pastGames } from '../../support/element/past-games.js';
import { GAME_STATES } from '../../support/element/states.js';
import {
  comeBack,
  freshStorageKey,
  mountGame,
  notationOf,
  play,
  win,
  winByHints,
  winningLine,
} from '../../support/element/mount.js';
import { freezeTime, rendered, until } from '../../support/element/page.js';
import {
  controls,
  figures,
  find,
  findAll,
  nameOf,
  result,
  screenText,
  textOf,
} from '../../support/element/screen.js';

const choices = (game) => controls(game, result(game)).map(nameOf);

describe('the result', () => {
  it('of a numbered deal leads to the next, and the best is shown and then beaten', async () => {
    freezeTime();
    const game = await mountGame();
    const line = notationOf(await winningLine(1));
    const parked = line.findIndex((move) => /^\da$/.test(move)) + 1;
    await play(game, line.toSpliced(parked, 0, 'ad', 'da').join(' '));
    const { moveCount } = game.state;
    expect(choices(game)).to.eql(['Play a new game', 'Share', 'Review game', 'Next deal: #2']);
    await click(game, 'Restart');
    await play(game, '1a');
    expect(screenText(game)).to.contain(`Your best on this deal: ${moveCount} moves · 0:00`);
    game.undo();
    await win(game);
    expect(textOf(result(game))).to.contain('New best on this deal');
    await click(game, 'Next deal: #2');
    expect(game.state.dealNumber).to.equal(2);
  });

  it('says that a win is perfect once that is proved, and shows the host’s slot only then', async () => {
    const game = await mountGame({ board: ALMOST_WON, without: 'new share review' });
    game.innerHTML = '<input slot="result" />';
    expect(game.firstChild.checkVisibility()).to.equal(false);
    const said = new Set();
    const watcher = new MutationObserver(() => said.add(textOf(find(game, '.proving') ?? game.firstChild)));
    watcher.observe(game.shadowRoot, { subtree: true, childList: true });
    await play(game, '1a');
    await until(() => textOf(result(game)).includes('Perfect: no shorter win exists'));
    watcher.disconnect();
    expect(said).to.include('Checking for a shorter win…');
    expect(textOf(result(game)))
      .to.contain('No hints, no undos')
      .and.not.contain('Checking');
    expect(choices(game)).to.eql(['Play again']);
    game.firstChild.focus();
    await press('p', 'n');
    expect(game.firstChild.value).to.equal('pn');
  });

  it('leaves its badge in My games, through a reload', async () => {
    let game = await mountGame({ 'deal-number': 2, 'storage-key': freshStorageKey() });
    await game.importData(pastGames([{ perfect: true }, { par: 99, perfect: false }, { par: 99, hints: 1 }]));
    game = await comeBack(game);
    await chooseFromMenu(game, 'My games');
    await until(() => findAll(game, '.games li').length === 3);
    expect(findAll(game, '.games li').map((row) => /Perfect|Under par/.exec(textOf(row))?.[0])).to.eql([
      undefined,
      'Under par',
      'Perfect',
    ]);
  });

  it('of a daily counts down in the host’s zone, and can be had again after a restart', async () => {
    freezeTime('2024-03-15T12:00:00Z');
    const game = await mountGame({ daily: '', 'time-zone': 'Asia/Kolkata' });
    await winByHints(game);
    const { moveCount } = game.state;
    expect(textOf(result(game))).to.contain('Next daily in 6 h 30 min');
    await click(game, 'Restart');
    game.move(await game.hint());
    await rendered();
    await chooseFromMenu(game, 'Result');
    expect(figures(result(game))).to.include({ Moves: String(moveCount), 'Days in a row': '1' });
    expect(findAll(game, '.onward .primary').map(textOf)).to.eql(['Share']);
    await press('Escape');
    expect([result(game), game.state.moveCount]).to.eql([null, 1]);
  });

  it('says that the streak hangs on yesterday’s daily, and leads there', async () => {
    const game = await GAME_STATES['a streak that hangs on yesterday’s puzzle']();
    expect(textOf(result(game))).to.contain('Finish yesterday’s daily today to keep your streak.');
    expect(figures(result(game))).not.to.have.property('Days in a row');
    await click(game, 'Finish yesterday’s daily', result(game));
    await winByHints(game);
    expect(game.state.date).to.equal('2027-01-05');
    expect(figures(result(game))).to.include({ 'Days in a row': '3' });
    expect(textOf(result(game))).not.to.contain('yesterday');
    expect(screenText(game)).not.to.contain('is out');
    expect(choices(game)).not.to.include('Today’s puzzle');
  });
});

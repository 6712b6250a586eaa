import { expect } from '@open-wc/testing';
import { ALMOST_WON } from '../../support/element/boards.js';
import { chooseFromMenu, click, press } from '../../support/element/input.js';
import { mountGame, notationOf, play, win, winByHints, winningLine } from '../../support/element/mount.js';
import { freezeTime, rendered, until } from '../../support/element/page.js';
import {
  controls,
  figures,
  hasControl,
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
    await play(game, '1a');
    await until(() => textOf(result(game)).includes('Perfect: no shorter win exists'));
    expect(textOf(result(game))).to.contain('No hints, no undos');
    expect(choices(game)).to.eql(['Play again']);
    game.firstChild.focus();
    await press('p', 'n');
    expect(game.firstChild.value).to.equal('pn');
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
    expect(figures(result(game))).to.include({ Moves: String(moveCount), 'Daily streak': '1' });
    expect(hasControl(game, 'Share')).to.equal(true);
    await press('Escape');
    expect([result(game), game.state.moveCount]).to.eql([null, 1]);
  });
});

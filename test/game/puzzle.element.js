import { expect } from '@open-wc/testing';
import { click, mouse, touch } from '../support/element/input.js';
import { comeBack, dealt, freshStorageKey, mountGame, play } from '../support/element/mount.js';
import { freezeTime, painted, until } from '../support/element/page.js';
import {
  boxOf,
  card,
  cardsIn,
  dialog,
  expectCardsInPlace,
  figures,
  find,
  findAll,
  hasControl,
  isInside,
  liveRegion,
  message,
  offers,
  part,
  result,
  textOf,
} from '../support/element/screen.js';
import { choose } from '../support/element/states.js';

const [WIN, MISS] = ['5a 58 71', '15 3h 6h'];
const PHONE = 'width: 375px; height: 640px; --freecell-move-duration: 0s';

function mountPuzzle(attributes) {
  freezeTime('2027-01-04T12:00:00Z');
  return mountGame({ puzzle: '', daily: '', ...attributes });
}

describe('a puzzle', () => {
  it('is failed, tried again and solved by touch on a phone, with the goal and the moves left in sight', async () => {
    const game = await mountPuzzle({ style: PHONE });
    const score = () => textOf(part(game, 'stats'));
    const place = boxOf(card(game, 'TD')).toJSON();
    expect(score()).to.contain('Daily puzzle Jan 4, 2027 Win in 3 Moves left 3');
    await touch.drag(game, 'JH', 'cascade-5');
    expect(score()).to.contain('Win in 3 Moves left 2');
    expect(textOf(liveRegion(game))).to.match(/2 moves left\.$/);
    await play(game, '3h 6h');
    await touch.drag(game, 'KS', 'cell-1');
    expect([game.state.moveCount, message(game)]).to.eql([3, 'Out of moves.']);
    expect(offers(game)).to.eql(['Try again', 'Undo', 'Show answer']);
    expect(boxOf(card(game, 'TD')).toJSON()).to.eql(place);
    expect([cardsIn(game, 'cell-1'), cardsIn(game, 'cascade-8')].map(String)).to.eql(['', 'KH,KC,KS']);

    await click(game, 'Try again', part(game, 'message'));
    await touch.drag(game, 'QC', 'cell-1');
    await touch.drag(game, 'QD', 'cascade-8');
    await mouse.drag(game, 'QS', 'cascade-1');
    await until(() => result(game));
    expect(figures(result(game))).to.eql({ Moves: '3', Tries: '2', Hints: '0', 'Days in a row': '1' });
    expect(textOf(result(game)))
      .to.contain('Solved!')
      .and.not.contain('First try');

    await choose(game, 'More', 'Records');
    await until(() => !find(game, '.stand-in'));
    expect(findAll(game, 'dialog li').map(textOf).join()).to.equal(
      '1 try 0,2 tries 1,3 tries 0,More tries 0,With help 0',
    );
    game.openPanel('games');
    await until(() => find(game, '.games'));
    expect(findAll(game, '.games li').map(textOf).join()).to.match(
      /^Daily, Jan 4, 2027 Solved(?!.*Unfinished)/,
    );
  });

  it('keeps every card where it was when its answer is shown on a phone, for either hand', async () => {
    for (const [size, defaults] of [
      ['width: 360px; height: 596px', ''],
      ['width: 430px; height: 700px', 'left-handed'],
    ]) {
      const game = await mountPuzzle({ style: `${size}; --freecell-move-duration: 0s`, defaults });
      const places = () =>
        findAll(game, '[data-card]').map((each) => {
          const { x, y, width } = boxOf(each);
          return `${each.dataset.card} ${x} ${y - boxOf(game).y} ${width}`;
        });
      await painted();
      const before = places();
      await choose(game, 'More', 'Show answer');
      await until(() => hasControl(game, 'Next'));
      await painted();
      expect(places()).to.eql(before);
      await choose(game, 'Last');
      expect(isInside(boxOf(find(game, '[aria-current=step]')), boxOf(find(game, '.moves')))).to.equal(true);
      await choose(game, 'Back to puzzle');
      game.remove();
    }
  });

  it('keeps its cascades in one row when its answer is shown on a desktop', async () => {
    const game = await mountPuzzle({ style: 'width: 1100px; height: 740px; --freecell-move-duration: 0s' });
    const rows = () => new Set(findAll(game, '[data-pile^=cascade]').map((each) => boxOf(each).y)).size;
    await painted();
    expect(rows()).to.equal(1);
    await choose(game, 'More', 'Show answer');
    await until(() => hasControl(game, 'Next'));
    await painted();
    expect(rows()).to.equal(1);
  });

  it('shares its tries and hints, and no card or move', async () => {
    const game = await mountPuzzle({ 'share-url': 'https://example.com/puzzle' });
    let text;
    game.addEventListener('share', (event) => (event.preventDefault(), ({ text } = event.detail)));
    await play(game, MISS);
    game.restart();
    await game.hint();
    await play(game, WIN);
    await choose(game, 'Share');
    expect((await until(() => text)).split('\n')).to.eql([
      'FreeCell daily puzzle, Jan 4, 2027',
      'Win in 3 🟥🟨',
      '2 tries · 1 hint',
      'Streak: 1 day',
      'https://example.com/puzzle',
    ]);
  });

  it('is kept, and marked in its own calendar, which opens the puzzles of other days', async () => {
    let game = await mountPuzzle({ 'storage-key': freshStorageKey() });
    await play(game, WIN);
    game = await comeBack(game);
    expect(textOf(result(game))).to.contain('First try, no help');
    await choose(game, 'More', 'Past puzzles');
    await until(() => hasControl(game, 'January 4, 2027, won'));
    await dealt(await choose(game, 'January 1, 2027'));
    expect([game.state.date, game.state.winIn]).to.eql(['2027-01-01', 7]);
  });

  it('is chosen by its length, and gives way to a game when `puzzle` is turned off', async () => {
    const game = await dealt(await choose(await mountPuzzle(), 'More', 'New puzzle', 'Win in 4'));
    expect([game.state.winIn, dialog(game)]).to.eql([4, null]);
    game.setAttribute('puzzle', 'false');
    await dealt(game);
    expect([game.puzzle, game.state.winIn, hasControl(game, 'Restart')]).to.eql([false, null, true]);
    expectCardsInPlace(game);
  });
});

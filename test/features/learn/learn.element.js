import { expect } from '@open-wc/testing';
import { click, mouse, press, pressOn, touch } from '../../support/element/input.js';
import { comeBack, freshStorageKey, mountGame, play, recordEvents } from '../../support/element/mount.js';
import { freezeTime, painted, PHONE, rendered, setViewport, until } from '../../support/element/page.js';
import { remark, spoken, task, title } from '../../support/element/practice.js';
import {
  boxOf,
  card,
  cardsIn,
  control,
  expectCardsInPlace,
  find,
  focused,
  hasControl,
  isInside,
  pile,
  screenText,
  pileOf,
} from '../../support/element/screen.js';
import { choose } from '../../support/element/states.js';

/** By title, each move as its card and the pile that it goes to. */
const LESSONS = {
  Home: ['AH foundation-hearts', '3H foundation-hearts'],
  Building: ['6H cascade-3', '5S cascade-3'],
  'The free cells': ['9H cell-3', '9H cascade-2'],
  'An empty cascade': ['8S cascade-4', 'KH cascade-2'],
  Runs: ['3H cascade-3', '8S cascade-2'],
};

const pileWith = (game, name) => pileOf(card(game, name));

async function openLessons(attributes) {
  const game = await mountGame(attributes);
  game.openPanel('learn');
  await until(() => find(game, 'freecell-practice [data-card]'));
  return game;
}

async function playLessons(game, move, goOn) {
  for (const [name, moves] of Object.entries(LESSONS)) {
    await until(() => title(game) === name && spoken(game).startsWith('Lesson'));
    for (const each of moves) await move(...each.split(' '));
    expect(task(game)).to.match(/^Well done!/);
    await goOn(name === 'Runs' ? 'Play' : 'Next');
  }
}

describe('the lessons', () => {
  it('are played by mouse, fire no event, and leave the game and its clock as they were', async () => {
    const passTime = freezeTime();
    const game = await mountGame();
    await play(game, '1a 1b');
    const before = game.state;
    const events = recordEvents(game, 'start', 'move', 'undo', 'hint', 'deal', 'win', 'statechange');
    await click(game, 'How to play');
    await click(game, 'Learn by playing');
    await until(() => find(game, 'freecell-practice [data-card]'));
    await pressOn(game, 'cascade-1', 'n', 'u', 'h', 'p', 'Control+z');
    passTime(120_000);
    await playLessons(
      game,
      (from, to) => mouse.drag(game, from, to),
      (label) => click(game, label),
    );
    expect([events, game.state]).to.eql([[], before]);
    expectCardsInPlace(game);
  });

  it('are played by taps on a phone', async () => {
    await setViewport(PHONE);
    const game = await openLessons();
    const tapBoth = async (...targets) => {
      for (const target of targets) await touch.tap(game, target);
    };
    await playLessons(game, tapBoth, (label) => click(game, label));
    expectCardsInPlace(game);
  });

  it('are played by keys, with the focus on the card to move and then on the way on', async () => {
    const game = await mountGame();
    await click(game, 'Learn by playing');
    await until(() => focused(game) === 'cascade-2');
    async function goTo(name) {
      while (focused(game) !== name) await press('ArrowRight');
      await press('Enter');
    }
    await playLessons(
      game,
      async (from, to) => (await goTo(pileWith(game, from)), goTo(to)),
      async (label) => (await until(() => focused(game) === label), press('Enter')),
    );
    await until(() => game.shadowRoot.activeElement && hasControl(game, 'Undo'));
  });

  it('tell a screen reader each task, pick and move, and where the answer lies', async () => {
    const game = await openLessons();
    const hears = (text) => until(() => spoken(game).includes(text));
    await hears('Lesson 1: Home. You win by');
    await choose(game, 'Show me');
    await hears('Ace of hearts home. From cascade 2 to hearts foundation.');
    pile(game, 'cascade-2').click();
    await hears('Picked up the ace of hearts.');
    pile(game, 'foundation-hearts').click();
    await hears('Ace of hearts home. Went home: 2 of hearts. The 2 followed by itself');
  });

  it('refuse a forbidden move with its reason, and put back one that was not asked for', async () => {
    const game = await openLessons();
    await mouse.drag(game, 'AH', 'cell-1');
    expect(remark(game)).to.equal(
      'A game allows that move, but here try the marked one. Ace of hearts home.',
    );
    expect(cardsIn(game, 'cascade-2')).to.eql(['9S', 'AH']);
    await mouse.drag(game, '2H', 'foundation-hearts');
    expect(remark(game)).to.equal('The 2 of hearts cannot go home before the ace of hearts.');
    await pressOn(game, 'cascade-2', 'f');
    await mouse.tap(game, '3H', { times: 2 });
    expect(task(game)).to.equal('Well done!');
  });

  it('keep the reason for a refusal and the button in sight in the smallest boxes', async () => {
    for (const viewport of [
      { width: 667, height: 300 },
      { width: 300, height: 480 },
    ]) {
      await setViewport(viewport);
      const game = await openLessons({
        'deal-number': 1,
        style: '--freecell-move-duration: 0s; height: 100vh',
      });
      await pressOn(game, 'cascade-2', 'f');
      await mouse.drag(game, '3H', 'cascade-1');
      const [panel, reason, button] = ['.brief', '.remark', '.brief button'].map((name) =>
        boxOf(find(game, name)),
      );
      expect(remark(game)).to.contain('cannot go on the king of clubs');
      expect([isInside(panel, boxOf(game)), isInside(reason, panel), isInside(button, panel)]).to.eql([
        true,
        true,
        true,
      ]);
      expect(reason.bottom).to.be.at.most(button.top);
      game.remove();
    }
  });

  it('keep the cells in one row, and cards of 30 px with the task and both buttons in sight at 300 x 280', async () => {
    for (const [width, height] of [
      [300, 280],
      [390, 800],
      [600, 850],
      [1100, 680],
    ]) {
      const game = await openLessons({ 'deal-number': 1, style: `width: ${width}px; height: ${height}px` });
      await painted();
      expect(card(game, 'AH').offsetWidth).to.be.at.least(30);
      expect(boxOf(pile(game, 'cell-4')).top).to.equal(boxOf(pile(game, 'cell-1')).top);
      const [back, show] = ['Back to game', 'Show me'].map((name) => boxOf(control(game, name)));
      const words = boxOf(find(game, '.task'));
      expect([back, show, words].every((box) => isInside(box, boxOf(game)))).to.equal(true);
      expect(words.bottom).to.be.at.most(show.top);
      await click(game, 'Back to game');
      expect(hasControl(game, 'Show me')).to.equal(false);
      game.remove();
    }
  });

  it('are left by Esc, once that has put back a card', async () => {
    const game = await openLessons();
    await pressOn(game, 'cascade-2', 'Enter', 'Escape');
    expect([title(game), find(game, '.picked')]).to.eql(['Home', null]);
    await press('Escape');
    expectCardsInPlace(game);
  });

  it('teach building by suit in Baker’s Game', async () => {
    const game = await openLessons({ 'deal-number': 1, variant: 'bakers' });
    await pressOn(game, 'cascade-2', 'f');
    await click(game, 'Next');
    expect(screenText(game)).to.contain('of the same suit').and.contain('Move the 6 of spades');
  });
});

describe('the offer of lessons', () => {
  const mountFirstVisit = () => mountGame({ 'deal-number': 1, 'storage-key': freshStorageKey() });
  const ANSWERS = {
    'opens them': (game) => choose(game, 'Learn by playing', 'Back to game'),
    declines: (game) => choose(game, 'No thanks'),
    'makes a move': (game) => play(game, '1a'),
  };

  for (const [name, answer] of Object.entries(ANSWERS)) {
    it(`is not made again once the player ${name}, and they stay under How to play`, async () => {
      const game = await mountFirstVisit();
      expect(screenText(game)).to.contain('New to FreeCell?').and.not.contain('Drag a card');
      await answer(game);
      const later = await comeBack(game);
      later.newGame(2);
      await rendered();
      expect([game, later].map((each) => hasControl(each, 'Learn by playing'))).to.eql([false, false]);
      await choose(later, 'How to play');
      await until(() => control(later, 'Learn by playing'));
    });
  }

  it('gives way to the plain tip, with no lessons anywhere, under without="learn"', async () => {
    const game = await mountGame({ 'deal-number': 1, without: 'learn' });
    expect(screenText(game)).to.contain('Drag a card').and.not.contain('Learn');
    await click(game, 'How to play');
    expect(hasControl(game, 'Learn by playing')).to.equal(false);
  });

  it('closes open lessons when the host takes them away', async () => {
    const game = await openLessons();
    game.without = 'learn';
    await rendered();
    expectCardsInPlace(game);
  });
});

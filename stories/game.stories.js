import { deal, replay, solve } from '../src/engine.ts';
import { writeToken } from '../src/features/challenge/token.ts';
import { TALL_CASCADE } from '../test/support/positions.js';
import { fromManifest } from './public-element.js';

const { argTypes, render } = fromManifest('freecell-game');

export default {
  title: 'freecell-game',
  component: 'freecell-game',
  args: { 'deal-number': '617', 'storage-key': 'none' },
  argTypes,
  render,
};

const playAll = (game, moves) => moves.forEach((move) => game.move(move));
const playOpening = (game) => playAll(game, solve(deal(game.state.dealNumber)).moves.slice(0, 14));
const midGame = { setUp: playOpening };

const panel = (name) => ({ parameters: { setUp: (game) => (playOpening(game), game.openPanel(name)) } });
const win = (game) => playAll(game, solve(deal(617)).moves);

export const Auto = {};
export const Light = { args: { theme: 'light' } };
export const Dark = { args: { theme: 'dark' } };
export const Classic = { args: { theme: 'classic' } };
export const Contrast = { args: { theme: 'contrast' } };
export const Paper = { args: { theme: 'paper' } };
export const Phone = { args: { width: '360px' }, parameters: midGame };
export const Desktop = { args: { width: '1100px', height: '860px' }, parameters: midGame };
export const MidGame = { parameters: { setUp: (game) => (playOpening(game), game.hint()) } };
export const TallestCascade = { args: { board: TALL_CASCADE, width: '740px', height: '360px' } };
export const Paused = { parameters: { setUp: (game) => (playOpening(game), game.pause()) } };
export const Won = { parameters: { setUp: win } };
export const ResultSlot = {
  parameters: {
    setUp(game) {
      game.insertAdjacentHTML('beforeend', '<p slot="result">You are third on today’s board.</p>');
      win(game);
    },
  },
};
export const BestToBeat = { parameters: { setUp: (game) => (win(game), game.restart(), game.move('1a')) } };
export const PhoneOnItsSide = { args: { width: '740px', height: '360px' }, parameters: midGame };
export const BakersGame = { args: { variant: 'bakers' } };
export const EightOff = { args: { variant: 'eight-off' } };
export const SeahavenTowers = { args: { variant: 'seahaven' } };
export const TwoCells = { args: { cells: '2' } };
export const HardDaily = { args: { daily: true, level: 'hard' } };
export const Without = { args: { without: 'hint undo new clock' } };
export const Scheduled = { args: { date: '2027-01-01', schedule: '2027-01-01:1941' } };
export const InAuckland = { args: { daily: true, 'time-zone': 'Pacific/Auckland' } };
// Under a tag of its own, since phrases are added for the whole page.
export const OwnWords = {
  args: { lang: 'en-NZ' },
  parameters: {
    setUp: (game) => game.constructor.addPhrases('en-NZ', { hint: 'Nudge', undo: 'Back', moves: 'Turns' }),
  },
};
export const OwnControls = {
  parameters: {
    setUp(game) {
      const undo = Object.assign(document.createElement('button'), { textContent: 'Take it back' });
      undo.onclick = () => game.undo();
      game.addEventListener('statechange', () => (undo.disabled = !game.state.canUndo));
      game.insertAdjacentHTML('beforebegin', '<style>freecell-game::part(toolbar) { display: none }</style>');
      game.after(undo);
      playOpening(game);
    },
  },
};
export const HowToPlay = panel('help');
export const Lessons = panel('learn');
export const LessonsOnAPhone = { args: { width: '360px', variant: 'bakers' }, ...panel('learn') };
export const Settings = panel('settings');
export const Progress = {
  parameters: {
    async setUp(game) {
      const { moves } = solve(deal(617), { effort: 'quick' });
      // Invented games, whose par creeps up on the one winning line.
      const games = Array.from({ length: 40 }, (_, index) => ({
        ...{ id: `game-${index}`, variant: 'freecell', cells: 4, dealNumber: 617, playedStamp: index + 1 },
        ...(index % 7 === 3 ? { status: 'unfinished', moves: moves.slice(0, 9) } : { status: 'won', moves }),
        ...{ par: moves.length - (((40 - index) * (index % 4)) >> 2), elapsedMs: 400_000 - index * 5000 },
      }));
      await game.importData(JSON.stringify({ format: 2, games }));
      game.openPanel('records');
    },
  },
};
export const Daily = { args: { daily: true, footer: 'More puzzles every day' } };
export const Branded = { args: { daily: true, header: 'The Saltmarsh Lantern', defaults: 'four-colour' } };
export const Invalid = { args: { 'deal-number': '12abc' } };

export const DeadEnd = {
  args: { 'deal-number': '1' },
  parameters: { setUp: (game) => playAll(game, ['1a', '2b', '3c', '4d']) },
};

export const Review = {
  args: { 'deal-number': '1' },
  parameters: {
    setUp(game) {
      const blunders = ['1a', '1b', '1c'];
      playAll(game, [...blunders, ...solve(replay(deal(1), blunders).position, { effort: 'quick' }).moves]);
      game.openPanel('review');
    },
  },
};

export const FindABetterMove = {
  args: Review.args,
  parameters: {
    setUp(game) {
      Review.parameters.setUp(game);
      // The button comes when the review is done.
      new MutationObserver((_, observer) => {
        const button = game.shadowRoot.querySelector('.findings > .primary');
        if (!button) return;
        observer.disconnect();
        button.click();
      }).observe(game.shadowRoot, { subtree: true, childList: true });
    },
  },
};

/** Opens a friend's win of deal 617, as their link would. */
async function followLink(game) {
  const { href } = location;
  const { moves } = solve(deal(617), { effort: 'quick' });
  const token = writeToken({
    variant: 'freecell',
    cells: 4,
    dealNumber: 617,
    day: null,
    elapsedMs: 187_000,
    moves,
  });
  history.replaceState(null, '', `#freecell=${token}`);
  dispatchEvent(new Event('hashchange'));
  history.replaceState(null, '', href);
  await game.ready;
}
const challenge = (then) => ({
  args: { links: true },
  parameters: { setUp: (game) => followLink(game).then(() => then(game)) },
});

export const Challenge = challenge(playOpening);
export const ChallengeWon = challenge(win);

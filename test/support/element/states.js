// Everything that the elements can show, for the checks that must hold everywhere.
import { AMBIGUOUS, DEAL_1, ENDING, HEARTS_READY, SLOPPY_ENDING, TO_DEAD_END, TO_LOST } from './boards.js';
import { fill, mouse } from './input.js';
import { comeBack, freshStorageKey, mountGame, mountSolver, place, play, winByHints } from './mount.js';
import { ERASES_FIRST_GAME, loadFile, pastGames } from './past-games.js';
import { freezeTime, refuseClipboard, rendered, stub, until } from './page.js';
import { control, dialog, find, hasControl, pile, scoreboard, screenText } from './screen.js';
import { holdSearches } from './worker.js';

/** Quicker than the real mouse, which other tests use on these same controls. */
export async function choose(host, ...names) {
  for (const name of names) {
    await until(() => hasControl(host, name));
    control(host, name).click();
  }
  await rendered();
  return host;
}

async function gameAfter(moves) {
  const game = await mountGame();
  await play(game, moves);
  return game;
}

async function daily() {
  freezeTime('2024-09-28T00:01:00Z');
  const game = await mountGame({ daily: '', 'storage-key': freshStorageKey() });
  await until(() => /\d/.test(scoreboard(game).Par));
  return game;
}

async function wonDaily() {
  const game = await daily();
  await winByHints(game);
  return game;
}

/** Deal 617, won in 41 moves. */
const LINK =
  '#freecell=1jz3JcqXPB0NCuHwDPO8kmukTTOtcBBzLYfz0A0FjWsXQ3hSlE1by6720Yz1lZ0rov3hsDhLBJGOVGIU7S9DySBWy';

async function challenged(isWon) {
  const { href } = location;
  history.replaceState(null, '', LINK);
  const game = await mountGame({ links: '' });
  history.replaceState(null, '', href);
  if (isWon) await winByHints(game);
  return game;
}

async function puzzle(moves) {
  freezeTime('2027-01-04T12:00:00Z');
  const game = await mountGame({ puzzle: '', daily: '' });
  await play(game, moves);
  return game;
}

const fromMenu = async (...names) => choose(await gameAfter('6a 6b'), 'More', ...names);

export const GAME_STATES = {
  'a game with a hint and a pick': async () => {
    const game = await gameAfter('6a 6b');
    await game.hint();
    pile(game, 'cascade-4').click();
    await rendered();
    return game;
  },
  'a daily': daily,
  'a challenge': () => challenged(),
  'a challenge that is won': () => challenged(true),
  'two games compared': async () => choose(await challenged(true), 'Compare games', 'Next'),
  'a first visit to Seahaven Towers': () => mountGame({ 'deal-number': 8589934591, variant: 'seahaven' }),
  'a best to beat in Eight Off': async () => {
    const game = await mountGame({ 'deal-number': 1, variant: 'eight-off' });
    await winByHints(game);
    return choose(game, 'Restart');
  },
  'the offer of one tap': async () => {
    const game = await mountGame();
    for (let move = 0; move < 6; move++) {
      game.undo();
      await rendered();
      for (const target of ['6S', 'cell-1']) await mouse.tap(game, target);
    }
    await until(() => hasControl(game, 'Turn on'));
    return game;
  },
  'a dead end': () => gameAfter(TO_DEAD_END),
  'a dead end, with the way back to a win': async () => {
    const game = await choose(await gameAfter(TO_DEAD_END), 'More', 'Can I still win?');
    await until(() => hasControl(game, 'Rewind to where I could win'));
    return game;
  },
  'a refused attribute': () => mountGame({ 'deal-number': '12abc' }),
  'a pause': async () => choose(await gameAfter('1a'), 'Pause'),
  'the result': wonDaily,
  'the menu': () => fromMenu(),
  'the help': () => fromMenu('How to play'),
  'a lesson, with its answer shown': () => fromMenu('How to play', 'Learn by playing', 'Show me'),
  'the settings, with four colours on': () => fromMenu('Settings', 'Four-colour deck'),
  'the records, about to be reset': () => fromMenu('Records', 'Reset records'),
  'the records of a win with help': async () => choose(await wonDaily(), 'More', 'Records'),
  'the choice of game': async () => {
    const game = await fromMenu('New game');
    find(game, 'summary').click();
    return game;
  },
  'the records with their pictures, and a file that would erase a game': async () => {
    const game = await mountGame({ 'deal-number': 2 });
    await game.importData(
      pastGames([{ par: 30, hints: 1 }, { par: null }, {}, {}, { moves: ['1a'], status: 'unfinished' }]),
    );
    loadFile(await choose(game, 'More', 'Records'), new File([ERASES_FIRST_GAME], 'games.json'));
    await until(() => hasControl(game, 'Yes, erase'));
    return game;
  },
  'a refused deal number': () => fromMenu('New game', 'Play'),
  'my games, with one about to be deleted': () => fromMenu('My games', /^Deal 1/, 'Delete'),
  'the calendar': async () => {
    const game = await choose(await comeBack(await wonDaily()), 'More', 'Past dailies');
    await until(() => hasControl(game, /, won$/));
    return game;
  },
  'a result to copy': async () => {
    stub(navigator, 'share', undefined);
    refuseClipboard();
    const game = await choose(await wonDaily(), 'Share');
    await until(() => dialog(game));
    return game;
  },
  'a puzzle with no moves left': () => puzzle('15 3h 6h'),
  'a solved puzzle': () => puzzle('5a 58 71'),
  async 'a streak that hangs on yesterday’s puzzle'() {
    const passTime = freezeTime('2027-01-04T12:00:00Z');
    let game = await mountGame({ puzzle: '', daily: '', 'storage-key': freshStorageKey() });
    await winByHints(game);
    passTime(86_400_000);
    game = await comeBack(game);
    game.move(await game.hint());
    passTime(86_400_000);
    game = await comeBack(game);
    await winByHints(game);
    return game;
  },
  'the records of puzzles': async () => choose(await puzzle('5a 58 71'), 'More', 'Records'),
  'the answer to a puzzle': async () => choose(await puzzle('5a'), 'More', 'Show answer', 'Next'),
  'the choice of a new puzzle': async () => choose(await puzzle('5a'), 'More', 'New puzzle'),
  'a solution': () => fromMenu('Show solution', 'Next'),
  'a review': async () => {
    const game = await choose(await gameAfter(TO_LOST), 'More', 'Can I still win?', 'Review game');
    await until(() => !hasControl(game, 'Cancel'));
    return choose(game, /^Move \d Lost/);
  },
  'a better move to find': async () => {
    const game = await mountGame({ board: ENDING });
    await play(game, SLOPPY_ENDING);
    return choose(game, 'Review game', 'Find a better move', 'Show me');
  },
};

/** In a narrow box the editor is behind one of the ways in. */
export const mayTapIn = (solver) =>
  hasControl(solver, 'Tap in the cards') ? choose(solver, 'Tap in the cards') : solver;

export const SOLVER_STATES = {
  'an empty solver': () => mountSolver(),
  'a solver at work': async () => {
    holdSearches();
    const solver = place('freecell-solver', { 'deal-number': 1 });
    await until(() => screenText(solver).includes('searched'));
    return solver;
  },
  'a solved deal': async () => choose(await mountSolver({ 'deal-number': 1 }), 'Next'),
  'an unwinnable board': async () => {
    const game = await gameAfter(TO_LOST);
    game.remove();
    return mountSolver({ board: game.state.board });
  },
  'a replay with a bad move': async () => {
    const solver = await mountSolver({ board: HEARTS_READY, replay: '1a 1b 1a' });
    await until(() => !hasControl(solver, 'Cancel'));
    return solver;
  },
  'a board half entered': async () =>
    choose(await mayTapIn(await mountSolver({ variant: 'seahaven' })), 'king of hearts', '2 of clubs'),
  'a cascade that has passed on': async () =>
    choose(
      await mayTapIn(await mountSolver({ variant: 'seahaven' })),
      ...[2, 3, 4, 5, 6].map((rank) => `${rank} of clubs`),
    ),
  'moves in place of a board': () => mountSolver({ board: '6a 6b 1b 7c 76 86' }),
  'a refused board': () => mountSolver({ board: DEAL_1.replace('6S', '9C') }),
  'a board that could be rows': async () => {
    const solver = await mountSolver();
    await fill(find(solver, 'textarea'), AMBIGUOUS);
    return solver;
  },
};

export const STATES = { ...GAME_STATES, ...SOLVER_STATES };

import { enRules } from './en-rules.js';
import type { Phrase } from './phrase.js';

/** Every word that the player reads or hears. `|` separates the items of a list. */
export const en = {
  ...enRules,

  // Buttons. Those of the toolbar share 340 px, so they must be short.
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  restart: 'Restart',
  newGame: 'New',
  daily: 'Daily',
  menu: 'More',
  pause: 'Pause',
  resume: 'Resume',
  close: 'Close',
  cancel: 'Cancel',
  goBack: 'Back to previous game',
  rewind: 'Rewind to where I could win',
  check: 'Can I still win?',
  solution: 'Show solution',
  review: 'Review game',
  share: 'Share',
  play: 'Play',
  autoplay: 'Play',

  // Panels, and the buttons that open them.
  help: 'How to play',
  chooseDeal: 'Choose a deal',
  calendar: 'Past dailies',
  records: 'Records',
  settings: 'Settings',

  // The scoreboard and the records.
  deal: 'Deal',
  puzzle: 'Puzzle',
  moves: 'Moves',
  solver: 'Solver',
  time: 'Time',
  nextDaily: 'Next daily in {hours} h {minutes} min',
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  streak: 'Daily streak',
  bestStreak: 'Best streak',
  reset: 'Reset records',
  resetWarning: 'Erase your records, streak and daily results from this device? This cannot be undone.',
  resetDone: 'Records erased.',
  dealNumber: 'Deal number',
  dayWon: '{date}, won',
  calendarSteps: 'Previous year|Previous month|Next month|Next year',

  // Settings.
  oneTap: 'One-tap moves',
  fourColours: 'Four-colour deck',
  hideClock: 'Hide the clock',
  noLetterKeys: 'No letter shortcuts',
  sound: 'Sound',
  checkEveryMove: 'Warn me when the game is lost',

  // The table, for screen readers.
  emptyPile: '{pile}, empty',
  pileWith: '{pile}, {card}',
  cascadeWith: { one: '{pile}, {card}', other: '{pile}, {count} cards, {card} on top' },
  listing: '{pile}, buried card first: {card}',
  picked: { one: 'Picked up the {card}.', other: 'Picked up {count} cards, from the {card}.' },
  dropped: 'Put back.',

  // Moves.
  moveOnto: { one: '{card} onto the {other}.', other: '{count} cards, from the {card}, onto the {other}.' },
  moveToSpace: {
    one: '{card} to an empty cascade.',
    other: '{count} cards, from the {card}, to an empty cascade.',
  },
  moveToCell: '{card} to a free cell.',
  moveHome: '{card} home.',
  wentHome: 'Went home: {card}.',
  manyWentHome: { one: '{count} card went home.', other: '{count} cards went home.' },
  nowhereToGo: 'The {card} has nowhere to go.',
  undone: 'Undone:',

  // The game.
  dealtNumber: 'Deal {number} is on the table.',
  dealtDaily: 'The daily deal is on the table.',
  dealtPuzzle: 'The puzzle is on the table.',
  alreadyToday: 'This is today’s deal.',
  newDaily: 'A new daily deal is out.',
  yesterdayOpen: 'Yesterday’s daily is unfinished.',
  paused: 'Paused',
  resumed: 'Resumed',
  notSaving: 'Progress is not being kept: this browser’s storage is unavailable.',
  youWon: 'You won!',
  wonIn: { one: 'You won in {count} move.', other: 'You won in {count} moves.' },
  moveCount: { one: '{count} move', other: '{count} moves' },
  hintCount: { one: '{count} hint', other: '{count} hints' },
  undoCount: { one: '{count} undo', other: '{count} undos' },
  shareDaily: 'FreeCell daily, {date}',
  shareDeal: 'FreeCell deal {number}',
  shareScore: '{moves} (solver: {number})',
  shareStreak: { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  copied: 'Copied to the clipboard.',
  copyThis: 'Copy this text',

  // The coach.
  thinking: 'Thinking…',
  hintIs: 'Hint:',
  hintGuess: 'The solver ran out of room before finding a win. Its best guess:',
  winnable: 'Yes, this game can still be won.',
  lost: 'This game can no longer be won.',
  dealUnwinnable: 'This deal cannot be won.',
  undecided: 'The solver could not decide.',
  deadEnd: 'No moves left.',
  rewound: {
    one: 'Took back {count} move. From here you can win.',
    other: 'Took back {count} moves. From here you can win.',
  },
  backToGame: 'Back to game',
  winIn: { one: 'A win in {count} move', other: 'A win in {count} moves' },
  reviewGraph: 'Moves still needed, as the solver estimates',
  reviewing: 'Checking position {number} of {count}…',
  reviewClean: 'No move stands out as costly.',
  reviewCost: {
    one: 'Move {number} cost about {count} move.',
    other: 'Move {number} cost about {count} moves.',
  },
  reviewLoss: 'Move {number} lost the game.',
  reviewPlayed: 'You played:',
  reviewBetter: 'Better:',
  reviewNeeded: 'about {count} to go',
  reviewLost: 'lost',

  // The solver and its playback.
  solverInput: 'Deal number or board',
  solverPrompt: 'Type a deal number, or paste a board with one cascade a line, like “JD KD 2S 4C”.',
  solve: 'Solve',
  solved: { one: 'Solved in {count} move.', other: 'Solved in {count} moves.' },
  unsolvable: 'Cannot be won: every possible position was checked.',
  searched: { one: '{count} position searched', other: '{count} positions searched' },
  asRows: 'Read the lines as rows',
  playbackSteps: 'First|Previous|Next|Last',
  step: 'Move {number} of {count}',
  start: 'Start',
  speed: 'Speed: {number}×',
  copyMoves: 'Copy moves',

  // How to play: a heading, then its points.
  helpRules:
    'Rules|Move all 52 cards home to the four foundations, each suit from ace to king.|In a cascade, a card goes on one a rank higher, of the other colour.|A free cell holds one card. An empty cascade takes any card.|A run moves as one if there is room: one card more than the empty cells, doubled for each other empty cascade.|Cards that are no longer needed go home by themselves.|“Solver” shows the fewest moves that the solver found: the score to beat.',
  helpControls:
    'Controls|Drag a card, or tap it and then its place. Double-tap to send it home.|Tab or the arrows choose a pile. Enter picks up a card, again for more of the run, and puts it down on another pile. Esc puts it back.|F home, C free cell, H hint, U or Ctrl+Z undo, Ctrl+Y redo, N new game, P pause.',
  helpAdvice:
    'Advice|Before your first move, find the aces and twos, and plan how to reach them.|Every empty cell lets you move more, and an empty cascade is worth more still.|Build on high cards, and keep low ones out of the cells.|Do not hurry a card home while it can still carry another.|Stuck? Undo, take a hint, or open the solution under More.',
} satisfies Record<string, Phrase>;

export type PhraseKey = keyof typeof en;

/** A language: every phrase, with plural forms wherever its grammar needs them. */
export type Catalogue = Record<PhraseKey, Phrase>;

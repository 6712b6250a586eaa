/** Buttons and panels. */
export const enScreen = {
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
  dismiss: 'Got it',
  reload: 'Reload',
  notLoaded: 'Part of the game could not be loaded.',
  goBack: 'Back to previous game',
  rewind: 'Rewind to where I could win',
  check: 'Can I still win?',
  solution: 'Show solution',
  review: 'Review game',
  share: 'Share',

  // Panels, and the buttons that open them.
  help: 'How to play',
  games: 'My games',
  result: 'Result',
  new: 'New game',
  archive: 'Past dailies',
  records: 'Records',
  settings: 'Settings',

  // The scoreboard.
  deal: 'Deal',
  dailyDeal: 'Daily deal',
  puzzle: 'Puzzle',
  moves: 'Moves',
  levels: 'Easy|Medium|Hard|Expert',
  par: 'Par',
  time: 'Time',
  variants: 'FreeCell|Baker’s Game|Eight Off|Seahaven Towers',
  cellCount: { one: '{count} cell', other: '{count} cells' },

  // The first tip.
  howToMove: 'Drag a card, or tap it and then its place.',
  learnOffer: 'New to FreeCell?',
  learnDecline: 'No thanks',
  learn: 'Learn by playing',
};

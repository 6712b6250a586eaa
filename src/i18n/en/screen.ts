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
  cancel: 'Cancel',
  close: 'Close',
  dismiss: 'Got it',
  reload: 'Reload',
  notLoaded: 'Part of the game could not be loaded.',
  wentWrong: 'Something went wrong in the game.',
  // The solver's page has a review too, so this label is not the feature's alone.
  review: 'Review game',
  goBack: 'Back to previous game',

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
};

/** New game, My games, the calendar and the records. */
export const enPanels = {
  // New game. The lists follow the order of `variants` and of `levels`.
  variantNotes:
    'Build down in alternate colours. Nearly every deal can be won.|Like FreeCell, but build down by suit. Harder.|Eight free cells. Build by suit, and only kings fill a space.|Ten cascades. Build by suit, and only kings fill a space.',
  level: 'Level',
  anyLevel: 'Any',
  anyLevelNote: 'A level is the fewest free cells that win a deal. You still play with four.',
  levelNotes:
    'Can be won with one free cell. You still play with four.|Needs two free cells to win. You still play with four.|Needs three free cells to win. You still play with four.|Needs all four free cells to win.',
  randomDeal: 'Random deal',
  todaysDaily: 'Today’s daily',
  dealNumber: 'Deal number',

  // My games.
  showGames: 'Show',
  gameFilters: 'All games|Unfinished|Won',
  gameWon: 'Won',
  gameUnfinished: 'Unfinished',
  numberedGame: 'Deal {number}',
  dailyGame: 'Daily, {date}',
  pageOfGames: '{first}–{last} of {total}',
  noGames: 'No games here yet.',
  deleteGame: 'Delete',
  deleteWarning: 'Delete this game, and take it out of your records? This cannot be undone.',
  gameDeleted: 'Game deleted.',
  notErased: 'This browser’s storage is unavailable, so what you erased may be back on your next visit.',

  // Files.
  saveFile: 'Save to a file',
  loadFile: 'Load from a file',
  filesNote: 'Your games stay in this browser. A file keeps them safe, or takes them to another device.',
  fileLoading: 'Loading…',
  fileLoaded: 'The file’s games are loaded, alongside yours.',
  fileUnreadable: 'The file could not be read.',
  fileIncomplete: 'The file may lack some games: this browser’s storage is unavailable.',

  // The calendar.
  calendarSteps: 'Previous year|Previous month|Next month|Next year',
  dayWon: '{date}, won',
  dayWonLate: '{date}, won late',
  dayBegun: '{date}, begun',
  calendarKey: 'Won|Won late|Begun',

  // The records.
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  streak: 'Daily streak',
  bestStreak: 'Best streak',
  reset: 'Reset records',
  resetWarning: 'Erase your records, streaks and won games, under all rules? This cannot be undone.',
  resetDone: 'Records erased.',
};

import type { Aliases } from '../../ui/formats.js';

/**
 * Puzzles use the game's table and panels. This maps each phrase about a game or a deal to its wording for a
 * puzzle.
 */
export const aliases: Aliases = {
  // The table.
  deal: 'puzzle',
  dailyDeal: 'dailyPuzzle',
  dealtPuzzle: 'puzzleTask',
  searching: 'makingPuzzle',
  restart: 'tryAgain',
  solution: 'showAnswer',
  backToGame: 'backToPuzzle',
  lost: 'puzzleLost',
  goBack: 'previousPuzzle',
  newDaily: 'newDailyPuzzle',
  dealOpen: 'puzzleOpen',
  otherTryOpen: 'otherTryAtPuzzle',
  yourBest: 'solvedBefore',

  // The panels.
  new: 'newPuzzle',
  randomDeal: 'randomPuzzle',
  todaysDaily: 'todaysPuzzle',
  dealNumber: 'puzzleNumber',
  archive: 'pastPuzzles',
  games: 'myPuzzles',
  gameFilters: 'puzzleFilters',
  gameWon: 'puzzleWon',
  noGames: 'noPuzzles',
  deleteWarning: 'deletePuzzleWarning',
  gameDeleted: 'puzzleDeleted',
  numberedGame: 'numberedPuzzle',
  resetWarning: 'resetPuzzlesWarning',

  // The result.
  youWon: 'puzzleSolved',
  shareDaily: 'shareDailyPuzzle',
  shareDeal: 'sharePuzzle',
  playNew: 'newPuzzle',
  playDaily: 'todaysPuzzle',
  nextDeal: 'nextPuzzle',
  nextDaily: 'nextDailyPuzzle',
};

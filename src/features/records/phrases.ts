/** Records. */
export const phrases = {
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  bestTime: 'Best time',
  averageTime: 'Average time',
  fewestMoves: 'Fewest moves',
  averageMoves: 'Average moves',
  winsByPar: 'Your wins, by moves over par',
  parOrBetter: 'Par or better',
  overParBand: '{first}–{last} over',
  farOverPar: '{first} or more',
  winsUnrated: 'Not shown, with a head start or no par: {number}',
  latestGames: 'Your latest games: {number} won of {total}',
  latestWon: 'Won',
  latestUnfinished: 'Not won',
  latestOverPar: 'Won, {number} over par',
  latestAtPar: 'Won, in par or better',
  solvedByTries: 'Your solved puzzles, by tries',
  moreTries: 'More tries',
  solvedWithHelp: 'With help',
  withHelp: '{label} (with help)',
  bestWinStreak: 'Most wins in a row',
  bestStreak: 'Most days in a row',
  reset: 'Reset records',
  resetWarning: 'Erase your records, streaks and won games, under all rules? This cannot be undone.',
  resetDone: 'Records erased.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    records: typeof phrases;
  }
}

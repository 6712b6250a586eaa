/** Records. */
export const phrases = {
  played: 'Played',
  won: 'Won',
  winRate: 'Win rate',
  bestTime: 'Best time',
  fewestMoves: 'Fewest moves',
  bestStreak: 'Best streak',
  reset: 'Reset records',
  resetWarning: 'Erase your records, streaks and won games, under all rules? This cannot be undone.',
  resetDone: 'Records erased.',
};

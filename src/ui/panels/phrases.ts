/** Shared by the panels. */
export const phrases = {
  nextDeal: 'Next deal: #{number}',
  winStreak: 'Wins in a row',
  streak: 'Days in a row',
  hintCount: { one: '{count} hint', other: '{count} hints' },
  tryCount: { one: '{count} try', other: '{count} tries' },
  perfect: 'Perfect: no shorter win exists',
  underPar: 'Under par: you beat the solver',
  oneTap: 'One-tap moves',
  checkEveryMove: 'Warn me when the game is lost',
  variant: 'Game',
  cells: 'Free cells',
  playbackSteps: 'First|Previous|Next|Last',
  notErased: 'This browser’s storage is unavailable, so what you erased may be back on your next visit.',
  fileLoading: 'Loading…',
  playAgain: 'Play again',
  copyThis: 'Copy this text',
  rulePar: 'Par is the fewest moves that the solver found: the score to beat.',
  notKeptByPage: 'Nothing is being kept: this page does not store games. To keep yours, save them to a file.',
  notKeptByBrowser:
    'Nothing is being kept: this browser’s storage is unavailable. To keep your games, save them to a file.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    panels: typeof phrases;
  }
}

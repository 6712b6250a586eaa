/** Shared by the panels. */
export const phrases = {
  cancel: 'Cancel',
  nextDeal: 'Next deal: #{number}',
  winStreak: 'Win streak',
  streak: 'Daily streak',
  oneTap: 'One-tap moves',
  checkEveryMove: 'Warn me when the game is lost',
  variant: 'Game',
  cells: 'Free cells',
  playbackSteps: 'First|Previous|Next|Last',
  notErased: 'This browser’s storage is unavailable, so what you erased may be back on your next visit.',
  fileLoading: 'Loading…',
  playAgain: 'Play again',
  copyThis: 'Copy this text',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    panels: typeof phrases;
  }
}

/** The result of a win. */
export const phrases = {
  youWon: 'You won!',
  undoCount: { one: '{count} undo', other: '{count} undos' },
  unaided: 'No hints, no undos',
  proving: 'Checking for a shorter win…',
  newBest: 'New best on this deal',
  shortestYet: 'Your shortest win yet',
  fastestYet: 'Your fastest win yet',
  playNew: 'Play a new game',
  playDaily: 'Play today’s daily',
  shareDaily: 'FreeCell daily, {date}',
  shareDeal: 'FreeCell deal {number}',
  shareScore: '{moves} (par {number})',
  shareStreak: { one: 'Streak: {count} day', other: 'Streak: {count} days' },
  nextDaily: 'Next daily in {hours} h {minutes} min',
  share: 'Share',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    result: typeof phrases;
  }
}

/** The teaser. */
export const phrases = {
  teaserGame: 'Daily FreeCell',
  teaserPuzzle: 'FreeCell puzzle',
  teaserGoal: 'Win in {number}',
  teaserActions: 'Play|Continue|Solved',
  teaserStreak: { one: '{count} day in a row', other: '{count} days in a row' },
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    teaser: typeof phrases;
  }
}

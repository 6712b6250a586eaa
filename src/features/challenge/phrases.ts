/** Challenge links. */
export const phrases = {
  toBeat: 'To beat: {score}',
  cardsHomeRace: 'Cards home: you {number}, your friend {count} after as many moves.',
  you: 'You',
  friend: 'Your friend',
  challengeWon: {
    one: 'You beat your friend by {count} move.',
    other: 'You beat your friend by {count} moves.',
  },
  challengeLost: {
    one: 'Your friend took {count} move fewer.',
    other: 'Your friend took {count} moves fewer.',
  },
  challengeTied: 'A tie: the same number of moves.',
  challengeFaster: 'As many moves, and you were faster.',
  challengeSlower: 'As many moves, and your friend was faster.',
  challengeFewerHints: 'You win, with fewer hints.',
  challengeMoreHints: 'Your friend wins, with fewer hints.',
  challengeFewerTries: 'You win, with fewer tries.',
  challengeMoreTries: 'Your friend wins, with fewer tries.',
  challengeEven: 'A tie: as many hints and tries.',
  rematch: 'Rematch',
  compare: 'Compare games',
  afterMoves: { one: 'After {count} move', other: 'After {count} moves' },
  cardsHome: { one: '{count} card home', other: '{count} cards home' },

  linkTooLong: 'That link is too long to be a game.',
  linkNewer: 'That link is from a newer version of the game.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    challenge: typeof phrases;
  }
}

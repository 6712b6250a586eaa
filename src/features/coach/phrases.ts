/** Hints and the solution. */
export const phrases = {
  winIn: { one: 'A win in {count} move', other: 'A win in {count} moves' },
  hintIs: 'Hint:',
  hintGuess: 'The solver reached its limit before finding a win. Its best guess:',
  winnable: 'Yes, this game can still be won.',
  rewound: {
    one: 'Took back {count} move. From here you can win.',
    other: 'Took back {count} moves. From here you can win.',
  },
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    coach: typeof phrases;
  }
}

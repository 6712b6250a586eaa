/** Hints, verdicts and the review. */
export const enCoach = {
  thinking: 'Thinking…',
  hintIs: 'Hint:',
  hintGuess: 'The solver ran out of room before finding a win. Its best guess:',
  winnable: 'Yes, this game can still be won.',
  lost: 'This game can no longer be won.',
  dealUnwinnable: 'This deal cannot be won.',
  undecided: 'The solver could not decide.',
  deadEnd: 'No moves left.',
  rewound: {
    one: 'Took back {count} move. From here you can win.',
    other: 'Took back {count} moves. From here you can win.',
  },
  backToGame: 'Back to game',
  winIn: { one: 'A win in {count} move', other: 'A win in {count} moves' },
  reviewGraph: 'Moves still needed, as the solver estimates',
  reviewing: 'Checking position {number} of {count}…',
  reviewClean: 'No move stands out as costly.',
  reviewCost: {
    one: 'Move {number} cost about {count} move.',
    other: 'Move {number} cost about {count} moves.',
  },
  reviewLoss: 'Move {number} lost the game.',
  reviewPlayed: 'You played:',
  reviewBetter: 'Better:',
  reviewNeeded: 'about {count} to go',
  reviewLost: 'lost',
};

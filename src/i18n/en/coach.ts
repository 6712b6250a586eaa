/** Hints, verdicts and the review. */
export const enCoach = {
  thinking: 'Thinking…',
  lost: 'This game can no longer be won.',
  dealUnwinnable: 'This deal cannot be won.',
  undecided: 'The solver could not decide.',
  deadEnd: 'No moves left.',
  backToGame: 'Back to game',

  // What would make room for a refused run.
  roomByCells: { one: 'Empty one more cell.', other: 'Empty {count} more cells.' },
  roomByEither: { one: 'Empty one more cell or a cascade.', other: 'Empty {count} more cells or a cascade.' },
  roomByCascades: { one: 'Empty one more cascade.', other: 'Empty {count} more cascades.' },
  roomNever: 'This game moves at most {count} at once.',
};

/** Hints, verdicts and the review. */
export const enCoach = {
  thinking: 'Thinking…',
  lost: 'This game can no longer be won.',
  dealUnwinnable: 'This deal cannot be won.',
  undecided: 'The solver could not decide.',
  deadEnd: 'No moves left.',
  backToGame: 'Back to game',

  // Why a hinted move is made. A count of moves includes that one.
  whyWins: 'It wins the game.',
  whyUncovers: { one: 'It uncovers the {card}.', other: 'It uncovers the {card} in {count} moves.' },
  whyEmpties: { one: 'It empties a cascade.', other: 'It empties a cascade in {count} moves.' },
  whySendsHome: 'It lets the {card} go home.',
  whyRoom: 'It makes room for a run of {count}.',
  whyBuilds: 'It builds a run that the {card} will join.',
  whyOpens: 'It uncovers the {other}, for the {card} to go on.',
  whyFrees: 'It frees the {card} to move.',
  whyUncoversForHome: 'It uncovers the {card}, ready to go home later.',
  whyFreesCell: 'It frees a cell.',

  // What would make room for a refused run.
  roomByCells: { one: 'Empty one more cell.', other: 'Empty {count} more cells.' },
  roomByEither: { one: 'Empty one more cell or a cascade.', other: 'Empty {count} more cells or a cascade.' },
  roomByCascades: { one: 'Empty one more cascade.', other: 'Empty {count} more cascades.' },
  roomNever: 'This game moves at most {count} at once.',
};

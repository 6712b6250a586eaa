/** The solver’s page. */
export const phrases = {
  solverInput: 'Deal number or board',
  solverPrompt: 'Type a deal number, or paste a board, or tap its cards one by one.',
  solve: 'Solve',
  solved: { one: 'Solved in {count} move.', other: 'Solved in {count} moves.' },
  unsolvable: 'Cannot be won: every possible position was checked.',
  searched: { one: '{count} position searched', other: '{count} positions searched' },
  isDeal: 'This is deal {number}.',
  findShortest: 'Find the shortest',
  noShorterWin: 'No shorter win exists.',
  noWinBelow: 'None shorter was found, and every win takes at least {count}.',
  replay: 'Replay',
  pasteMoves: 'Paste moves',
  replayInput: 'Moves to replay, such as 3a 72 5h',
  takeAsMoves: 'Take it as moves',
  takeAsBoard: 'Take it as the board',
  editBoard: 'Edit',
  backToSolver: 'Back to the moves',
  askReading: 'Does the table show your game?',
  confirmReading: 'Yes, that is it',
  readAsRows: 'As rows',
  readAsCascades: 'As cascades',
  asDeal: 'As deal {number}',
  underTopRow: '{name}, cells first',
  cardsLeft: { one: '{count} card left to place.', other: '{count} cards left to place.' },
  nextIn: 'Next card: {pile}',
  nextOn: 'Next card: {pile}, on the {card}',
  passedOn: '{pile} is full for a fresh deal.',
  stayIn: 'Add more to {pile}',
  nextHome: 'Next: a foundation’s top card',
  dragToCorrect: 'Drag a card to correct it.',
  placeLast: 'Place the last card: {card}',
  alreadyPlaced: 'The {card} is already in {pile}.',
  cardPlaced: '{card} in {pile}.',
  cardTakenBack: '{card} taken back.',
  changeUndone: 'Change undone.',
  takeBack: 'Take the card back',
  clear: 'Clear the board',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    solverPage: typeof phrases;
  }
}

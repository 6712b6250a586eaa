/** Puzzles. On a page of puzzles, many of these are said in place of the phrases about games. */
export const phrases = {
  puzzleGoal: 'Win in {number}',
  movesToGo: 'Moves left',
  puzzleTask: {
    one: 'Get every card home in {count} move. Cards that go home by themselves take no move.',
    other: 'Get every card home in {count} moves. Cards that go home by themselves take no move.',
  },
  puzzleLost: 'No win from here in the moves left.',
  tryAgain: 'Try again',
  showAnswer: 'Show answer',
  makingPuzzle: 'Making the puzzle…',
  newDailyPuzzle: 'A new daily puzzle is out.',
  otherTryAtPuzzle: 'You have another unfinished try at this puzzle.',
  puzzleOpen: 'Puzzle {number} is unfinished.',
  previousPuzzle: 'Back to previous puzzle',
  solvedBefore: 'You have solved this puzzle.',

  dailyPuzzle: 'Daily puzzle',
  numberedPuzzle: 'Puzzle {number}',
  newPuzzle: 'New puzzle',
  randomPuzzle: 'Random puzzle',
  todaysPuzzle: 'Today’s puzzle',
  puzzleLength: 'Or choose how many moves it takes:',
  puzzleNumber: 'Puzzle number',
  pastPuzzles: 'Past puzzles',
  backToPuzzle: 'Back to puzzle',
  myPuzzles: 'My puzzles',
  puzzleFilters: 'All puzzles|Unfinished|Solved',
  noPuzzles: 'No puzzles here yet.',
  deletePuzzleWarning: 'Delete this puzzle and all its tries from your records? This cannot be undone.',
  puzzleDeleted: 'Puzzle deleted.',
  puzzleWon: 'Solved',

  puzzleSolved: 'Solved!',
  tries: 'Tries',
  hintsTaken: 'Hints',
  firstTry: 'First try, no help',
  shareDailyPuzzle: 'FreeCell daily puzzle, {date}',
  sharePuzzle: 'FreeCell puzzle {number}',
  nextPuzzle: 'Next puzzle: #{number}',
  nextDailyPuzzle: 'Next daily puzzle in {hours} h {minutes} min',

  puzzlesSolved: 'Solved',
  resetPuzzlesWarning: 'Erase your puzzle records, streaks and solved puzzles? This cannot be undone.',
  rulePuzzle:
    'A puzzle must be won in the moves that it names. No win is shorter, and only one first move works.|A run that moves as one is one move.|Daily puzzles take 3 moves on Monday, and one more each day until Sunday.',
  puzzleAdvice:
    'Find the cards that lie above lower ones. Nearly all of them must move, so you have few moves to spare.|The move that sends most cards home is seldom the right one.|A wrong try costs nothing. Try again as often as you like.',
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    puzzle: typeof phrases;
  }
}

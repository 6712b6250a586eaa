/** The solver element and playback. */
export const enSolver = {
  solverInput: 'Deal number or board',
  solverPrompt: 'Type a deal number, or paste a board with one cascade a line, like “JD KD 2S 4C”.',
  solve: 'Solve',
  solved: { one: 'Solved in {count} move.', other: 'Solved in {count} moves.' },
  unsolvable: 'Cannot be won: every possible position was checked.',
  searched: { one: '{count} position searched', other: '{count} positions searched' },
  asRows: 'Read the lines as rows',
  playbackSteps: 'First|Previous|Next|Last',
  step: 'Move {number} of {count}',
  start: 'Start',
  speed: 'Speed: {number}×',
  copyMoves: 'Copy moves',
};

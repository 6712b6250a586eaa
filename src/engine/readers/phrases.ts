/** Why a board or a list of moves was not read. */
export const phrases = {
  badMove: 'Move {number}, “{text}”:',
  movesTooLong: 'A list cannot have over 10,000 moves or 1,000,000 characters.',
  movesAreBoard: 'This is a board, not a list of moves.',
  noEmptyCascade: 'No cascade is empty.',
  cardNotThere: 'The {card} is not in {pile}.',
  boardIsMoves: 'This is a list of moves, not a board.',
  boardTooLong: 'A board cannot be over 64 kB.',
  boardEmpty: 'No cards found. Cards look like KC, 10H or 7D.',
  boardUnreadable: '“{text}” on line {line} is not a card.',
  boardUnknownMark: '“{text}” on line {line} is not a card: write “-” for a gap, or take it out.',
  boardDoubled: '{text} is on line {line} and again on line {again}.',
  boardMissing: 'Missing: {cards}.',
  boardManyMissing: 'Only part of the board is here: {number} of the 52 cards are missing.',
  boardShortLine: 'Line {line} looks short.',
  boardCells: 'Line {line} uses free cell {number}, but this game has {allowed}.',
  boardCascades:
    'This game needs {allowed} cascades, one a line, and the text has {number}. Write “:” for an empty one.',
  boardNumbering: 'Line {line} needs a cascade number of its own, from 1 to {allowed}.',
  boardRow: 'The cards on line {line} do not line up in {allowed} cascades. Write “-” for each gap.',
  boardAmbiguous: 'These lines could be cascades or rows. Write one cascade a line, with “:” in front.',
  boardGaps:
    'Line {line} is short, and does not show which cascades its cards are in. Write “-” for each gap.',
  boardGapInCascade:
    'Line {line} has a gap before a card, as no cascade has. Take out the gaps, or the labels if these are rows.',
  boardUpwards:
    'The cascades seem to run backwards. Write each with its buried card first. If they already are, add the line “Buried card first”.',
  boardLikeOtherLayout:
    'The cards fit better with rows and cascades swapped. If they are right as written, add the line “Buried card first”.',
  boardCellCount:
    'Line {line} seems to be from a game whose number of free cells is {number}, not {allowed}. Set the number of cells.',
  boardUnderLabel:
    'Line {line} may belong to the label above it. Write that label’s cards beside it, or “-” for none.',
  boardBackwards:
    'Line {line} may mean that the cascades run backwards. Write each with its buried card first, without that line.',
  boardWrapped:
    'Line {line} may be the rest of the line above. Write each cascade on one line, with “:” in front.',
  boardTopRow:
    'Line {line} could be the free cells and foundations. Label them “Freecells:” and “Foundations:”.',
};

declare module '../message.js' {
  interface Phrasebook {
    readers: typeof phrases;
  }
}

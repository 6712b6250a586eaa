/** A text is not a board. The message names the lines and the cards. */
export class BoardError extends Error {
  override name = 'BoardError';
}

/** A move cannot be played. The message names the move, its number and the reason. */
export class MoveError extends Error {
  override name = 'MoveError';
}

// Reads the `board` attribute of a game.
export { readBoard } from '../../readers/board-reader.js';
export { phrases } from '../../readers/phrases.js';

// Reads the `board` attribute of a game.
export { readBoard } from '../../engine/readers/board-reader.js';
export { phrases } from '../../engine/readers/phrases.js';

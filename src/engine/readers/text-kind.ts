// Tells a board from a list of moves, for text that was pasted in the wrong place. Many a word, such as 3D, is both.
import { readLines } from './board/lines.js';
import { isCard, isGap } from './board/tokens.js';
import { readCard } from './card-text.js';
import { isNotation, listWrittenMoves } from './move-words.js';

/** No board is longer, and this much of a list tells what it is. */
const SAMPLE = 5000;

/**
 * Whether the text has Freecell Solver's "Move:" lines, or is nearly all moves, not all of which could be cards.
 */
export function looksLikeMoves(text: string): boolean {
  const sample = text.slice(0, SAMPLE);
  if (/^Move: \w/m.test(sample)) return true;
  const written = listWrittenMoves(sample);
  const moves = written.filter(({ notation, spoken }) => spoken || isNotation(notation));
  const sure = moves.filter(({ text }) => readCard(text) === undefined);
  return moves.length >= 0.8 * written.length && sure.length * 4 > moves.length;
}

/** Whether the text is mostly cards, some of which cannot be moves or stand under a board's labels. */
export function looksLikeBoard(text: string): boolean {
  const lines = readLines(text.slice(0, SAMPLE)).filter(({ role }) => role !== 'prose' && role !== 'header');
  const tokens = lines.flatMap((line) => line.tokens).filter((token) => !isGap(token));
  const cards = tokens.filter(isCard);
  const sure = cards.filter(({ text }) => !isNotation(text));
  return cards.length >= 0.8 * tokens.length && sure.length >= 4 && !looksLikeMoves(text);
}

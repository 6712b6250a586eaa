import { FIRST_CELL, FIRST_FOUNDATION } from '../pile.js';
import { PILE_LETTERS } from './notation.js';

/** One move of a list. */
export interface WrittenMove {
  readonly text: string;
  /** The same in standard notation, if it is a move at all. */
  readonly notation: string;
}

/** Freecell Solver's, which counts stacks and cells from 0. */
const SENTENCE =
  /^move (a|\d+) cards? from (stack \d|freecell [0-7]) to (stack \d|freecell [0-7]|the foundations?)\.?$/i;
const MOVE_NUMBER = /(?:move ?)?\b\d{1,5}[.):](?= ?\w)/gi;
const WORD = /[^\s,;|"'()[\]]+/g;
const MOVE = /^(10|[1-9a-hk]){2}(v.)?$/i;

function letterOf(place: string): string {
  const [kind, number] = place.toLowerCase().split(' ');
  return PILE_LETTERS[
    kind === 'the' ? FIRST_FOUNDATION : Number(number) + (kind === 'stack' ? 0 : FIRST_CELL)
  ];
}

function readSentence(text: string): WrittenMove {
  const [, count, from, to] = SENTENCE.exec(text) ?? [];
  return {
    text,
    notation: count
      ? `${letterOf(from)}${letterOf(to)}v${Number(count.replace(/a/i, '1')).toString(16)}`
      : text,
  };
}

/** Without comments, move numbers, full stops and ruled lines. */
const wordsOf = (line: string): string[] =>
  (
    line
      .replace(/#(?!\d+:).*/, '')
      .replace(MOVE_NUMBER, ' ')
      .match(WORD) ?? []
  )
    .map((word) => word.replace(/[.!]$/, ''))
    .filter((word) => /[\p{L}\d]/u.test(word));

/** A title or a closing line can spell a move by chance, as "Deal 34" and "can be won" do, but hardly one like 3a. */
function isProse(line: string): boolean {
  const words = wordsOf(line);
  const moves = words.filter((word) => MOVE.test(word));
  return (
    !words.length ||
    (words.some((word) => /[a-z]{3}|\d{3}|[^ -~]/i.test(word) && !MOVE.test(word)) &&
      moves.length * 2 <= words.length &&
      moves.every((move) => /^(\d+|\D+)$/.test(move)))
  );
}

/** Where the numbers have no dot, they begin each line, or stand before each move of it. */
function dropBareNumbers(words: string[]): string[] {
  if (!/^\d+$/.test(words[0])) return words;
  const alternate = words.every((word, index) => index % 2 || Number(word) === Number(words[0]) + index / 2);
  return words.filter((_, index) => (alternate ? index % 2 : index));
}

/** The moves of a text, good and bad, without what stands around them. */
export function listWrittenMoves(text: string): WrittenMove[] {
  const lines = text
    .normalize('NFKC')
    .replace(/\u200b/g, ' ') // A space, though it has no width
    .replace(/\p{DI}/gu, '')
    .split(/[\n-\r\x85\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').trim());

  const bare = lines.map((line) => line.replace(/^\d+[.):]? /, ''));
  if (bare.some((line) => SENTENCE.test(line))) {
    return bare
      .filter(
        (line) => /^move\b/i.test(line) || wordsOf(line).some((word) => /^(stack|freecell)$/.test(word)),
      )
      .map(readSentence);
  }

  const prose = lines.map(isProse);
  const list = prose.includes(false)
    ? lines.slice(prose.indexOf(false), prose.lastIndexOf(false) + 1)
    : lines;
  // A title on the line of the first moves: "Deal 34: 8a 6b".
  list[0] = list[0].replace(/^\p{L}{3}[^:]*:/u, '');
  const rows = list.map(wordsOf);
  return (rows[0][0] === '1' ? rows.map(dropBareNumbers) : rows)
    .flat()
    .map((word) => ({ text: word, notation: word }));
}

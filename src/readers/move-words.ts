import { FIRST_CELL } from '../rules/pile.js';
import { PILE_LETTERS } from '../rules/text/notation.js';
import { plainText, splitLines } from './plain-text.js';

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
/** But "#617:" is a deal's number. */
const COMMENT = /(#(?!\d+:)|```).*/;
const WORD = /[^\s,;|"'()[\]]+/g;
const MOVE = /^(10|[1-9a-hk]){2}(v.)?$/i;

function letterOf(place: string): string {
  const [kind, number] = place.toLowerCase().split(' ');
  if (kind === 'the') return 'h';
  return PILE_LETTERS[Number(number) + (kind === 'stack' ? 0 : FIRST_CELL)];
}

function readSentence(text: string): WrittenMove {
  const [, count, from, to] = SENTENCE.exec(text) ?? [];
  if (!count) return { text, notation: text };
  const cards = /a/i.test(count) ? 1 : Number(count);
  return { text, notation: `${letterOf(from)}${letterOf(to)}v${cards.toString(16)}` };
}

/** Without comments, move numbers, full stops and ruled lines. */
function wordsOf(line: string): string[] {
  const words = line.replace(COMMENT, '').replace(MOVE_NUMBER, ' ').match(WORD) ?? [];
  return words.map((word) => word.replace(/[.!]$/, '')).filter((word) => /[\p{L}\d]/u.test(word));
}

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
  const lines = splitLines(plainText(text)).map((line) => line.replace(/\s+/g, ' ').trim());

  const unnumbered = lines.map((line) => line.replace(/^\d+[.):]? /, ''));
  if (unnumbered.some((line) => SENTENCE.test(line))) {
    // A damaged sentence stays, to be named. Rules, boards and closing lines go.
    return unnumbered.filter((line) => /^move\b|stack \d|from freecell/i.test(line)).map(readSentence);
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

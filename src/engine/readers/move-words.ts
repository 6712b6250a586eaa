import type { Card } from '../rules/card.js';
import { FIRST_CELL } from '../rules/pile.js';
import { PILE_LETTERS } from '../rules/text/notation.js';
import { readCard } from './card-text.js';
import { plainText, splitLines } from './plain-text.js';
import { readSpokenMove, SPOKEN_MOVE, type SpokenMove } from './spoken-move.js';

/** One move of a list. */
export interface WrittenMove {
  readonly text: string;
  /** The same in standard notation, if it is a move at all. */
  readonly notation: string;
  /** Set instead of `notation` if the move names a card or a kind of pile. */
  readonly spoken?: SpokenMove;
  /** The card that brackets after it say is moved. */
  readonly card?: Card;
}

/** A move as Freecell Solver writes it, counting stacks and cells from 0. */
const SENTENCE =
  /^move (a|\d+) cards? from (stack \d|freecell [0-7]) to (stack \d|freecell [0-7]|the foundations?)\.?$/i;
const MOVE_NUMBER = /(?:(?:move|step) ?)?\b(?<!\([a-z ]{1,15})\d{1,5}[.):](?= {0,2}[\w♠-♧\ue000])/gi;
/** `#` begins a comment, except in a deal's number such as "#617:". */
const COMMENT = /(#(?!\d+:)|```).*/;
const WORD = /[^\s,;|"'()[\]]+/g;
const MOVE = /^(10|[1-9a-hk]){2}(v.)?$/i;
/** `6-a`, `6 → 8`, `6 to h`. */
const SPACED_MOVE = /(?<![\w♠-♧])(10|[1-9a-gk]) ?(?:-{0,2}>|[-→]| to ) ?(10|[1-9a-hk])(?![\w♠-♧])/gi;
/** Notation, and then the words in brackets after it. */
const GLOSS = /(?<=\b((?:10|[1-9a-hk]){2}(?:v.)?)) ?\(([^()]{2,60})\)/gi;

/** Holds the place of a spoken move, which is several words, with its index after it. From a private use area. */
const STAND_IN = '\ue000';
/** What the game says around a move: its place in the list, why it is hinted, and the cards that it sent home. */
const OUR_REMARKS =
  /\bHint:|\bMove \d+ of \d+:|\b(?:Went home:|\d+ cards? went home|It (?:wins|uncovers|empties|lets|makes|builds|frees)\b)[^.]{0,200}\./g;
/** With `-sam -sn`, Freecell Solver prints a board after each of these. */
const LABELLED_MOVE = /^Move: (?=.)/;
const FILLER = /^(and|then|next|now|finally)$/i;

export const isNotation = (word: string): boolean => MOVE.test(word);
const isCard = (word: string): boolean => readCard(word) !== undefined;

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
  if (line.includes(STAND_IN)) return false;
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

/** Numbers that count the moves from 1, so that the 2 in "1. 3D to cell 2. 2C to cell" is no cell's. */
function withoutCounting(lines: readonly string[]): string[] {
  let next = 1;
  const isCounted = /^1[.):]/.test(lines.find((line) => line.search(SPOKEN_MOVE) >= 0) ?? '');
  return lines.map((line) =>
    line.replace(MOVE_NUMBER, (label) => (isCounted && parseInt(label) === next && next++ ? ';' : label)),
  );
}

/** Puts a stand-in for each spoken move. `3D -> 4C` is one, unless `arrowsSeparate` moves in notation. */
function takeSpoken(
  lines: readonly string[],
  arrowsSeparate: boolean,
): { rest: string[]; spoken: WrittenMove[] } {
  const spoken: WrittenMove[] = [];
  const rest = lines.map((line) => {
    let done = 0;
    let kept = '';
    // Not matchAll, which would copy this long pattern for every line.
    for (let match; (match = SPOKEN_MOVE.exec(line));) {
      const { 0: text, index } = match;
      const isTwoMoves = text.split(arrowsSeparate ? /\W+/ : ' ').every(isNotation);
      const isWordAs =
        /^[Aa]s /.test(text) && /\p{L} $/u.test(line.slice(Math.max(index - 2, 0), index)) && !done;
      if (isTwoMoves || isWordAs) continue;
      kept += `${line.slice(done, index)} ${STAND_IN}${spoken.length} `;
      done = index + text.length;
      spoken.push({ text, notation: '', spoken: readSpokenMove(match) });
    }
    return kept + line.slice(done);
  });
  return { rest, spoken };
}

/** Brackets after a move say what it does, as in `6a (3D)` or `1b (6S to a cell)`, unless all of them hold notation. */
function withoutGlosses(lines: readonly string[]): readonly string[] {
  const explains = (words: string): boolean => isCard(words) || words.search(SPOKEN_MOVE) === 0;
  const glosses = [...lines.join('\n').matchAll(GLOSS)].map(([, , words]) => words);
  if (!glosses.some((words) => explains(words) && !isNotation(words))) return lines;
  return lines.map((line) =>
    line.replace(GLOSS, (whole, _move, words: string) => (explains(words) ? '' : whole)),
  );
}

/** In `1b (2D)` the brackets may hold a move or a card. This is the list in which they hold cards, if it differs. */
export function withCardsInBrackets(
  written: readonly WrittenMove[],
  text: string,
): WrittenMove[] | undefined {
  const pairs = new Set(Array.from(plainText(text).matchAll(GLOSS), ([, move, words]) => `${move} ${words}`));
  const cardAfter = (index: number): Card | undefined => {
    const [move, next] = [written[index], written[index + 1]];
    return pairs.has(`${move?.text} ${next?.text}`) ? readCard(next.text) : undefined;
  };
  const moves = written.flatMap((move, index) =>
    cardAfter(index - 1) === undefined ? { ...move, card: cardAfter(index) } : [],
  );
  return moves.length < written.length ? moves : undefined;
}

/** Turns `6 - a` into `6a`, but only if every move is spaced out: among other moves, "1-5" could be a count. */
function closeUp(lines: readonly string[]): readonly string[] {
  const closed = lines.map((line) => {
    const joined = line.replace(SPACED_MOVE, '$1$2');
    return wordsOf(joined).length === line.match(SPACED_MOVE)?.length ? joined : line;
  });
  return lines.every((line, at) => closed[at] !== line || (isProse(line) && line.search(SPOKEN_MOVE) < 0))
    ? closed
    : lines;
}

/** The moves of a text, good and bad, without what stands around them. */
export function listWrittenMoves(text: string): WrittenMove[] {
  const lines = splitLines(plainText(text).replaceAll(STAND_IN, '?'))
    .filter((line) => /[\p{L}\d]/u.test(line))
    .map((line) =>
      line
        .replace(/\*\*|(?<!`)`(?!`)/g, '')
        .replace(/\s+/g, ' ')
        .replace(OUR_REMARKS, ';')
        .trim(),
    );
  if (!lines.length) return [];

  if (lines.some((line) => /\bH-\w+ C-\w+ D-\w+ S-\w+$/.test(line))) {
    const labelled = lines
      .filter((line) => LABELLED_MOVE.test(line))
      .map((line) => line.replace(LABELLED_MOVE, ''));
    if (labelled.length) return labelled.map((text) => ({ text, notation: text }));
  }

  const unnumbered = lines.map((line) => line.replace(/^\d+[.):]? /, ''));
  if (unnumbered.some((line) => SENTENCE.test(line))) {
    // A damaged sentence is kept so that it can be reported. Rules, boards and closing lines are dropped.
    return unnumbered.filter((line) => /^move\b|stack \d|from freecell/i.test(line)).map(readSentence);
  }

  const bare = withoutCounting(closeUp(withoutGlosses(lines.map((line) => line.replace(COMMENT, '')))));
  // A word such as 6a is a move and no card. Without one, a lone 3D among spoken moves is not taken for notation.
  const isSureMove = (word: string): boolean => isNotation(word) && !isCard(word) && /\d\D|\D\d/.test(word);
  const hasNotation = bare.some((line) => wordsOf(line).some(isSureMove));
  const { rest, spoken } = takeSpoken(bare, hasNotation);
  // A damaged move at either end is kept so that it can be reported.
  const namesCard = (line: string): boolean =>
    wordsOf(line).some((word) => isCard(word) && !/^[Aa]s$/.test(word));
  const prose = rest.map((line) => isProse(line) && !(spoken.length && namesCard(line)));
  const list = prose.includes(false) ? rest.slice(prose.indexOf(false), prose.lastIndexOf(false) + 1) : rest;
  // A title on the line of the first moves: "Deal 34: 8a 6b".
  list[0] = list[0].replace(/^\W{0,2}\p{L}{3}[^:\ue000]*:/u, '');
  const rows = list.map((line) => wordsOf(line).filter((word) => !spoken.length || !FILLER.test(word)));
  return (rows[0][0] === '1' ? rows.map(dropBareNumbers) : rows).flatMap((words, index) => {
    const isDamaged = spoken.length && !hasNotation && !list[index].includes(STAND_IN);
    if (isDamaged && words.length) return { text: words.join(' '), notation: '' };
    return words.map((word) =>
      word[0] === STAND_IN
        ? spoken[Number(word.slice(1))]
        : { text: word, notation: spoken.length && !hasNotation ? '' : word },
    );
  });
}

import { type BoardProblem, type Layout, readBoard } from '../rules/text/board-reader.js';
import { formatBoard as formatPiles } from '../rules/text/board-writer.js';
import { checkOneOf, checkOptions, show, words } from './checks.js';
import { BoardError } from './errors.js';
import { type Position, unwrap, wrap } from './position.js';

/** Reads a board. Text that could be either cascades or rows needs `layout`. Throws BoardError. */
export function parseBoard(text: string, options: { layout?: Layout } = {}): Position {
  if (typeof text !== 'string') throw new TypeError(`Expected a board as a string, not ${show(text)}.`);
  checkOptions(options, ['layout']);
  const { layout } = options;
  checkOneOf('layout', layout, ['cascades', 'rows']);

  const reading = readBoard(text, layout);
  if ('position' in reading && (layout || !reading.ambiguous)) return wrap(reading.position);
  const problems: BoardProblem[] = 'problems' in reading ? reading.problems : [{ key: 'boardAmbiguous' }];
  const sentences = problems.map((problem) => words.tell(problem));
  if (problems[0].key === 'boardAmbiguous') sentences.push('Or give a layout, “cascades” or “rows”.');
  throw new BoardError(sentences.join(' '));
}

/** The position as text, in Freecell Solver's format. */
export function formatBoard(position: Position): string {
  return formatPiles(unwrap(position));
}

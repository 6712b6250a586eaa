import { type BoardProblem, type Layout, readBoard } from '../../engine/readers/board-reader.js';
import { formatBoard as formatPiles } from '../../engine/rules/text/board-writer.js';
import { isGiven } from '../../engine/rules/text/choice.js';
import { checkOneOf, checkOptions, show, words } from './checks.js';
import { BoardError } from './errors.js';
import { rulesFrom, type RulesOptions } from './options.js';
import { type Position, unwrap, wrap } from './position.js';

const refuse = (problems: readonly BoardProblem[], ...advice: string[]): BoardError =>
  new BoardError([...problems.map((problem) => words.tell(problem)), ...advice].join(' '));

/** Reads a board. Text that could be either cascades or rows needs `layout`. Throws BoardError. */
export function parseBoard(text: string, options: RulesOptions & { layout?: Layout } = {}): Position {
  if (typeof text !== 'string') throw new TypeError(`Expected a board as a string, not ${show(text)}.`);
  checkOptions(options, ['layout', 'variant', 'cells']);
  const { layout } = options;
  checkOneOf('layout', layout, ['cascades', 'rows']);

  const known = { cells: isGiven(options.cells) };
  const board = readBoard(text, layout, rulesFrom(options), known);
  if ('problems' in board) throw refuse(board.problems);
  const { position, doubt } = board;
  if (!doubt) return wrap(position);
  const settled = readBoard(text, board.layout, rulesFrom(options), known);
  const layoutSettlesIt = !layout && !('doubt' in settled && settled.doubt);
  const advice = board.readings[0].isBackwards
    ? `Or give the layout “${board.layout}”.`
    : 'Or give a layout, “cascades” or “rows”.';
  throw layoutSettlesIt ? refuse([doubt], advice) : refuse([doubt]);
}

/** The position as text, in Freecell Solver's format. */
export function formatBoard(position: Position): string {
  return formatPiles(unwrap(position));
}

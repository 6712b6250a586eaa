import { dailyCandidates } from './game/deals/candidates.js';
import { parseDay } from './game/deals/day.js';
import { Words } from './i18n/words.js';
import { enRules } from './i18n/en/rules.js';
import { type BoardProblem, type Layout, readBoard } from './rules/text/board-reader.js';
import { formatBoard as formatPiles } from './rules/text/board-writer.js';
import { deal as dealPiles, LAST_DEAL, parseDealNumber } from './rules/deal.js';
import { splitMoves } from './rules/text/notation.js';
import { isWon, type Position as Piles } from './rules/position.js';
import { playLine, positionAfter } from './rules/step.js';
import type { Effort, SolveStatus } from './rules/verdict.js';
import { solve as solvePiles } from './solver/search.js';

export type { Effort, Layout, Position, SolveStatus };

/** A text is not a board. The message names the lines and the cards. */
export class BoardError extends Error {
  override name = 'BoardError';
}

/** A move cannot be played. The message names the move, its number and the reason. */
export class MoveError extends Error {
  override name = 'MoveError';
}

const MOST_MOVES = 10_000;
// Room for the longest list, however widely it is spaced.
const MOST_MOVE_CHARACTERS = 100 * MOST_MOVES;

const words = new Words('en', enRules);

let wrap: (piles: Piles) => Position;
let unwrap: (position: unknown) => Piles;

/** Where the 52 cards are. Immutable and opaque: `formatBoard` is the way to read one. */
class Position {
  readonly #piles: Piles;

  private constructor(piles: Piles) {
    this.#piles = piles;
    Object.freeze(this);
  }

  static {
    wrap = (piles) => new Position(piles);
    unwrap = (position) => {
      if (typeof position === 'object' && position && #piles in position) return position.#piles;
      throw new TypeError(`Expected a position from deal, parseBoard or replay, not ${show(position)}.`);
    };
  }
}

/** Names any value in a message, briefly and without running code of its own. */
function show(value: unknown): string {
  if (typeof value === 'string') return `“${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || !value) return String(value);
  return Array.isArray(value) ? 'an array' : value instanceof Date ? 'a Date' : 'an object';
}

const asText = (value: unknown): string => (typeof value === 'string' ? value : show(value));

function checkOptions(options: unknown, names: string[]): void {
  if (typeof options !== 'object' || !options || Array.isArray(options)) {
    throw new TypeError(`Expected options, { ${names.join(', ')} }, not ${show(options)}.`);
  }
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown) throw new TypeError(`There is no option ${show(unknown)}, only ${words.list(names)}.`);
}

function checkChoice(name: string, value: unknown, choices: unknown[]): void {
  if (value !== undefined && !choices.includes(value)) {
    throw new RangeError(`${name} must be one of ${choices.map(show).join(', ')}, not ${show(value)}.`);
  }
}

/** The opening position of a deal from 1 to 8,589,934,591. Text such as `#11,982` is read too. */
export function deal(number: number | string): Position {
  const parsed = parseDealNumber(number);
  if (!parsed) throw new RangeError(words.say('badDeal', { text: asText(number), last: LAST_DEAL }));
  return wrap(dealPiles(parsed));
}

/** Reads a board. Text that could be either cascades or rows needs `layout`. Throws BoardError. */
export function parseBoard(text: string, options: { layout?: Layout } = {}): Position {
  if (typeof text !== 'string') throw new TypeError(`Expected a board as a string, not ${show(text)}.`);
  checkOptions(options, ['layout']);
  const { layout } = options;
  checkChoice('layout', layout, ['cascades', 'rows']);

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

function listMoves(moves: unknown): string[] {
  if (typeof moves === 'string' && moves.length > MOST_MOVE_CHARACTERS) {
    throw new MoveError(`${words.number(moves.length)} characters are too many for 10,000 moves.`);
  }
  const list: unknown = typeof moves === 'string' ? splitMoves(moves) : moves;
  if (!Array.isArray(list))
    throw new TypeError(`Expected moves as a string or an array, not ${show(moves)}.`);
  if (list.length > MOST_MOVES) {
    throw new MoveError(`${words.number(list.length)} moves are too many. The limit is 10,000.`);
  }
  const odd = list.findIndex((move) => typeof move !== 'string');
  if (odd >= 0) throw new MoveError(`Move ${odd + 1} is ${show(list[odd])}, not a string such as “3a”.`);
  return list;
}

/** Plays moves in standard notation, with safe cards going home after each. Throws MoveError. */
export function replay(
  position: Position,
  moves: string | readonly string[],
): { position: Position; moveCount: number; won: boolean } {
  const start = unwrap(position);
  const list = listMoves(moves);
  const { steps, refusal } = playLine(start, list);
  const end = positionAfter(start, steps);
  if (refusal) {
    const reason = isWon(end) ? 'The game is already won.' : words.tell(refusal);
    throw new MoveError(`Move ${steps.length + 1}, ${show(list[steps.length])}: ${reason}`);
  }
  return { position: wrap(end), moveCount: steps.length, won: isWon(end) };
}

/**
 * Looks for a win: any (`quick`), a short one (`short`, the default) or the shortest it can find (`best`).
 * `unsolvable` is a proof, and `unknown` means that the search spent its budget of `maxNodes`.
 */
export function solve(
  position: Position,
  options: { effort?: Effort; maxNodes?: number } = {},
): { status: SolveStatus; moves: string[] } {
  const piles = unwrap(position);
  checkOptions(options, ['effort', 'maxNodes']);
  const { effort = 'short', maxNodes } = options;
  checkChoice('effort', effort, ['quick', 'short', 'best']);
  if (maxNodes !== undefined && !(Number.isInteger(maxNodes) && maxNodes > 0)) {
    throw new RangeError(`maxNodes must be a whole number from 1 up, not ${show(maxNodes)}.`);
  }
  const { status, moves } = solvePiles(piles, { effort, maxNodes });
  return { status, moves };
}

/** The deal number of a UTC day, written `YYYY-MM-DD`, from 2000-01-01 on. Throws RangeError. */
export function dailyDeal(date: string): number {
  const day = parseDay(date);
  if (day === undefined) throw new RangeError(words.say('badDate', { text: asText(date) }));
  // Only a proof skips a candidate, so that a better or a slower solver agrees.
  return dailyCandidates(day).find(
    (number) => solvePiles(dealPiles(number), { effort: 'quick' }).status !== 'unsolvable',
  )!;
}

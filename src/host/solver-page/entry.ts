import { deal, LAST_DEAL, parseDealNumber } from '../../engine/rules/deal.js';
import { findDeal } from '../../engine/rules/find-deal.js';
import { emptyPiles, type Position } from '../../engine/rules/position.js';
import type { Rules } from '../../engine/rules/rules.js';
import { readBoard, type Reading, type Span } from '../../engine/readers/board-reader.js';
import { looksLikeMoves } from '../../engine/readers/text-kind.js';
import type { Message } from '../../engine/message.js';

/** What was entered, before it is read. */
export interface Source {
  readonly text: string;
  readonly rules: Rules;
  /** Whether the text is a deal number or a board, as the attribute that would hold it. */
  readonly attribute: 'deal-number' | 'board';
  /** The way to read doubtful text that the player chose. */
  readonly chosen?: Pick<Reading, 'id' | 'layout'>;
  /** The number of cells was chosen, so the text is not asked about its own. */
  readonly knowsCells?: boolean;
}

/** What a source was found to hold. */
export interface Entry {
  /** What to show. It may lack cards, or be a guess. */
  readonly board: Position;
  /** The position to solve: whole, and no guess. */
  readonly start?: Position;
  readonly dealNumber?: number;
  readonly problems: readonly Message[];
  /** Where in the text the problems are. */
  readonly spans: readonly Span[];
  /** With doubtful text: the ways to read it. */
  readonly readings: readonly Reading[];
  /** Why the player must choose among them, until they have. */
  readonly doubt?: Message;
}

/** No board is this short, so shorter text was meant as a deal number. */
const SHORTEST_BOARD = 20;

/** A board that is being typed begins with a label or a card. */
const BOARD_BEGINNING = /^(:|fr|fo|(10|[2-9atjqk])[cdhs\u2660-\u2667])/i;

export function attributeFor(text: string): Source['attribute'] {
  const isBoard = text.trim().length >= SHORTEST_BOARD || BOARD_BEGINNING.test(text.trim());
  return isBoard && !parseDealNumber(text) ? 'board' : 'deal-number';
}

/** On this page, cards that are missing are yet to be placed. */
const shorten = (problem: Message): Message =>
  problem.key === 'boardManyMissing' ? { key: 'cardsLeft', count: problem.number } : problem;

export function readEntry({ text, rules, attribute, chosen, knowsCells }: Source): Entry {
  const blank = { board: { rules, piles: emptyPiles() }, problems: [], spans: [], readings: [] };
  if (attribute === 'deal-number') {
    const dealNumber = parseDealNumber(text);
    const start = dealNumber && deal(dealNumber, rules);
    if (start) return { ...blank, board: start, start, dealNumber };
    if (looksLikeMoves(text)) return { ...blank, problems: [{ key: 'boardIsMoves' }] };
    return text.trim() ? { ...blank, problems: [{ key: 'badDeal', text, last: LAST_DEAL }] } : blank;
  }
  const read = readBoard(text, undefined, rules, { cells: knowsCells });
  if ('problems' in read) {
    // Halfway through a correction, the cards stay laid out as the player chose.
    const laidOut = chosen ? readBoard(text, chosen.layout, rules) : read;
    const board = 'partial' in laidOut ? laidOut.partial : read.partial;
    return { ...blank, board, problems: read.problems.map(shorten), spans: read.spans };
  }
  const readings = read.doubt ? read.readings : [];
  const { position } = readings.find(({ id }) => id === chosen?.id) ?? {};
  if (read.doubt && !position) return { ...blank, board: read.position, readings, doubt: read.doubt };
  const start = position ?? read.position;
  return { ...blank, board: start, start, readings, dealNumber: findDeal(start) ?? undefined };
}

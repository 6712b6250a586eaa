import { type Layout, readBoard } from '../rules/text/board-reader.js';
import { LAST_DEAL, parseDealNumber } from '../rules/deal.js';
import type { Position } from '../rules/position.js';
import { type Day, parseDay } from './deals/day.js';
import type { Message } from './message.js';

/** The attributes that choose a game, as the host gave them. */
export interface Inputs {
  board?: unknown;
  date?: unknown;
  daily?: boolean;
  dealNumber?: unknown;
}

export interface BadInput {
  readonly attribute: string;
  readonly value: unknown;
  readonly problems: readonly Message[];
}

/** One of: a set position, a day, today, a numbered deal, or with no field at all, any game. */
export interface Request {
  readonly start?: Position;
  readonly day?: Day;
  readonly today?: true;
  readonly dealNumber?: number;
}

/** Frameworks clear a property with any of these. */
export const isGiven = (value: unknown): boolean => value !== undefined && value !== null && value !== '';
export const isBadInput = (request: object): request is BadInput => 'problems' in request;

export function requestDeal(value: unknown): Request | BadInput {
  const dealNumber = parseDealNumber(value);
  if (dealNumber) return { dealNumber };
  return {
    attribute: 'deal-number',
    value,
    problems: [{ key: 'badDeal', text: String(value), last: LAST_DEAL }],
  };
}

export function requestBoard(value: unknown, layout?: Layout): Request | BadInput {
  const reading = readBoard(String(value), layout);
  if ('problems' in reading) return { attribute: 'board', value, problems: reading.problems };
  if (reading.ambiguous && !layout)
    return { attribute: 'board', value, problems: [{ key: 'boardAmbiguous' }] };
  return { start: reading.position };
}

function requestDate(value: unknown): Request | BadInput {
  const day = parseDay(typeof value === 'string' ? value.trim() : value);
  if (day !== undefined) return { day };
  return { attribute: 'date', value, problems: [{ key: 'badDate', text: String(value) }] };
}

/** What the highest-ranking attribute asks for, if any is set. */
export function readRequest({ board, date, daily, dealNumber }: Inputs): Request | BadInput | undefined {
  if (isGiven(board)) return requestBoard(board);
  if (isGiven(date)) return requestDate(date);
  if (daily) return { today: true };
  if (isGiven(dealNumber)) return requestDeal(dealNumber);
}

/** Equal for two spellings of one request. */
export const identify = (request?: Request | BadInput): string =>
  request && isBadInput(request)
    ? request.attribute + String(request.value)
    : JSON.stringify(request ?? null);

import { LAST_DEAL, parseDealNumber } from '../../rules/deal.js';
import type { Position } from '../../rules/position.js';
import type { Choice } from '../../rules/text/choice.js';
import type { BadInput } from '../message.js';
import type { Day } from '../../deals/day.js';

/** One of: a set position, a day, today, a numbered deal, or with none of those, any game. */
export interface Request {
  /** Only a request for any game can do without, and then the player's own last choice holds. */
  readonly choice?: Choice;
  readonly start?: Position;
  readonly day?: Day;
  readonly today?: true;
  readonly dealNumber?: number;
}

export function requestDeal(value: unknown): { dealNumber: number } | BadInput {
  const dealNumber = parseDealNumber(value);
  if (dealNumber) return { dealNumber };
  const text = String(value);
  return {
    attribute: 'deal-number',
    value,
    problems: [text.trim() ? { key: 'badDeal', text, last: LAST_DEAL } : { key: 'typeANumber' }],
  };
}

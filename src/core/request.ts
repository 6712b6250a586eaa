import type { Day } from '../deals/day.js';
import type { BadInput } from '../game/message.js';
import { LAST_DEAL, parseDealNumber } from '../rules/deal.js';
import type { Position } from '../rules/position.js';
import type { Choice } from '../rules/text/choice.js';
import type { DealReason } from './events.js';

/** One of: a set position, a day, today, a numbered deal, or with none of those, any game. */
export interface Request {
  /** Only a request for any game can do without, and then the player's own last choice holds. */
  readonly choice?: Choice;
  readonly start?: Position;
  readonly day?: Day;
  readonly today?: true;
  readonly dealNumber?: number;
  /** No saved game is resumed, so storage need not be read first. */
  readonly afresh?: true;
}

/** A search that must end before the cards can be dealt. */
export type DealSearch =
  | { readonly kind: 'daily'; readonly day: Day; readonly choice: Choice }
  | { readonly kind: 'winnable'; readonly choice: Choice }
  | { readonly kind: 'scheduled'; readonly day: Day; readonly dealNumber: number; readonly choice: Choice };

/** What each search for a request has found: a deal number, or null for a scheduled deal that is lost. */
export type Found = Partial<Record<DealSearch['kind'], number | null>>;

/** A request that is waiting for storage or for the solver. */
export interface Pending {
  readonly request: Request;
  readonly reason: DealReason;
  readonly found: Found;
  /** Not set while storage is being read. */
  readonly search?: DealSearch;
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

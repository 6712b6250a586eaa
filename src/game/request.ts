import type { Day } from '../engine/deals/day.js';
import type { Origin } from '../engine/game.js';
import type { Kind } from '../storage/library.js';
import type { BadInput } from '../engine/message.js';
import { LAST_PUZZLE } from '../engine/puzzles/numbers.js';
import { LAST_DEAL, parseDealNumber } from '../engine/rules/deal.js';
import type { Position } from '../engine/rules/position.js';
import type { Choice } from '../engine/rules/text/choice.js';
import type { DealReason } from './events.js';

/** One of: a set position, a day, today, a numbered deal, or with none of those, any game. */
export interface Request {
  /** Only a request for any game can do without, and then the player's own last choice holds. */
  readonly choice?: Choice;
  readonly start?: Position;
  readonly day?: Day;
  /** While the request is pending, `day` is the day that this meant when it was made. */
  readonly today?: true;
  readonly dealNumber?: number;
  /** For any puzzle: its number of moves. */
  readonly winIn?: number;
  /** No saved game is resumed, so storage need not be read first. */
  readonly afresh?: true;
  /** Begins the id of a game that is dealt for it, so that a reload can tell which that was. */
  readonly idPrefix?: string;
}

/** A search that must end before the cards can be dealt. */
export type DealSearch =
  | { readonly kind: 'daily'; readonly day: Day; readonly choice: Choice }
  | { readonly kind: 'puzzle'; readonly dealNumber: number }
  | { readonly kind: 'winnable'; readonly choice: Choice }
  | { readonly kind: 'scheduled'; readonly day: Day; readonly dealNumber: number; readonly choice: Choice };

export type MadePuzzle = Pick<Origin, 'dealNumber' | 'start' | 'winIn'>;

/** What each search for a request has found: a puzzle, a deal number, or null for a scheduled deal that is lost. */
export type Found = Partial<Record<'daily' | 'winnable' | 'scheduled', number | null>> & {
  readonly puzzle?: MadePuzzle;
};

/** A request that is waiting for storage or for the solver. */
export interface Pending {
  readonly request: Request;
  readonly reason: DealReason;
  readonly found: Found;
  /** Not set while storage is being read. */
  readonly search?: DealSearch;
  /** That of a challenge link, which is read first and may replace the request. */
  readonly token?: string;
  /** If the link leads nowhere, the request is still to be dealt. Otherwise the table stays as it is. */
  readonly isUsualDue?: boolean;
  /** To be told once the game is on the table, since dealing clears all notices. */
  readonly refusal?: BadInput;
}

export const lastNumberOf = (kind: Kind): number => (kind === 'puzzle' ? LAST_PUZZLE : LAST_DEAL);

export function requestDeal(value: unknown, kind: Kind = 'game'): { dealNumber: number } | BadInput {
  const dealNumber = parseDealNumber(value);
  const last = lastNumberOf(kind);
  if (dealNumber && dealNumber <= last) return { dealNumber };
  const key = kind === 'puzzle' ? 'badPuzzle' : 'badDeal';
  const text = String(value);
  return {
    attribute: 'deal-number',
    value,
    problems: [text.trim() ? { key, text, last } : { key: 'typeANumber' }],
  };
}

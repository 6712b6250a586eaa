import type { Day } from '../engine/deals/day.js';
import type { Origin } from '../engine/game.js';
import type { BadInput } from '../engine/message.js';
import { LAST_PUZZLE } from '../engine/puzzles/numbers.js';
import { LAST_DEAL, parseDealNumber } from '../engine/rules/deal.js';
import type { Position } from '../engine/rules/position.js';
import type { Choice } from '../engine/rules/text/choice.js';
import type { Kind } from '../storage/library.js';
import type { DealReason } from './events.js';
import type { Permission } from './config.js';

/** A position as the host wrote it. `hasCells` is whether the host also gave the number of cells. */
export interface BoardText {
  readonly text: string;
  readonly hasCells: boolean;
}

/** One of: a set position, a day, today, a numbered deal, or with none of those, any game. */
export interface Request {
  /**
   * The rules and level. If unset, a request for any game takes the player's last choice, and any other request the
   * page's.
   */
  readonly choice?: Choice;
  /** A position as text. Reading it sets `start`. */
  readonly board?: BoardText;
  readonly start?: Position;
  readonly day?: Day;
  /** Asks for today's daily. While the request is pending, `day` holds the day on which it was made. */
  readonly today?: true;
  readonly dealNumber?: number;
  /** For any puzzle: its number of moves. */
  readonly winIn?: number;
  /** No saved game is resumed, so storage need not be read first. */
  readonly afresh?: true;
  /** The id of a saved game of the deal, which is opened even if it is won. */
  readonly gameId?: string;
  /** Begins the id of a game that is dealt for this request, so that a reload can tell which game that was. */
  readonly idPrefix?: string;
}

/** What a page's attributes ask for. */
export interface PageRequest {
  readonly kind: Kind;
  /** Not set if the attributes name neither cards nor rules. */
  readonly request?: Request | BadInput;
  /** The time zone and the schedule as written, which decide what a day's daily is. */
  readonly calendar: string;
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

/** A link from the address. It stands until another deal is chosen, so late attributes or a late sign-in cannot lose it. */
export interface Link {
  /** What the address carries. */
  readonly value: string;
  /** The identity of the page's request that the link outranks. The link goes when the page asks for something else. */
  readonly outranks: string;
  /** The host has let a `granted` link pass, has `held` one back, or has `refused` it by `without`. */
  readonly status: 'new' | 'granted' | 'held' | 'refused' | 'open';
  /** The words of `without` that its game needs, once that is known. */
  readonly needs?: readonly Permission[];
}

/** A request on its way to the table. */
export interface Pending {
  readonly request: Request;
  readonly reason: DealReason;
  readonly found: Found;
  /** A refusal to show once the game is on the table, since dealing clears all notices. */
  readonly refusal?: BadInput;
}

/**
 * How far the next game has got. A request passes through the stages in this order, skipping those that it does not
 * need, and a later request takes its place at any stage.
 */
export type Dealing =
  /** Attributes have changed, and are read at the end of the tick. If they ask for nothing new, `interrupted` goes on. */
  | { readonly stage: 'awaitingAttributes'; readonly interrupted: Dealing }
  /** If the link leads nowhere, `usual` is dealt. Without `usual`, the table stays. */
  | { readonly stage: 'followingLink'; readonly link: Link; readonly usual?: Request }
  | { readonly stage: 'readingBoard'; readonly board: BoardText; readonly pending: Pending }
  | { readonly stage: 'readingSaves'; readonly pending: Pending }
  /** `tried` counts the deals that a long search has ruled out. */
  | {
      readonly stage: 'searching';
      readonly pending: Pending;
      readonly search: DealSearch;
      readonly tried: number;
    }
  | { readonly stage: 'settled' };

export const SETTLED: Dealing = { stage: 'settled' };

/** Today's daily is asked for as `today`, so that the next one is offered at midnight. */
export const requestDay = (day: Day, today: Day): Request => (day === today ? { today: true } : { day });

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

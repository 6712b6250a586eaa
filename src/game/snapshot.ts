import type { Card } from '../rules/card.js';
import { legalMoves } from '../rules/move.js';
import { emptyCells, isWon } from '../rules/position.js';
import type { Step } from '../rules/step.js';
import type { Profile } from './archive.js';
import type { GameStatus } from './events.js';
import { type Game, isFinished, isStarted, positionOf } from './game.js';
import type { Pick } from '../rules/gesture.js';
import { type Message, type Notice, notice } from './message.js';
import { NO_RECORDS } from './records.js';
import { DEFAULT_SETTINGS } from './settings.js';

/** Everything that the screen shows, except the running clock. */
export interface Snapshot extends Profile {
  readonly game?: Game;
  readonly dealing: boolean;
  /** The game that New, Restart or another deal took off the table. */
  readonly left?: Game;
  readonly pick?: Pick;
  readonly hint?: Step;
  /** Set by a move: the safe cards that it sent home, in order. */
  readonly flight?: readonly Card[];
  readonly notice?: Notice;
  /** What the coach says of a position that it proved lost. */
  readonly loss?: Notice;
  /** For screen readers: one for each action. */
  readonly announcement: readonly Message[];
  /** The player is waiting for the solver. */
  readonly thinking?: boolean;
  /** When the player was told that progress is not being kept. */
  readonly storageFailedAt?: number;
  /** The page is visible, and the element in it. */
  readonly present?: boolean;
  /** The daily on the table was opened as today's, and a newer one is out. */
  readonly dailyOutdated?: boolean;
  /** Renewed each minute while a daily is on the table. */
  readonly now: number;
}

export const FIRST_SNAPSHOT: Snapshot = {
  dealing: true,
  announcement: [],
  now: 0,
  records: NO_RECORDS,
  settings: DEFAULT_SETTINGS,
};

export function statusOf({ dealing, game }: Snapshot): GameStatus {
  if (dealing) return 'dealing';
  if (!game) return 'invalid';
  if (isFinished(game)) return 'won';
  if (game.paused) return 'paused';
  return isStarted(game) ? 'playing' : 'ready';
}

/** The game, if a move could be made in it now. */
export const playable = (snapshot: Snapshot): Game | undefined =>
  ['ready', 'playing'].includes(statusOf(snapshot)) ? snapshot.game : undefined;

export function deadEndNotice(game: Game): Notice | undefined {
  const position = positionOf(game);
  // Asked at every move, and an empty cell settles it without a search.
  if (emptyCells(position).length || isWon(position) || legalMoves(position).length) return;
  return game.moveCount
    ? notice({ key: 'deadEnd' }, 'undo', 'restart', 'newGame', 'review')
    : notice({ key: 'deadEnd' }, 'newGame');
}

/** Why the position is lost, if that is known. It stands until the position changes. */
export function lossNotice(snapshot: Snapshot): Notice | undefined {
  const game = playable(snapshot);
  const deadEnd = game && deadEndNotice(game);
  // With no move left, that is all there is to say, but a rewind is still worth offering.
  return deadEnd
    ? joined(deadEnd, snapshot.loss && { ...snapshot.loss, messages: [] })
    : game && snapshot.loss;
}

function joined(first?: Notice, second?: Notice): Notice | undefined {
  if (!first || !second) return first ?? second;
  const offers = new Set([...(first.offers ?? []), ...(second.offers ?? [])]);
  return { messages: [...first.messages, ...second.messages], offers: [...offers] };
}

/** The last action's notice, and whatever stands for as long as it is true. */
export const currentNotice = (snapshot: Snapshot): Notice | undefined =>
  joined(snapshot.notice, lossNotice(snapshot)) ??
  (snapshot.dailyOutdated ? notice({ key: 'newDaily' }, 'daily') : undefined);

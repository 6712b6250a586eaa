import type { Card } from '../rules/card.js';
import type { Pick } from '../rules/gesture.js';
import type { Position } from '../rules/position.js';
import type { Step } from '../rules/step.js';
import type { Day } from '../deals/day.js';
import { type Game, isFinished, isStarted } from './game.js';
import { type House, OPEN_HOUSE, type Panel } from './house.js';
import type { Message, Notice } from './message.js';
import { NO_RECORDS, type Records, type SavedGame } from './library.js';
import { DEFAULT_SETTINGS, type Settings } from './settings.js';

export type GameStatus = 'dealing' | 'ready' | 'playing' | 'paused' | 'won' | 'invalid';

/** A line of play shown in place of the table. */
export interface Study {
  readonly kind: 'solution' | 'review';
  /** The game that it is about. A solution starts from where that stands. */
  readonly game: Game;
  readonly start: Position;
  readonly steps: readonly Step[];
}

/** What the library knows that bears on the game on the table. */
export interface Saved {
  readonly records: Records;
  readonly settings: Settings;
  /** Where "Back to previous game" leads. */
  readonly left?: SavedGame;
  /** The player's win of this deal in the fewest moves, other than the game on the table. */
  readonly best?: SavedGame;
  readonly isSaving: boolean;
}

/** Everything that the screen shows, except the running clock. */
export interface Snapshot extends Saved {
  readonly house: House;
  readonly game?: Game;
  readonly dealing: boolean;
  /** The deal is slow because the solver is looking for one that can be won. */
  readonly searching?: boolean;

  readonly panel?: Panel;
  readonly study?: Study;
  /** The won game whose result is on show. */
  readonly result?: Game;
  /** For the `games` and `archive` panels, once read: every begun game, newest first. */
  readonly games?: readonly SavedGame[];
  /** For the `copy` panel. */
  readonly textToCopy?: string;

  readonly pick?: Pick;
  readonly hint?: Step;
  /** Set by a move: the safe cards that it sent home, in order. */
  readonly flight?: readonly Card[];
  readonly notice?: Notice;
  /** What the coach has proved cannot be won: this position, or the deal itself. */
  readonly lost?: 'position' | 'deal';
  /** For screen readers: one for each action. */
  readonly announcement: readonly Message[];
  /** The player is waiting for the solver. */
  readonly thinking?: boolean;
  /** When the player was told that progress is not being kept, for as long as that is on show. */
  readonly warnedAt?: number;
  /** The page is visible, and the element in it. */
  readonly present?: boolean;
  /** The daily on the table was opened as today's, and a newer one is out. */
  readonly dailyOutdated?: boolean;
  /** Renewed each minute while a daily is on the table. */
  readonly now: number;
  readonly today: Day;
}

export const FIRST_SNAPSHOT: Snapshot = {
  house: OPEN_HOUSE,
  dealing: true,
  announcement: [],
  now: 0,
  today: 0,
  records: NO_RECORDS,
  settings: DEFAULT_SETTINGS,
  isSaving: true,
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

/** The clock waits while the player is reading a panel. The menu is only a step on the way to something. */
export const isClockRunning = (snapshot: Snapshot): boolean =>
  !!snapshot.present &&
  statusOf({ ...snapshot, dealing: false }) === 'playing' &&
  (snapshot.panel ?? 'menu') === 'menu';

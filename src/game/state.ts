import type { Day } from '../engine/deals/day.js';
import { type Game, isFinished, isStarted } from '../engine/game.js';
import { type Kind, type Library, NO_RECORDS, type Records, type SavedGame } from '../storage/library.js';
import type { Message } from '../engine/message.js';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.js';
import type { Card } from '../engine/rules/card.js';
import type { PickedCards } from '../engine/rules/gesture.js';
import type { Position } from '../engine/rules/position.js';
import type { Step } from '../engine/rules/step.js';
import type { Choice } from '../engine/rules/text/choice.js';
import type { FileStatus } from './backup.js';
import { DEFAULT_CONFIG, type HostConfig } from './config.js';
import type { Effect } from './effects.js';
import type { Notice } from './notices.js';
import type { Pending } from './request.js';

/** What the player can open: dialogs, and the lessons. Each is drawn by the feature of the same name. */
export const PANELS = ['menu', 'help', 'learn', 'new', 'games', 'archive', 'records', 'settings'] as const;
export type Panel = (typeof PANELS)[number];

export type GameStatus = 'dealing' | 'ready' | 'playing' | 'paused' | 'won' | 'invalid';

/** The solver's moves, each with the reason that a hint gives for it, and the position that they start from. */
export interface Line {
  readonly start: Position;
  readonly steps: readonly (Step & { readonly reason?: Message })[];
}

/** A friend's win, from a link. Its moves have been replayed. */
export interface Challenge extends Line {
  readonly dealKey: string;
  readonly dealNumber: number;
  readonly elapsedMs: number;
}

/** A line that is shown in place of the table, by the feature that `kind` names. */
export interface Study extends Line {
  readonly kind: 'solution' | 'review' | 'challenge';
  /** The game that it is about. A solution starts from where that stands. */
  readonly game: Game;
}

/** What the player can ask the solver about the position on the table. */
export type CoachQuestion = 'hint' | 'solution' | 'check' | 'rewind';

/** Worked out afresh from the saved games and the clock, by derive.ts. No intent sets these. */
export interface Derived {
  /** The time of the latest intent. While a daily is on the table, one comes every minute. */
  readonly now: number;
  readonly today: Day;
  readonly records: Records;
  readonly settings: Settings;
  /** Where "Back to previous game" leads. */
  readonly previousGame?: SavedGame;
  /** The saved games of the deal on the table, newest first. */
  readonly tries: readonly SavedGame[];
  /** The player's win of this deal in the fewest moves, other than the game on the table. */
  readonly best?: SavedGame;
  /** Yesterday's daily, for as long as winning it would still count for the streak. */
  readonly yesterday?: SavedGame;
  /** That of the link, while the game on the table is of its deal. */
  readonly challenge?: Challenge;
  /** The game on the table was saved, and is no longer among the saved games in memory. */
  readonly isMissing?: boolean;
  /** False while the device refuses to store anything. */
  readonly isSaving: boolean;
}

/** All that there is to know about one `<freecell-game>`. */
export interface Snapshot extends Derived {
  readonly config: HostConfig;
  /** What the element deals. It never has both on its hands. */
  readonly kind: Kind;
  /** Not set while the element is off the page. */
  readonly storageKey?: string;
  /** The page is visible, and the element in it. */
  readonly present?: boolean;

  // The game, and the one that is to replace it.
  readonly game?: Game;
  /** Attributes have changed, and will be read at the end of this tick. */
  readonly expectsRequest: boolean;
  readonly pending?: Pending;
  /** The challenge of the last link that was opened. */
  readonly lastChallenge?: Challenge;
  /** The kind of game last asked for. Its level outlasts a numbered deal, which has none. */
  readonly askedChoice?: Choice;
  /** Names this page in the game's version vector. New each time that a game is put on the table. */
  readonly replicaId: string;
  /** The game's clock: the time up to `since`, which is a reading of the steady clock and set while it runs. */
  readonly clock: { readonly ms: number; readonly since?: number };
  /** The daily on the table was opened as today's, not by its date; and a newer one is out. */
  readonly followsToday?: boolean;
  readonly dailyOutdated?: boolean;

  // Other saves of the deal on the table. See storage.ts.
  /** Nobody here has touched the deal, so a save of it that arrives takes its place. */
  readonly takesLateSave?: boolean;
  /** The ids of the unfinished games of this deal that need no mention. */
  readonly knownTries: ReadonlySet<string>;
  /** The id of a win that is still on the table, but stays saved under an earlier storage key. */
  readonly winUnderOldKey?: string;

  // What belongs to the position on the table, and goes with it.
  readonly pick?: PickedCards;
  readonly hint?: Step;
  /** Set by a move: the safe cards that it sent home, in order. */
  readonly flight?: readonly Card[];
  readonly notice?: Notice;
  /** What the solver has proved cannot be won: this position, or the deal itself. */
  readonly lost?: 'position' | 'deal';
  /** The player is waiting for these answers. */
  readonly questions: readonly CoachQuestion[];

  /** Wins that hints keep to: the one that par comes from, and the last one found. */
  readonly parLine?: Line;
  readonly hintLine?: Line;

  // What lies over the table.
  readonly panel?: Panel;
  readonly study?: Study;
  /** The won game whose result is on show. */
  readonly result?: Game;
  /** The records as they stood before the game on the table was won, if that was on this visit. */
  readonly recordsBeforeWin?: Records;
  /** For the `games`, `archive` and `records` panels, once read: every begun game, newest first. */
  readonly games?: readonly SavedGame[];
  /** What came of the last thing done in the open panel. */
  readonly panelNews?: Message;
  readonly file?: FileStatus;
  /** Shown in a dialog, where the browser would neither share nor copy it. */
  readonly textToCopy?: string;

  /** For screen readers: one for each action. */
  readonly announcement: readonly Message[];
  /** When the player was told that progress is not being kept, for as long as that is on show. */
  readonly warnedAt?: number;

  /** Counters for the keys of jobs, which start again when theirs changes. See jobs.ts. */
  readonly counts: Readonly<Record<'requests' | 'positions' | 'minutes' | 'dataChanges', number>>;
}

/** The snapshot while an intent is handled, with what the runner is to do afterwards. */
export interface State extends Snapshot {
  readonly effects: readonly Effect[];
}

/** All that `update` may know of the world outside. The runner reads it afresh for each intent. */
export interface World {
  /** The date and time, which can jump; and a clock that only measures. */
  readonly now: number;
  readonly steady: number;
  /** This stamp and the next are later than any among the saved games. */
  readonly stamp: number;
  /** Random text, and a random number from 0 up to 1. */
  readonly newId: string;
  readonly chance: number;
  readonly saved: Pick<Library, 'recent' | 'settings' | 'isFailing' | 'gamesOf' | 'records'>;
}

export const FIRST_SNAPSHOT: Snapshot = {
  now: 0,
  today: 0,
  records: NO_RECORDS,
  settings: DEFAULT_SETTINGS,
  isSaving: true,
  tries: [],
  config: DEFAULT_CONFIG,
  kind: 'game',
  expectsRequest: true,
  replicaId: '',
  clock: { ms: 0 },
  knownTries: new Set(),
  questions: [],
  announcement: [],
  counts: { requests: 0, positions: 0, minutes: 0, dataChanges: 0 },
};

export const withEffects = (state: State, ...effects: Effect[]): State => ({
  ...state,
  effects: [...state.effects, ...effects],
});

export const countUp = (state: State, name: keyof State['counts']): State => ({
  ...state,
  counts: { ...state.counts, [name]: state.counts[name] + 1 },
});

export const isDealing = ({ expectsRequest, pending }: Snapshot): boolean => expectsRequest || !!pending;

export function statusOf(snapshot: Snapshot): GameStatus {
  const { game } = snapshot;
  if (isDealing(snapshot)) return 'dealing';
  if (!game) return 'invalid';
  if (isFinished(game)) return 'won';
  if (game.paused) return 'paused';
  return isStarted(game) ? 'playing' : 'ready';
}

/** The game, if a move could be made in it now. */
export const playable = (snapshot: Snapshot): Game | undefined =>
  ['ready', 'playing'].includes(statusOf(snapshot)) ? snapshot.game : undefined;

/** The game's time at a reading of the steady clock. */
export const elapsedAt = ({ clock: { ms, since } }: Snapshot, steady: number): number =>
  Math.round(ms + steady - (since ?? steady));

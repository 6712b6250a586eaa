import type { Day } from '../engine/deals/day.js';
import { type Game, isFinished, isStarted } from '../engine/game.js';
import type { BadInput, Message, PhraseKey } from '../engine/message.js';
import type { Card } from '../engine/rules/card.js';
import type { PickedCards } from '../engine/rules/gesture.js';
import type { Position } from '../engine/rules/position.js';
import type { Step } from '../engine/rules/step.js';
import type { Choice } from '../engine/rules/text/choice.js';
import { type Kind, NO_STATS, type Stats, type SavedGame } from '../storage/library.js';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.js';
import { DEFAULT_CONFIG, type HostConfig } from './config.js';
import type { BareIntent, Intent } from './intent.js';
import { type Dealing, type Link, type PageRequest, SETTLED } from './request.js';

export type GameStatus = 'dealing' | 'ready' | 'playing' | 'paused' | 'won' | 'invalid';

/** An intent that can be a button: it carries nothing, and its label is the phrase of the same name. */
export type ActionName = BareIntent & PhraseKey;

/** The line of text below the table, and the buttons in it. */
export interface Notice {
  readonly messages: readonly Message[];
  readonly offers?: readonly ActionName[];
  /** The value that the notice refuses. The notice goes when the page asks for something else. */
  readonly refused?: BadInput;
}

/** Moves, each with the reason that a hint would give for it, and the position that they start from. */
export interface Line {
  readonly start: Position;
  readonly steps: readonly (Step & { readonly reason?: Message })[];
}

/** A line that is shown in place of the table. */
export interface Study extends Line {
  /** The action that opened the study, whose feature draws it. */
  readonly kind: ActionName;
  /** The game that is studied. */
  readonly game: Game;
}

/** When a feature's field goes back to its first value: see field.ts. */
export type Lifetime = 'news' | 'panel' | 'position' | 'visit';

/** Worked out afresh from the rest of the state, the saved games and the clock, by derive.ts. No intent sets these. */
export interface Derived {
  /** The time of the latest intent. While a daily is on the table, one comes every minute. */
  readonly now: number;
  readonly today: Day;
  readonly stats: Stats;
  readonly settings: Settings;
  /** The won game whose result is on show. */
  readonly result?: Game;
  /** Where "Back to previous game" leads. */
  readonly previousGame?: SavedGame;
  /** The saved games of the deal on the table, newest first. */
  readonly tries: readonly SavedGame[];
  /** The player's win of this deal in the fewest moves, other than the game on the table. */
  readonly best?: SavedGame;
  /** Yesterday's daily, for as long as winning it would still count for the streak. */
  readonly yesterday?: SavedGame;
  /** The daily on the table was opened as the current one, not from the archive, and a newer one is out. */
  readonly dailyOutdated?: boolean;
  /** One of today's dailies has been won, so none is offered as new. */
  readonly isTodayWon?: boolean;
  /** The game on the table was saved, and is no longer among the saved games in memory. */
  readonly isMissing?: boolean;
  /** False while the device refuses to store anything. */
  readonly isSaving: boolean;
}

/** All that there is to know about one `<freecell-game>`. */
export interface Snapshot extends Derived {
  readonly config: HostConfig;
  /** An element deals games or puzzles, never both. */
  readonly kind: Kind;
  /** The key of the runner's `storage`. Not set while the element is off the page. */
  readonly storageKey?: string;
  /** The page is visible, and the element is in it. */
  readonly present?: boolean;

  // The game on the table. `dealing` has the progress of the next one.
  readonly game?: Game;
  readonly dealing: Dealing;
  /** What the attributes asked for when they were last read. */
  readonly pageRequest?: PageRequest;
  readonly link?: Link;
  /** The rules and level last asked for. The level outlasts a numbered deal, which has none. */
  readonly askedChoice?: Choice;
  /** The day on which the deal came to the table. A restart keeps it. */
  readonly openedOn: Day;
  /** Names this page in the game's version vector. New each time that a game is put on the table. */
  readonly replicaId: string;
  /** The game's clock: the time up to `since`, which is a reading of the steady clock and set while it runs. */
  readonly clock: { readonly ms: number; readonly since?: number };
  /** The records as they stood before the game on the table was won, if that was on this visit. */
  readonly statsBeforeWin?: Stats;
  /** How many of the player's latest moves in a row took two taps each. */
  readonly twoTapMoves: number;

  // Other saves of the deal on the table. See storage.ts.
  /** Nobody has touched the deal in this element, so a save of it that arrives later takes its place. */
  readonly takesLateSave?: boolean;
  /** The ids of this deal's unfinished games that the player need not be told of. */
  readonly knownTries: ReadonlySet<string>;

  // What belongs to the position on the table, and goes with it.
  readonly pick?: PickedCards;
  /** The move that the table points out. */
  readonly hint?: Step;
  /** Set by a move: the safe cards that it sent home, in order. */
  readonly flight?: readonly Card[];
  readonly notice?: Notice;
  /** What has been proved unwinnable: this position, or the deal itself. */
  readonly lost?: 'position' | 'deal';
  /** The intents whose answers the player is waiting for. */
  readonly questions: readonly Intent['type'][];
  /** An intent that waits for its feature's code. */
  readonly deferred?: Intent;
  readonly study?: Study;
  /** Another win, shown in place of the table's own result; or false, once the result has been closed. */
  readonly chosenResult?: Game | false;

  /** The action that opened the panel on top, whose feature draws it. */
  readonly panel?: string;
  /** What came of the last thing done in the open panel. */
  readonly panelNews?: Message;

  /** For screen readers: one for each action. */
  readonly announcement: readonly Message[];
  /** When the player was told that progress is not being kept, for as long as that is on show. */
  readonly warnedAt?: number;

  /** The features' own state. */
  readonly fields: ReadonlyMap<{ readonly lifetime: Lifetime }, unknown>;
  /** Counters for the keys of jobs. A job starts again when its key changes. */
  readonly counts: Readonly<Record<'requests' | 'positions' | 'minutes' | 'dataChanges', number>>;
}

export const FIRST_SNAPSHOT: Snapshot = {
  now: 0,
  today: 0,
  stats: NO_STATS,
  settings: DEFAULT_SETTINGS,
  isSaving: true,
  tries: [],
  config: DEFAULT_CONFIG,
  kind: 'game',
  dealing: { stage: 'awaitingAttributes', interrupted: SETTLED },
  openedOn: 0,
  replicaId: '',
  clock: { ms: 0 },
  twoTapMoves: 0,
  knownTries: new Set(),
  questions: [],
  announcement: [],
  fields: new Map(),
  counts: { requests: 0, positions: 0, minutes: 0, dataChanges: 0 },
};

export const notice = (said: Message | readonly Message[], ...offers: ActionName[]): Notice => ({
  messages: [said].flat(),
  offers,
});

export const isDealing = ({ dealing }: Snapshot): boolean => dealing.stage !== 'settled';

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

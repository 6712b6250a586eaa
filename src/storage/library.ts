// What the game needs of storage. stored-library.ts implements it.
import type { Rules } from '../engine/rules/rules.js';
import type { Day } from '../engine/deals/day.js';
import type { Game } from '../engine/game.js';
import type { Message } from '../engine/message.js';
import type { Settings } from './settings.js';

/** Games and puzzles are kept apart, each with records of their own. */
export type Kind = 'game' | 'puzzle';

/** A game as it is listed. Its moves are played only when it is restored. */
export interface SavedGame extends Omit<Game, 'start' | 'steps'> {
  readonly rules: Rules;
  readonly dealKey: string;
  readonly won: boolean;
  /** Set by `list`: the game was begun before the records were reset, and is not in them until it is won. */
  readonly wasReset?: boolean;
  /** Returns nothing if its moves turn out to be damaged. */
  restore(): Game | undefined;
}

/** Names the branch of a game to erase. */
export type Erasable = Pick<SavedGame, 'id' | 'version' | 'playedStamp'>;

/** The records for one set of rules, except the daily streak, which all rules share. Puzzles share one set. */
export interface Stats {
  readonly played: number;
  readonly won: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** No win without help has matched that best. */
  readonly bestTimeHelped: boolean;
  readonly fewestMovesHelped: boolean;
  readonly winStreak: number;
  readonly bestWinStreak: number;
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
  /** The daily streak stands only if yesterday's daily, which is begun, is won today. */
  readonly streakAtStake: boolean;
}

export const NO_STATS: Stats = {
  played: 0,
  won: 0,
  bestTimeMs: null,
  fewestMoves: null,
  bestTimeHelped: false,
  fewestMovesHelped: false,
  winStreak: 0,
  bestWinStreak: 0,
  dailyStreak: 0,
  bestDailyStreak: 0,
  streakAtStake: false,
};

/** Counts of games, puzzles included. */
export interface Imported {
  readonly added: number;
  readonly erased: number;
}

export interface Restored extends Imported {
  /** Added games and puzzles, as a player counts them: several tries at a puzzle are one puzzle. */
  readonly addedByKind: Readonly<Record<Kind, number>>;
  /** The restore takes something out of the records, which it can do without erasing a game. */
  readonly lowersRecords: boolean;
  /** The restore brings something new, if only further moves in a game that is already here. */
  readonly changesAnything: boolean;
}

/** One player's games and settings. Changes show at once, and reach the device as soon as it allows. */
export interface Library {
  /** The latest games, newest first. */
  readonly recent: readonly SavedGame[];
  /** Only the settings that the player has set. */
  readonly settings: Partial<Settings>;
  /** The device is refusing, or not answering. */
  readonly isFailing: boolean;
  /** How many wins and erasures this page has written. A sync sends these sooner than it sends moves. */
  readonly winsAndErasures: number;

  /** The library of this kind under the same storage key. */
  ofKind(kind: Kind): Library;
  /** Reads the latest games and the records again, and every game of one deal. Never rejects. */
  load(dealKey?: string): Promise<void>;
  /**
   * The games of a deal, newest first. Old games are included after `load(dealKey)`. The same list until they
   * change.
   */
  gamesOf(dealKey: string): SavedGame[];
  /** Every begun game, newest first. One that was won in two tabs is listed once. */
  list(): Promise<SavedGame[]>;
  /** The same object until a figure changes. */
  stats(rules: Rules, today: Day): Stats;
  /** Whether a missing game was erased on purpose, rather than lost with the database. */
  wasErased(id: string): Promise<boolean>;
  /** A stamp later than any in the library. */
  nextStamp(): number;
  /** A text that differs whenever this kind's part of the export does. It does not grow with the number of games. */
  fingerprint(): string;

  /** Reads nothing first, so that the write survives a closing page. Resolves with whether it was kept. */
  save(game: Game): Promise<boolean>;
  changeSettings(change: Partial<Settings>): void;
  /** `erase` and `resetRecords` resolve with whether the change reached the device. */
  erase(game: Erasable): Promise<boolean>;
  resetRecords(): Promise<boolean>;

  /**
   * Copies in the games, puzzles and settings of a library in memory, and whatever that is still importing. Resolves
   * with whether the device has them.
   */
  takeOver(source: this): Promise<boolean>;

  /**
   * This and the next three methods cover games and puzzles alike. They reject only if their code cannot be
   * fetched.
   */
  exportData(): Promise<string>;
  /** The host's sync, where what was erased stays erased. A message tells what went wrong. */
  importData(text: string): Promise<Imported | Message>;
  /** What `restore` with `erase` would do. */
  previewRestore(text: string): Promise<Restored | Message>;
  /** The player's restore, which brings back what was erased here. Only with `erase` does the text erase anything. */
  restore(text: string, options: { erase: boolean }): Promise<Restored | Message>;

  /** `dataChanged` is whether `exportData` would now give something else. Returns a function that unsubscribes. */
  subscribe(listener: (dataChanged: boolean) => void): () => void;
}

// What the game needs of storage. src/storage provides it.
import type { Rules } from '../rules/rules.js';
import type { Day } from '../deals/day.js';
import type { Game } from './game.js';
import type { Message } from './message.js';
import type { Settings } from './settings.js';

/** A game as it is listed. Its moves are played only when it is restored. */
export interface SavedGame extends Omit<Game, 'start' | 'steps'> {
  readonly rules: Rules;
  readonly slot: string;
  readonly won: boolean;
  /** Returns nothing if its moves turn out to be damaged. */
  restore(): Game | undefined;
}

/** For one set of rules, but for the daily streak, which is one for all. */
export interface Records {
  readonly played: number;
  readonly won: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  readonly winStreak: number;
  readonly dailyStreak: number;
  readonly bestDailyStreak: number;
  /** The daily streak stands only if yesterday's daily, which is begun, is won today. */
  readonly streakAtStake: boolean;
}

export const NO_RECORDS: Records = {
  played: 0,
  won: 0,
  bestTimeMs: null,
  fewestMoves: null,
  winStreak: 0,
  dailyStreak: 0,
  bestDailyStreak: 0,
  streakAtStake: false,
};

/** One player's games and settings. Changes show at once, and reach the device as soon as it allows. */
export interface Library {
  /** The latest games, newest first. */
  readonly recent: readonly SavedGame[];
  readonly settings: Settings;
  /** The device is refusing, or not answering. */
  readonly isFailing: boolean;

  /** Reads the latest games and the records again, and every game of one deal. Never rejects. */
  load(slot?: string): Promise<void>;
  /** The games of a deal, newest first. Old ones are among them once it has been loaded. */
  gamesOf(slot: string): SavedGame[];
  /** Every begun game, newest first. */
  list(): Promise<SavedGame[]>;
  records(rules: Rules, today: Day): Records;
  /** A stamp later than any in the library. */
  nextStamp(): number;

  /** Reads nothing first, so that the write survives a closing page. Resolves with whether it was kept. */
  save(game: Game): Promise<boolean>;
  changeSettings(change: Partial<Settings>): void;
  /** These two resolve with whether the device has it. */
  erase(game: Pick<SavedGame, 'id' | 'version' | 'playedStamp'>): Promise<boolean>;
  resetRecords(): Promise<boolean>;

  exportData(): Promise<string>;
  /** Resolves with what went wrong, if anything did. */
  importData(text: string): Promise<Message | undefined>;

  /** `dataChanged` is whether `exportData` would now give something else. Returns a function that ends it. */
  subscribe(listener: (dataChanged: boolean) => void): () => void;
}

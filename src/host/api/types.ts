import type { DealReason } from '../../game/events.js';
import type { GameStatus } from '../../game/state.js';
import type { Variant } from '../../engine/rules/rules.js';
import type { Level } from '../../engine/rules/verdict.js';

export type { DealReason, GameStatus, Level, Variant };

/** What `openPanel` can open. */
export type PanelName =
  'help' | 'learn' | 'new' | 'games' | 'archive' | 'records' | 'settings' | 'solution' | 'review' | 'result';

/** What is on the table. What does not apply is `null`. */
export interface GameState {
  readonly status: GameStatus;
  readonly dealNumber: number | null;
  /** The daily's date, as `YYYY-MM-DD`. */
  readonly date: string | null;
  readonly variant: Variant | null;
  readonly cells: number | null;
  readonly level: Level | null;
  readonly startBoard: string | null;
  readonly board: string | null;
  /** The player's moves in standard notation. */
  readonly moves: string[];
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The solver's score to beat, once it is known. */
  readonly par: number | null;
  /** A puzzle's number of moves. */
  readonly winIn: number | null;
  /** The score to beat, from a link to this deal. */
  readonly challenge: { readonly moveCount: number; readonly elapsedMs: number } | null;
}

/** The records kept on this device, for the rules on the table. */
export interface GameStats {
  readonly played: number;
  readonly won: number;
  readonly bestTimeMs: number | null;
  readonly fewestMoves: number | null;
  /** Shared by all rules and levels. */
  readonly dailyStreak: number;
  readonly winStreak: number;
}

export interface MoveDetail {
  readonly notation: string;
  /** A pile, such as `cascade-3`, `cell-1` or `foundation-hearts`. */
  readonly from: string;
  readonly to: string;
  /** The cards moved, such as `TD`. */
  readonly cards: string[];
  /** The safe cards that then went home. */
  readonly autoPlayed: string[];
  readonly moveCount: number;
  readonly dealNumber: number | null;
}

export interface WinDetail {
  readonly dealNumber: number | null;
  readonly date: string | null;
  readonly variant: Variant;
  readonly cells: number;
  readonly level: Level | null;
  readonly startBoard: string;
  readonly moves: string[];
  readonly moveCount: number;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
  readonly par: number | null;
  readonly winIn: number | null;
}

export interface DealDetail {
  readonly dealNumber: number | null;
  readonly date: string | null;
  readonly resumed: boolean;
  readonly reason: DealReason;
}

export interface StartDetail {
  readonly dealNumber: number | null;
  readonly date: string | null;
}

export interface ActionDetail {
  /** The feature's word in `without`. */
  readonly name:
    'hint' | 'review' | 'undo' | 'restart' | 'new' | 'archive' | 'records' | 'settings' | 'share' | 'learn';
  /**
   * After `preventDefault()`, lets the action happen after all. It works once, and only while the same game is on
   * the table.
   */
  proceed(): void;
}

export interface HintDetail {
  readonly notation: string;
  /** How many hints this game has had, counting this one. */
  readonly hints: number;
}

export interface ShareDetail {
  /** The text to share. A listener may change it. */
  text: string;
}

export interface UndoDetail {
  readonly notation: string;
  readonly moveCount: number;
}

export interface InvalidInputDetail {
  readonly attribute: string;
  readonly value: unknown;
  readonly message: string;
}

export type SolverStatus = 'idle' | 'solving' | 'solved' | 'unsolvable' | 'unknown' | 'invalid';

export interface SolveDetail {
  readonly dealNumber: number | null;
  readonly status: 'solved' | 'unsolvable' | 'unknown';
  readonly moves: string[];
}

export interface StepDetail {
  readonly step: number;
  /** The move that led to this step; `null` at the start. */
  readonly notation: string | null;
}

import type { Span } from './lines.js';

/** Why a text is not a board, or not one board only. `key` names the sentence that says so; the rest fills it in. */
export type BoardProblem =
  | { key: 'boardTooLong' | 'boardEmpty' | 'boardAmbiguous' }
  | { key: 'boardShortLine' | 'boardGaps' | 'boardTopRow'; line: number }
  | { key: 'boardCascades'; number: number; allowed: number }
  | { key: 'boardCells'; line: number; number: number; allowed: number }
  | { key: 'boardRow' | 'boardNumbering'; line: number; allowed: number }
  | { key: 'boardUnreadable'; line: number; text: string }
  | { key: 'boardDoubled'; line: number; again: number; text: string }
  | { key: 'boardMissing'; cards: string[] };

/** A problem, and the places in the text that have it. */
export interface Fault {
  readonly problem: BoardProblem;
  readonly spans: readonly Span[];
}

export const fault = (problem: BoardProblem, ...spans: Span[]): Fault => ({ problem, spans });

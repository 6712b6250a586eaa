/** A stretch of the text as it was typed. Lines and columns count from 1, as an editor shows them. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

/** Why a text is not a board, or not one board only. `key` names the sentence that says so; the rest fills it in. */
export type BoardProblem =
  | {
      key:
        | 'boardTooLong'
        | 'boardEmpty'
        | 'boardAmbiguous'
        | 'boardIsMoves'
        | 'boardUpwards'
        | 'boardLikeOtherLayout';
    }
  | {
      key:
        | 'boardShortLine'
        | 'boardGaps'
        | 'boardGapInCascade'
        | 'boardTopRow'
        | 'boardUnderLabel'
        | 'boardBackwards'
        | 'boardWrapped';
      line: number;
    }
  | { key: 'boardCascades'; number: number; allowed: number }
  | { key: 'boardCells' | 'boardCellCount'; line: number; number: number; allowed: number }
  | { key: 'boardRow' | 'boardNumbering'; line: number; allowed: number }
  | { key: 'boardUnreadable' | 'boardUnknownMark'; line: number; text: string }
  | { key: 'boardDoubled'; line: number; again: number; text: string }
  | { key: 'boardMissing'; cards: string[] }
  | { key: 'boardManyMissing'; number: number };

/** A problem, and the places in the text that have it. */
export interface Fault {
  readonly problem: BoardProblem;
  readonly spans: readonly Span[];
}

export const fault = (problem: BoardProblem, ...spans: Span[]): Fault => ({ problem, spans });

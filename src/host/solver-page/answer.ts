import type { Message } from '../../engine/message.js';
import type { Verdict } from '../../engine/rules/verdict.js';

/** The solver's verdict on a board, and what follows from it. */
export interface Answer extends Verdict {
  /** The position is lost, and some of its moves could be taken back. */
  readonly isUnderWay?: boolean;
  /** The deal that such a game began as, if its cards tell. */
  readonly dealBehind?: number;
}

/** `count` is the length of the solution on show. A replay has none, and is told only of a loss. */
export function describeAnswer({ status, atLeast, isUnderWay }: Answer, count?: number): Message[] {
  if (status === 'unknown') return [{ key: 'undecided' }];
  if (status === 'unsolvable')
    return isUnderWay ? [{ key: status }, { key: 'undoAndRetry' }] : [{ key: status }];
  if (count === undefined) return [];
  if (atLeast === undefined) return [{ key: status, count }];
  return [
    { key: status, count },
    { key: atLeast === count ? 'noShorterWin' : 'noWinBelow', count: atLeast },
  ];
}

import { dealKeyOf } from '../../engine/game.js';
import { Field } from '../../game/field.js';
import type { Line, Snapshot } from '../../game/state.js';
import type { PuzzleScore } from './token.js';

/** A friend's win, from a link. Its moves have been replayed. */
export interface Challenge extends Line {
  readonly dealKey: string;
  readonly dealNumber: number;
  readonly elapsedMs: number;
  readonly score?: PuzzleScore;
}

/** The challenge of the last link that was opened. */
export const lastChallenge = new Field<Challenge | undefined>('visit', undefined);

/** The last link's challenge, if the game on the table has the same cards. */
export function challengeOf(snapshot: Snapshot): Challenge | undefined {
  const { game } = snapshot;
  const last = lastChallenge.get(snapshot);
  return game && last?.dealKey === dealKeyOf(game) && last.dealNumber === game.dealNumber ? last : undefined;
}

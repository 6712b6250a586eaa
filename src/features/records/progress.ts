// What the pictures of Records show, worked out from the same saved games as its figures.
import { isRecorded } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';
import { type Rules, rulesKey } from '../../engine/rules/rules.js';

export const LATEST_SHOWN = 30;

/** The most moves over par in each band. They widen, since a beginner can take twice as many moves as par. */
export const BAND_ENDS = [0, 5, 10, 20, 40, Infinity];

export interface Outcome {
  readonly won: boolean;
  /** Null unless it was won from the start, and its par is known. */
  readonly overPar: number | null;
}

export interface Progress {
  /** The number of wins in each band, and of those that cannot be set against par. */
  readonly bands: readonly number[];
  readonly unrated: number;
  /** The latest games, oldest first. */
  readonly latest: readonly Outcome[];
}

export const bandOf = (overPar: number): number => BAND_ENDS.findIndex((end) => overPar <= end);

const outcomeOf = ({ won, par, headStart, moveCount }: SavedGame): Outcome => ({
  won,
  overPar: won && par && !headStart ? moveCount - par : null,
});

/** `games` are newest first. */
export function progressOf(games: readonly SavedGame[], rules: Rules): Progress {
  const key = rulesKey(rules);
  const counted = games.filter((game) => isRecorded(game) && !game.wasReset && rulesKey(game.rules) === key);
  // A game that was taken in two directions is one game, and won if either was.
  const wonIds = new Set(counted.filter(({ won }) => won).map(({ id }) => id));
  const byId = new Map(
    counted.filter(({ id, won }) => won || !wonIds.has(id)).map((game) => [game.id, game]),
  );
  const outcomes = [...byId.values()].map(outcomeOf);
  const bands = BAND_ENDS.map(() => 0);
  for (const { overPar } of outcomes) if (overPar !== null) bands[bandOf(overPar)]++;
  return {
    bands,
    unrated: outcomes.filter(({ won, overPar }) => won && overPar === null).length,
    latest: outcomes.slice(0, LATEST_SHOWN).reverse(),
  };
}

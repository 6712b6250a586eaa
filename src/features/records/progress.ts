// The pictures and averages of Records, worked out from the same saved games as its other figures.
import { isRecorded } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';
import type { Rules } from '../../engine/rules/rules.js';

export const LATEST_SHOWN = 30;

/** The most moves over par in each band. They widen, since a beginner can take twice as many moves as par. */
export const BAND_ENDS = [0, 5, 10, 20, 40, Infinity];

export interface Outcome {
  readonly won: boolean;
  /** Moves over par. Null unless the game was won from the start and its par is known. */
  readonly overPar: number | null;
}

export interface Progress {
  /** The number of wins in each band, and of those that cannot be set against par. */
  readonly bands: readonly number[];
  readonly unrated: number;
  /** The latest games, oldest first. */
  readonly latest: readonly Outcome[];
  /** Averages of the wins without a head start. Null if there is none. */
  readonly averageMoves: number | null;
  readonly averageTimeMs: number | null;
}

export const bandOf = (overPar: number): number => BAND_ENDS.findIndex((end) => overPar <= end);

const outcomeOf = ({ won, par, headStart, moveCount }: SavedGame): Outcome => ({
  won,
  overPar: won && par && !headStart ? moveCount - par : null,
});

const average = (wins: readonly SavedGame[], field: 'moveCount' | 'elapsedMs'): number | null =>
  wins.length ? wins.reduce((sum, win) => sum + win[field], 0) / wins.length : null;

/** `games` are newest first. */
export function progressOf(games: readonly SavedGame[], { variant, cells }: Rules): Progress {
  // A game that was taken in two directions is one game, and won if either was.
  const byId = new Map<string, SavedGame>();
  for (const game of games) {
    const isCounted =
      isRecorded(game) && !game.wasReset && game.rules.variant === variant && game.rules.cells === cells;
    if (isCounted && (game.won || !byId.has(game.id))) byId.set(game.id, game);
  }
  const counted = [...byId.values()];
  const wins = counted.filter(({ won }) => won);
  const bands = BAND_ENDS.map(() => 0);
  let unrated = 0;
  for (const { overPar } of wins.map(outcomeOf)) {
    if (overPar === null) unrated++;
    else bands[bandOf(overPar)]++;
  }
  const whole = wins.filter(({ headStart }) => !headStart);
  return {
    bands,
    unrated,
    latest: counted.slice(0, LATEST_SHOWN).map(outcomeOf).reverse(),
    averageMoves: average(whole, 'moveCount'),
    averageTimeMs: average(whole, 'elapsedMs'),
  };
}

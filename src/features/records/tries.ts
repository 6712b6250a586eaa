// What the picture of puzzles' Records shows.
import { isUnaided } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';
import { puzzleOutcomes } from '../../storage/puzzle-outcome.js';

/** Each number of tries up to this has a row. Then come a row for more, and one for wins with help. */
export const MOST_TRIES = 3;

/** The row of each solved puzzle. `games` are begun, and newest first. */
export const rowsByTries = (games: readonly SavedGame[]): number[] =>
  puzzleOutcomes(games)
    .filter(({ game }) => game.won)
    .map(({ game, tries }) => (isUnaided(game) ? Math.min(tries - 1, MOST_TRIES) : MOST_TRIES + 1));

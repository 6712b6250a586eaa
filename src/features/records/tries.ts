// What the picture of puzzles' Records shows.
import { isUnaided } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';

/** Each number of tries up to this has a row. Then come a row for more, and one for wins with help. */
export const MOST_TRIES = 3;

/** The row of each solved puzzle, with its tries counted as on its result. `games` are begun, and newest first. */
export function rowsByTries(games: readonly SavedGame[]): number[] {
  const tries = new Map<string, Set<string>>();
  const rows = new Map<SavedGame, number>();
  for (const game of [...games].sort((a, b) => a.dealtStamp - b.dealtStamp)) {
    const ids = (tries.get(game.dealKey) ?? new Set<string>()).add(game.id);
    tries.set(game.dealKey, ids);
    rows.set(game, isUnaided(game) ? Math.min(ids.size - 1, MOST_TRIES) : MOST_TRIES + 1);
  }
  return games.filter(({ won }) => won).map((game) => rows.get(game)!);
}

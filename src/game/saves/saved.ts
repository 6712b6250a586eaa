import { isFinished, slotOf } from '../game.js';
import type { Saved, Snapshot } from '../snapshot.js';
import type { Library, SavedGame } from '../library.js';

export const bestWin = (games: readonly SavedGame[]): SavedGame | undefined =>
  games.filter(({ won }) => won).sort((a, b) => a.moveCount - b.moveCount || a.elapsedMs - b.elapsedMs)[0];

/** Reads off the library what the screen shows of it. */
export function readSaved(library: Library, { game, house, today }: Snapshot): Saved {
  const others = game
    ? library.gamesOf(slotOf(game)).filter(({ id }) => id !== game.id || !isFinished(game))
    : [];
  return {
    records: library.records(game?.start.rules ?? house.choice.rules, today),
    settings: library.settings,
    left: library.recent.find(({ id }) => id === game?.previous),
    best: bestWin(others.filter(({ dealNumber }) => dealNumber === game!.dealNumber)),
    isSaving: !library.isFailing,
  };
}

import { type Day, dayAt, startOf } from '../../engine/deals/day.js';
import type { SavedGame } from '../../storage/library.js';

/** Months are counted from January 2000. */
export const firstDayOf = (month: number): Day => dayAt(Date.UTC(2000, month));

export function monthOf(day: Day): number {
  const date = new Date(startOf(day));
  return (date.getUTCFullYear() - 2000) * 12 + date.getUTCMonth();
}

/** How a day can stand, best first. Each is the key of its phrase and the class of its shape. */
export const MARKS = ['dayWon', 'dayWonLate', 'dayBegun'] as const;
type Mark = (typeof MARKS)[number];

const markOfGame = ({ won, onDay, inTime }: SavedGame): Mark =>
  !won ? 'dayBegun' : onDay && inTime ? 'dayWon' : 'dayWonLate';

/** The best that the player has done with the dailies of one day, and in which game. A preview counts for nothing. */
export function bestOfDay(
  day: Day,
  games: readonly SavedGame[],
): { mark: Mark; game: SavedGame } | undefined {
  const played = games.filter((game) => game.day === day && !game.preview);
  for (const mark of MARKS) {
    const game = played.find((each) => markOfGame(each) === mark);
    if (game) return { mark, game };
  }
}

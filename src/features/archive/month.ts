import { type Day, dayAt, startOf } from '../../engine/deals/day.js';
import { dailyKey } from '../../engine/game.js';
import type { SavedGame } from '../../storage/library.js';
import type { Choice } from '../../engine/rules/text/choice.js';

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

/** The best that the player has done with a day's daily. A preview counts for nothing. */
export function markOf(day: Day, choice: Choice, games: readonly SavedGame[]): Mark | undefined {
  const dealKey = dailyKey(day, choice);
  const marks = games
    .filter((game) => game.day === day && game.dealKey === dealKey && !game.preview)
    .map(markOfGame);
  return MARKS.find((mark) => marks.includes(mark));
}

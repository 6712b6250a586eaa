// Which saved game a request means, and what a fresh game keeps of earlier tries at its deal.
import { rulesKey } from '../../rules/rules.js';
import type { Choice } from '../../rules/text/choice.js';
import { type Facts, type Game, isStarted } from '../game.js';
import type { SavedGame } from '../library.js';
import { bestWin } from '../saves/saved.js';
import type { Day } from '../../deals/day.js';

/** A win closes the other lines of its game, the tries that were restarted for it, and its day. */
const isClosed = (game: SavedGame, games: readonly SavedGame[]): boolean =>
  games.some(
    (win) =>
      win.won &&
      win.slot === game.slot &&
      (win.id === game.id || (win.playedStamp > game.playedStamp && (game.restarted || game.day !== null))),
  );

/** The games that wait for the player, newest first. A preview is passed over once its day can count. */
export const openGames = (games: readonly SavedGame[], today: Day): SavedGame[] =>
  games.filter((game) => !game.won && !(game.preview && game.day! <= today) && !isClosed(game, games));

const isTouched = (game: SavedGame): boolean => isStarted(game) || game.paused;

/** Of the games of one deal, the one to open: that last played, else a daily's result, else one only dealt. */
export function gameToResume(games: readonly SavedGame[], today: Day): Game | undefined {
  const open = openGames(games, today);
  const result = bestWin(games.filter(({ day }) => day !== null));
  for (const saved of new Set([...open.filter(isTouched), result, ...open])) {
    const game = saved?.restore();
    if (game) return saved!.won ? game : { ...game, hints: Math.max(...open.map(({ hints }) => hints)) };
  }
}

/** For a page that names no deal. A daily that a page asked for stays on that page, and so does a set puzzle. */
export function latestGame(recent: readonly SavedGame[], today: Day, choice?: Choice): SavedGame | undefined {
  const fitting = openGames(recent, today).filter(
    ({ day, chosen, dealNumber, rules, level }) =>
      (day === null ? dealNumber : chosen) &&
      (!choice || (rulesKey(rules) === rulesKey(choice.rules) && (!choice.level || level === choice.level))),
  );
  return fitting.find(isTouched) ?? fitting.find(({ playedStamp }) => playedStamp);
}

/** Help stays with a deal, and so does having begun it on its day: restarting costs no more than undoing would. */
export const inheritance = (earlier: readonly Facts[]): Pick<Facts, 'hints' | 'onDay' | 'par'> => ({
  hints: Math.max(0, ...earlier.map(({ hints, reviewed }) => hints + Number(reviewed))),
  onDay: earlier.some(({ onDay }) => onDay),
  par: earlier.find(({ par }) => par)?.par ?? null,
});

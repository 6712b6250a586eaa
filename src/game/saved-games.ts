// Questions about a list of saved games, which is always newest first.
import type { Day } from '../engine/deals/day.js';
import { type Facts, type Game, isStarted } from '../engine/game.js';
import type { SavedGame } from '../storage/library.js';
import { rulesKey } from '../engine/rules/rules.js';
import type { Choice } from '../engine/rules/text/choice.js';

/**
 * Whether a win closes a game: it closes its own other branches, earlier restarted tries, and earlier tries at its
 * daily.
 */
const closes = (win: SavedGame, game: SavedGame): boolean =>
  win.dealKey === game.dealKey &&
  (win.id === game.id || (win.playedStamp > game.playedStamp && (game.restarted || game.day !== null)));

/** A preview is passed over once its day can count, and so is a try at a puzzle that was given up for another. */
const isPassedOver = ({ preview, day, winIn, restarted }: SavedGame, today: Day): boolean =>
  (preview && day !== null && day <= today) || (!!winIn && restarted);

/** The unfinished games that can be resumed. */
export function openGames(games: readonly SavedGame[], today: Day): SavedGame[] {
  const wins = games.filter(({ won }) => won);
  return games.filter(
    (game) => !game.won && !isPassedOver(game, today) && !wins.some((win) => closes(win, game)),
  );
}

export const bestWin = (games: readonly SavedGame[]): SavedGame | undefined =>
  games.filter(({ won }) => won).sort((a, b) => a.moveCount - b.moveCount || a.elapsedMs - b.elapsedMs)[0];

const isTouched = (game: SavedGame): boolean => isStarted(game) || game.paused;

/** Whether the two are one game at the same point, as against two branches of it. */
export const isSameBranch = (a: Facts, b: Facts): boolean =>
  a.id === b.id && Object.keys({ ...a.version, ...b.version }).every((id) => a.version[id] === b.version[id]);

/** Which of a deal's games to open: the last one played, else a daily's best win, else one that was only dealt. */
export function gameToResume(games: readonly SavedGame[], today: Day): Game | undefined {
  const open = openGames(games, today);
  const result = bestWin(games.filter(({ day }) => day !== null));
  for (const saved of new Set([...open.filter(isTouched), result, ...open])) {
    const game = saved?.restore();
    if (game) return saved?.won ? game : { ...game, hints: Math.max(...open.map(({ hints }) => hints)) };
  }
}

/** The game to resume on a page that names no deal. Never a `board`, nor a daily that the player did not choose. */
export function latestGame(recent: readonly SavedGame[], today: Day, choice?: Choice): SavedGame | undefined {
  const fitting = openGames(recent, today).filter(
    ({ day, chosen, dealNumber, rules, level }) =>
      (day === null ? dealNumber : chosen) &&
      (!choice || (rulesKey(rules) === rulesKey(choice.rules) && (!choice.level || level === choice.level))),
  );
  return fitting.find(isTouched) ?? fitting.find(({ playedStamp }) => playedStamp);
}

/** Yesterday's daily, of any kind, if winning it today would add that day to the daily streak or keep the win streak. */
export function yesterdaysDaily(recent: readonly SavedGame[], today: Day): SavedGame | undefined {
  const games = recent.filter(({ day }) => day === today - 1);
  const wins = games.filter(({ won }) => won);
  const adding = wins.some(({ onDay }) => onDay) ? [] : games.filter(({ onDay }) => onDay);
  const spared = games.find(
    (game) => game.graceStamp && !wins.some(({ dealKey }) => dealKey === game.dealKey),
  );
  return spared ?? adding.find(isStarted) ?? adding[0];
}

/**
 * What a new try inherits from earlier ones: their hints, par, and having begun on the day. So a restart is like
 * undoing.
 */
export const inheritance = (earlier: readonly Facts[]): Pick<Facts, 'hints' | 'onDay' | 'par'> => ({
  hints: Math.max(0, ...earlier.map(({ hints, reviewed }) => hints + Number(reviewed))),
  onDay: earlier.some(({ onDay }) => onDay),
  par: earlier.find(({ par }) => par)?.par ?? null,
});

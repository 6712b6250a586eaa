// Putting away the game on the table for another.
import { dealKeyOf, type Game, isFinished, isStarted } from '../engine/game.js';
import type { OtherGame } from './chooser.js';
import { has } from './config.js';
import type { DealReason } from './events.js';
import { gameLeft, gamesLeft, streakLost } from './leaving.js';
import { isPagesDeal } from './rules.js';
import { notice } from './state.js';
import { amend, describeDeal, save, saveClock, saveOther, showGame } from './table.js';
import type { State, World } from './transition.js';

/** Saves the game on the table, noting why it is put away. `left` is that game, or the try that it restarted. */
function putAway(state: State, world: World, next: Game, isByPlayer: boolean, left?: Game): State {
  const { game } = state;
  if (!game || game.id === next.id || isFinished(game)) return saveClock(state, world);
  if (left?.id === game.id) return amend(state, world, { leftFor: left.leftFor });
  const isRestart = dealKeyOf(game) === dealKeyOf(next) && (!isStarted(next) || !next.revision);
  const saved = amend(state, world, isStarted(game) && isByPlayer ? { restarted: isRestart } : {});
  return left ? saveOther(saved, left) : saved;
}

/**
 * The id of the game that "Back" leads to from `next`. Two accidental deals in a row must not hide the game that
 * had moves in it. Without New, nothing else leads back to the page's own deal.
 */
function wayBack(state: State, next: Game): string | undefined {
  const { game, previousGame, config } = state;
  if (!game || game.id === next.id) return;
  if (!previousGame || previousGame.id === next.id) return game.id;
  const isOnlyWay =
    !has(config, 'new') &&
    isPagesDeal(state, previousGame.dealKey) &&
    previousGame.dealKey !== dealKeyOf(game);
  return isOnlyWay || (!isStarted(game) && isStarted(previousGame)) ? previousGame.id : game.id;
}

/** Puts away the game on the table and shows another, with the way back to the first or to `other`. */
export function replaceGame(
  state: State,
  world: World,
  next: Game,
  reason: DealReason,
  other?: OtherGame,
): State {
  const isByPlayer = reason !== 'request' && reason !== 'midnight';
  const offered = isByPlayer ? undefined : other;
  const back = wayBack(state, next);
  const left = gameLeft(state, next);
  const isWorthSaving = isByPlayer && !isFinished(next);
  const game = {
    ...next,
    leftFor: undefined,
    previous: offered?.id ?? back ?? next.previous,
    ...(isWorthSaving && { chosen: next.chosen || reason !== 'restart', playedStamp: world.stamp + 1 }),
  };

  const shown = showGame(putAway(state, world, next, isByPlayer, left), world, game, reason);
  // A game that the player chose is saved at once, so that a reload finds it. So is one whose `leftFor` is cleared.
  const saved = isWorthSaving || next.leftFor ? save(shown, game) : shown;
  // A host may open a panel before its first deal is out, and midnight should close none.
  const done = { ...saved, panel: isByPlayer ? undefined : state.panel };

  const count = isStarted(game) ? 0 : streakLost(state, world, gamesLeft(world).concat(left ?? []), game);
  const isRetry = reason === 'restart' && game.winIn;
  if (isRetry || (!offered && !(back && (isByPlayer || count)))) return done;
  const message = offered?.why ?? describeDeal(game);
  const said = notice(
    count ? [message, { key: 'winStreakOnMove', count }] : message,
    message.key === 'yesterdayOpen' ? 'finishYesterday' : 'goBack',
  );
  return { ...done, notice: said, announcement: [...said.messages, ...done.announcement.slice(1)] };
}

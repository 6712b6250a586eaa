// Putting away the game on the table for another.
import { dealKeyOf, type Game, isFinished, isRecorded, isStarted, isUnderWay } from '../engine/game.js';
import type { OtherGame } from './chooser.js';
import { has } from './config.js';
import type { DealReason } from './events.js';
import { isPagesDeal } from './rules.js';
import { notice } from './state.js';
import { amend, describeDeal, save, saveClock, saveOther, showGame } from './table.js';
import type { State, World } from './transition.js';

/** The game that is given up if `next` takes the table, which ends the win streak. */
function gameGivenUp({ game, previousGame }: State, next: Game): Game | undefined {
  const isFresh = !isStarted(next) || !next.revision;
  if (!game || isFinished(game) || !isFresh || dealKeyOf(game) === dealKeyOf(next)) return;
  // Restarting first is no way to leave a game and keep the streak.
  return isStarted(game)
    ? game
    : previousGame?.restarted && previousGame.dealKey === dealKeyOf(game)
      ? previousGame.restore()
      : undefined;
}

/** Saves the game on the table, noting why it is left. */
function leave(state: State, world: World, next: Game, isByPlayer: boolean, givenUp?: Game): State {
  const { game } = state;
  if (!game || game.id === next.id || isFinished(game)) return saveClock(state, world);
  const leftStamp = world.stamp;
  if (givenUp === game) return amend(state, world, { leftStamp });
  const saved = amend(
    state,
    world,
    isUnderWay(game) && isByPlayer ? { restarted: !isStarted(next) || !next.revision } : {},
  );
  return givenUp ? saveOther(saved, { ...givenUp, leftStamp }) : saved;
}

/**
 * The id of the game to come back to from `next`. Two slips in a row must not bury the one that had moves in it.
 * Without New, nothing else leads back to the page's own deal.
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
  const left = wayBack(state, next);
  const givenUp = gameGivenUp(state, next);
  const isWorthSaving = isByPlayer && !isFinished(next);
  const game = {
    ...next,
    previous: offered?.id ?? left ?? next.previous,
    ...(isWorthSaving && { chosen: next.chosen || reason !== 'restart', playedStamp: world.stamp + 1 }),
  };

  const shown = showGame(leave(state, world, next, isByPlayer, givenUp), world, game, reason);
  // One that the player chose is saved at once, so that a reload finds it.
  const saved = isWorthSaving ? save(shown, game) : shown;
  // A host may open a panel before its first deal is out, and midnight should close none.
  const done = { ...saved, panel: isByPlayer ? undefined : state.panel };

  const count = givenUp && isRecorded(givenUp) ? state.records.winStreak : 0;
  const isRetry = reason === 'restart' && game.winIn;
  if (isRetry || (!offered && !(left && (isByPlayer || count)))) return done;
  const message = offered && offered.why !== 'goneOnTo' ? { key: offered.why } : describeDeal(game);
  const said = notice(count ? [message, { key: 'winStreakEnded', count }] : message, 'goBack');
  return { ...done, notice: said, announcement: [...said.messages, ...done.announcement.slice(1)] };
}

// Leaving a begun game, and what that does to the win streak. Leaving only marks the game, so a slip costs nothing:
// the streak ends when the player begins another deal without having come back. storage/streaks.ts does the counting.
import { dealKeyOf, type Game, isFinished, isRecorded, isStarted } from '../engine/game.js';
import type { Snapshot } from './state.js';
import { saveOther } from './table.js';
import type { State, World } from './transition.js';

const isNextDaily = (next: Game, { day }: Game): boolean => day !== null && next.day === day + 1;

/** The begun game that the player leaves if `next` takes the table, marked as left. */
export function gameLeft({ game, previousGame }: Snapshot, next: Game): Game | undefined {
  if (!game || isFinished(game) || dealKeyOf(game) === dealKeyOf(next)) return;
  // A player who restarts and then leaves has still left the earlier try, which ends the streak.
  const isRestarted = previousGame?.restarted && previousGame.dealKey === dealKeyOf(game);
  const left = isStarted(game) ? game : isRestarted && previousGame.restore();
  if (!left || left.afterSolving || !isRecorded(left)) return;
  return { ...left, leftFor: isNextDaily(next, left) ? 'nextDaily' : 'otherDeal' };
}

/** The saved games that are marked as left. */
export const gamesLeft = ({ saved }: World): Game[] =>
  saved.recent.flatMap((game) => (game.leftFor && !game.won && game.restore()) || []);

/** What beginning `next` makes of a game that was left: nothing, a day's grace, or the end of the win streak. */
function endOf(left: Game, next: Game, { today }: Snapshot): 'graceStamp' | 'leftStamp' | undefined {
  if (dealKeyOf(left) === dealKeyOf(next)) return;
  const isForNextDaily = left.leftFor === 'nextDaily' || isNextDaily(next, left);
  return isForNextDaily && today <= (left.day ?? 0) + 1 ? 'graceStamp' : 'leftStamp';
}

/** The length of the win streak that would end with the first move of `next`, or 0. */
export function streakLost(state: Snapshot, { saved }: World, left: readonly Game[], next: Game): number {
  const ending = left.filter((game) => endOf(game, next, state) === 'leftStamp');
  return Math.max(0, ...ending.map(({ start }) => saved.stats(start.rules, state.today).winStreak));
}

/** Settles every game that is marked as left, now that the player begins `next`. */
export function settleGamesLeft(state: State, world: World, left: readonly Game[], next: Game): State {
  return left.reduce((sum, game) => {
    const end = endOf(game, next, state);
    // Just before the stamp of the move itself, since one move can win.
    return saveOther(sum, { ...game, leftFor: undefined, ...(end && { [end]: world.stamp - 1 }) });
  }, state);
}

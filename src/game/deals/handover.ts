// What becomes of one game when another takes the table, so that there is always a way back.
import { choiceOf, type Game, isFinished, isStarted, isUnderWay, slotOf } from '../game.js';
import type { SavedGame } from '../library.js';
import type { Store } from '../store.js';
import { dailySlot } from './finder.js';
import { latestGame, openGames } from './resume.js';

/** Puts away the game on the table, noting why it was left. Returns the id of the one to come back to. */
export function leaveFor(store: Store, next: Game): string | undefined {
  const { game, left } = store.snapshot;
  if (!game || game.id === next.id) return void store.saveClock();
  const isForFresh = !isStarted(next) || !next.revision;
  const isForNewDeal = isForFresh && slotOf(game) !== slotOf(next);
  const leftStamp = store.library.nextStamp();

  if (isUnderWay(game)) {
    store.putAway(isForNewDeal ? { leftStamp } : { restarted: isForFresh });
  } else if (!isFinished(game)) {
    store.putAway({});
    // Restarting first is no way to leave a game and keep the win streak.
    const givenUp = isForNewDeal && left?.restarted && left.slot === slotOf(game) && left.restore();
    if (givenUp) void store.library.save({ ...givenUp, leftStamp, revision: givenUp.revision + 1 });
  }
  // Two slips in a row must not bury the game that had moves in it.
  return !isStarted(game) && left && isStarted(left) && left.id !== next.id ? left.id : game.id;
}

/** A game that the page's request would strand: yesterday's daily, or one that the player had gone on to. */
export function strandedGame(
  { library, today, snapshot }: Store,
  next: Game,
  asToday: boolean,
): SavedGame | undefined {
  if (isUnderWay(snapshot.game)) return;
  if (asToday && !isStarted(next)) {
    const yesterdays = library.gamesOf(dailySlot(today - 1, choiceOf(next)));
    const begun = openGames(yesterdays, today).find((game) => game.onDay && isStarted(game));
    if (begun && !yesterdays.some(({ won }) => won)) return begun;
  }
  const latest = snapshot.game ? undefined : latestGame(library.recent, today);
  if (latest?.chosen && isStarted(latest) && latest.id !== next.id && latest.playedStamp > next.playedStamp)
    return latest;
}

// The line of text below the table, and the buttons in it.
import { isDeadEnd, movesLeft } from '../engine/game.js';
import { actionsIn, type Place } from './features.js';
import { isAvailable } from './gate.js';
import { type ActionName, type Notice, notice, playable, type Snapshot } from './state.js';

const offersIn = (place: Place): ActionName[] => actionsIn(place).map(({ name }) => name);

/** Why the position is lost, if that is known. It stands until the position changes. */
export function lossNotice(snapshot: Snapshot): Notice | undefined {
  const game = playable(snapshot);
  const { lost } = snapshot;
  if (!game) return;
  if (game.winIn) {
    const key = !movesLeft(game) ? 'outOfMoves' : isDeadEnd(game) ? 'deadEnd' : lost && 'lost';
    return key && notice({ key }, 'restart', 'undo', ...offersIn('afterFailedTry'));
  }
  if (lost === 'deal') return notice({ key: 'dealUnwinnable' }, 'newGame');
  if (!isDeadEnd(game))
    return lost && notice({ key: 'lost' }, ...offersIn('wayBack'), ...offersIn('afterLoss'));
  if (!game.moveCount) return notice({ key: 'deadEnd' }, 'newGame');
  const back = lost ? offersIn('wayBack') : (['undo'] as const);
  return notice({ key: 'deadEnd' }, ...back, 'restart', 'newGame', ...offersIn('afterLoss'));
}

/** Whether the notice is stale: its game may have been won in another tab, erased, or overtaken by the date. */
function isOutdated({ notice: said, yesterday, previousGame }: Snapshot): boolean {
  const key = said?.messages[0].key;
  return key === 'yesterdayOpen' ? !yesterday : key === 'otherTryOpen' && (!previousGame || previousGame.won);
}

/** The last action's notice, and whatever stands for as long as it is true. */
export function currentNotice(snapshot: Snapshot): Notice | undefined {
  const notices = [!isOutdated(snapshot) && snapshot.notice, lossNotice(snapshot)].filter((each) => !!each);
  const isNewDailyNews = snapshot.dailyOutdated && !snapshot.isTodayWon;
  if (!notices.length && isNewDailyNews) notices.push(notice({ key: 'newDaily' }, 'daily'));
  if (snapshot.warnedAt !== undefined) notices.push(notice({ key: 'notSaving' }));
  if (!notices.length) return;
  const offers = new Set(notices.flatMap((each) => each.offers ?? []));
  return {
    messages: notices.flatMap((each) => each.messages),
    offers: [...offers].filter((offer) => isAvailable(snapshot, offer)),
  };
}

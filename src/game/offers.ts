// What the player is offered in a given state. Buttons, menu rows, keys and notices all ask here.
import { LAST_DEAL } from '../rules/deal.js';
import { legalMoves } from '../rules/move.js';
import { emptyCells, isWon } from '../rules/position.js';
import { dateOf, type Game, positionOf, slotFor, slotOf } from './game.js';
import { type Action, allows, has } from './house.js';
import { type Notice, notice } from './message.js';
import { playable, type Snapshot, statusOf } from './snapshot.js';

export function isDeadEnd(game: Game): boolean {
  const position = positionOf(game);
  // Asked at every move, and an empty cell settles it without a search.
  return !emptyCells(position).length && !isWon(position) && !legalMoves(position).length;
}

/** Whether the page's own daily, for today, is on the table. */
export const isOnToday = ({ game, house: { choice }, today }: Snapshot): boolean =>
  !!game && slotOf(game) === slotFor(choice.rules, { date: dateOf({ day: today }), level: choice.level });

/** Whether the player has this action at all: if not, it has no button, row or key. */
export function isOffered(snapshot: Snapshot, action: Action): boolean {
  const { house, game, left } = snapshot;
  if (!allows(house, action)) return false;
  // Without New, the only other games are the page's dailies and an earlier try at this deal.
  if (action === 'daily') return !isOnToday(snapshot) && (has(house, 'new') || typeof game?.day === 'number');
  if (action !== 'goBack') return true;
  return (
    !!left && (has(house, 'new') || left.slot === slotOf(game!) || (left.day !== null && game!.day !== null))
  );
}

/** Whether the action would do anything now. */
export function isPossible(snapshot: Snapshot, action: Action): boolean {
  const { game, best, lost } = snapshot;
  const status = statusOf(snapshot);
  const inPlay = playable(snapshot);
  switch (action) {
    case 'undo':
    case 'rewind':
      return !!inPlay?.moveCount;
    case 'redo':
      return !!inPlay?.steps[inPlay.moveCount];
    case 'hint':
    case 'check':
    case 'solution':
    case 'pause':
      return !!inPlay;
    case 'resume':
      return status === 'paused';
    case 'restart':
      return !!game;
    case 'nextDeal':
      return game?.day === null && !!game.dealNumber && game.dealNumber < LAST_DEAL;
    case 'review':
      // The review of a game that can be taken back shows winning lines, which is a hint.
      return (
        status === 'won' ||
        !!snapshot.result ||
        (!!inPlay?.moveCount && has(snapshot.house, 'hint') && (!!lost || isDeadEnd(inPlay)))
      );
    case 'result':
      return status === 'won' || (!!best && best.day !== null);
    case 'share':
      return !!snapshot.result;
    default:
      return true;
  }
}

export const isAvailable = (snapshot: Snapshot, action: Action): boolean =>
  isOffered(snapshot, action) && isPossible(snapshot, action);

/** Why the position is lost, if that is known. It stands until the position changes. */
export function lossNotice(snapshot: Snapshot): Notice | undefined {
  const game = playable(snapshot);
  const { lost } = snapshot;
  if (!game) return;
  if (lost === 'deal') return notice({ key: 'dealUnwinnable' }, 'newGame');
  if (!isDeadEnd(game)) return lost && notice({ key: 'lost' }, 'rewind', 'review');
  if (!game.moveCount) return notice({ key: 'deadEnd' }, 'newGame');
  return notice({ key: 'deadEnd' }, lost ? 'rewind' : 'undo', 'restart', 'newGame', 'review');
}

/** The last action's notice, and whatever stands for as long as it is true. */
export function currentNotice(snapshot: Snapshot): Notice | undefined {
  // Another tab may have won it since.
  const isOutdated = snapshot.notice?.messages[0].key === 'yesterdayOpen' && snapshot.left?.won;
  const notices = [!isOutdated && snapshot.notice, lossNotice(snapshot)].filter((each) => !!each);
  if (!notices.length && snapshot.dailyOutdated) notices.push(notice({ key: 'newDaily' }, 'daily'));
  if (snapshot.warnedAt !== undefined) notices.push(notice({ key: 'notSaving' }));
  if (!notices.length) return;
  const offers = new Set(notices.flatMap((each) => each.offers ?? []));
  return {
    messages: notices.flatMap((each) => each.messages),
    offers: [...offers].filter((offer) => isAvailable(snapshot, offer)),
  };
}

// The line of text below the table, and the buttons in it.
import { isDeadEnd, movesLeft } from '../engine/game.js';
import type { Message } from '../engine/message.js';
import { isAvailable } from './gate.js';
import { playable, type Snapshot } from './state.js';

/** The intents that a notice can have a button for. */
export type Offer =
  'undo' | 'restart' | 'newGame' | 'goBack' | 'rewind' | 'review' | 'solution' | 'daily' | 'reload';

export interface Notice {
  readonly messages: readonly Message[];
  readonly offers?: readonly Offer[];
  /** It refuses a value of the host's, and goes when that is mended. */
  readonly isAboutInput?: boolean;
}

export const notice = (said: Message | readonly Message[], ...offers: Offer[]): Notice => ({
  messages: [said].flat(),
  offers,
});

/** Why the position is lost, if that is known. It stands until the position changes. */
export function lossNotice(snapshot: Snapshot): Notice | undefined {
  const game = playable(snapshot);
  const { lost } = snapshot;
  if (!game) return;
  if (game.winIn) {
    const key = !movesLeft(game) ? 'outOfMoves' : isDeadEnd(game) ? 'deadEnd' : lost && 'lost';
    return key && notice({ key }, 'restart', 'undo', 'solution');
  }
  if (lost === 'deal') return notice({ key: 'dealUnwinnable' }, 'newGame');
  if (!isDeadEnd(game)) return lost && notice({ key: 'lost' }, 'rewind', 'review');
  if (!game.moveCount) return notice({ key: 'deadEnd' }, 'newGame');
  return notice({ key: 'deadEnd' }, lost ? 'rewind' : 'undo', 'restart', 'newGame', 'review');
}

/** The game that a notice tells of may since have been won in another tab, erased, or overtaken by the date. */
function isOutdated({ notice: said, yesterday, previousGame }: Snapshot): boolean {
  const key = said?.messages[0].key;
  return key === 'yesterdayOpen' ? !yesterday : key === 'otherTryOpen' && (!previousGame || previousGame.won);
}

/** The last action's notice, and whatever stands for as long as it is true. */
export function currentNotice(snapshot: Snapshot): Notice | undefined {
  const notices = [!isOutdated(snapshot) && snapshot.notice, lossNotice(snapshot)].filter((each) => !!each);
  if (!notices.length && snapshot.dailyOutdated) notices.push(notice({ key: 'newDaily' }, 'daily'));
  if (snapshot.warnedAt !== undefined) notices.push(notice({ key: 'notSaving' }));
  if (!notices.length) return;
  const offers = new Set(notices.flatMap((each) => each.offers ?? []));
  return {
    messages: notices.flatMap((each) => each.messages),
    offers: [...offers].filter((offer) => isAvailable(snapshot, offer)),
  };
}

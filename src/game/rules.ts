// The gate's rules for the game's own intents, and the questions that features' rules share with them.
import { dailyKey, dealKeyOf, type Game } from '../engine/game.js';
import { isBadInput } from '../engine/message.js';
import type { SavedGame } from '../storage/library.js';
import { dealKeyToRead } from './chooser.js';
import type { Permission } from './config.js';
import type { Rules } from './features.js';
import { lastNumberOf } from './request.js';
import { playable, type Snapshot, statusOf } from './state.js';

export const hasMoves = (snapshot: Snapshot): unknown => playable(snapshot)?.moveCount;
const isOnDaily = ({ game }: Snapshot): boolean => typeof game?.day === 'number';

const todaysKey = ({ today, config }: Snapshot): string => dailyKey(today, config.choice);

export const isDealOnTable = ({ game }: Snapshot, dealKey: string): boolean =>
  !!game && dealKeyOf(game) === dealKey;

/** Whether the page's attributes name this deal. */
export function isPagesDeal({ pageRequest, today, config }: Snapshot, dealKey?: string): boolean {
  const request = pageRequest?.request;
  return !!dealKey && !!request && !isBadInput(request) && dealKeyToRead(request, today, config) === dealKey;
}

/**
 * The permissions needed to deal a game's cards again. An old daily can be finished without the archive, but not
 * begun again, unless it is the page's own, or is on the table and is a puzzle or can still keep the streak.
 */
export function needsToPlayAgain(snapshot: Snapshot, game: Game | SavedGame): (Permission | false)[] {
  const { today, config } = snapshot;
  const { day, onDay, winIn } = game;
  const isOnTable = isDealOnTable(snapshot, 'dealKey' in game ? game.dealKey : dealKeyOf(game));
  const isLive = isOnTable && (!!winIn || (onDay && day === today - 1));
  return [day !== null && day < today && day !== config.day && !isLive && 'archive', 'restart'];
}

/** A search that the player began can be called off, if there is a game to go back to. */
export const canCancelDeal = ({ dealing, game }: Snapshot): boolean =>
  !!game && dealing.stage === 'searching' && ['new', 'switch'].includes(dealing.pending.reason);

/** Without New, the only other games are the page's own, its dailies, and another try at this deal. */
function needsNewToGoBack(snapshot: Snapshot, { dealKey, day }: SavedGame): boolean {
  const isAmongDailies = day !== null && isOnDaily(snapshot);
  return !isDealOnTable(snapshot, dealKey) && !isPagesDeal(snapshot, dealKey) && !isAmongDailies;
}

export const CORE_RULES: Rules = {
  undo: { needs: ['undo'], possible: hasMoves },
  redo: {
    needs: ['undo'],
    possible(snapshot) {
      const game = playable(snapshot);
      return game?.steps[game.moveCount];
    },
  },
  pause: { possible: playable },
  resume: { possible: (snapshot) => statusOf(snapshot) === 'paused' },

  restart: {
    needs: (snapshot) => (snapshot.game ? needsToPlayAgain(snapshot, snapshot.game) : ['restart']),
    possible: ({ game }) => game,
  },
  playAgain: { needs: (snapshot, { saved }) => needsToPlayAgain(snapshot, saved) },
  newGame: { needs: ['new'] },
  nextDeal: {
    needs: ['new'],
    possible: ({ game, kind }) =>
      game?.day === null && game.dealNumber && game.dealNumber < lastNumberOf(kind),
  },
  cancel: { possible: canCancelDeal },
  daily: {
    needs: (snapshot) => [!isOnDaily(snapshot) && !isPagesDeal(snapshot, todaysKey(snapshot)) && 'new'],
    applies: (snapshot) => !isDealOnTable(snapshot, todaysKey(snapshot)),
  },
  goBack: {
    needs: (snapshot) => [
      !!snapshot.previousGame && needsNewToGoBack(snapshot, snapshot.previousGame) && 'new',
    ],
    // From the next try at a puzzle, the one that was given up is not worth going back to.
    applies(snapshot) {
      const { previousGame: previous } = snapshot;
      return previous && !(previous.winIn && previous.restarted && isDealOnTable(snapshot, previous.dealKey));
    },
  },
  finishYesterday: {
    needs: (snapshot) => [!isOnDaily(snapshot) && 'new'],
    applies: (snapshot) => snapshot.yesterday && !isDealOnTable(snapshot, snapshot.yesterday.dealKey),
  },
  // The warning that a game is lost is a hint, so turning it on needs `hint` in every panel.
  changeSettings: { needs: (_, { change }) => [!!change.checkEveryMove && 'hint'] },
};

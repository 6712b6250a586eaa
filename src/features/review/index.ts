import { isDeadEnd, isFinished } from '../../engine/game.js';
import type { Permission } from '../../game/config.js';
import { hasMoves } from '../../game/rules.js';
import { playable, type Snapshot, statusOf } from '../../game/state.js';
import type { SavedGame } from '../../storage/library.js';
import { type Feature, lazyPart } from '../../game/features.js';

const isWin = (snapshot: Snapshot): boolean => !!snapshot.result || statusOf(snapshot) === 'won';

/** The review of a game that can still be played tells where a win lies, which is a hint. */
const needsToReview = (isWon: boolean): (Permission | false)[] => ['review', !isWon && 'hint'];

/** What each move of a game cost, and a second try from any of them. */
export const review: Feature = {
  actions: {
    review: {
      needs: (snapshot) =>
        needsToReview(snapshot.study?.kind === 'review' ? isFinished(snapshot.study.game) : isWin(snapshot)),
      applies(snapshot) {
        const game = playable(snapshot);
        return snapshot.result ?? (!game || snapshot.lost || isDeadEnd(game));
      },
      possible: (snapshot) => snapshot.kind === 'game' && (isWin(snapshot) || hasMoves(snapshot)),
      opens: 'study',
      places: { thisGame: 3, resultCard: 1, afterLoss: 1 },
      icon: 'M4 4v16h16M8 15l4-5 3 3 5-6',
    },
    reviewSaved: {
      needs: (_, { saved }: { saved: SavedGame }) => needsToReview(saved.won),
      applies: (_, { saved }: { saved: SavedGame }) => saved.moveCount && !saved.winIn,
      places: { savedGame: 1 },
      label: 'review',
    },
  },
  module: lazyPart(() => import('./module.js')),
};

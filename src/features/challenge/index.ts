import { isStarted } from '../../engine/game.js';
import { type Feature, lazyPart } from '../../game/features.js';
import { challengeOf } from './challenge.js';

/** Links that carry a win, for a friend to beat. */
export const challenge: Feature = {
  opensLinks: true,
  isRare: true,
  actions: {
    compare: {
      needs: ['review'],
      possible: (snapshot) => snapshot.result && challengeOf(snapshot),
      opens: 'study',
    },
  },
  // Sharing cannot wait for code, since a share sheet opens only within a gesture.
  isWanted: ({ config, game }) => config.links && game && isStarted(game),
  module: lazyPart(() => import('./module.js')),
};

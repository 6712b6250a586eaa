import { type Feature, lazyPart } from '../../game/features.js';

const labels = { games: 'My games' };

/** My games: every begun game, to resume, play again or delete. */
export const games: Feature = {
  labels,
  actions: {
    games: { needs: ['new'], opens: 'dialog', places: { otherGames: 3 }, icon: 'M4 8h11v13H4zm4-4h11v13' },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    gamesLabels: typeof labels;
  }
}

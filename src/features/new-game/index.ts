import { ICONS } from '../../ui/icons.js';
import { type Feature, lazyPart } from '../../game/features.js';

const labels = { new: 'New game' };

/** The choice of rules, level and deal. */
export const newGame: Feature = {
  labels,
  actions: {
    new: { needs: ['new'], opens: 'dialog', places: { otherGames: 1, moreDeals: 1 }, icon: ICONS.newGame },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    newGameLabels: typeof labels;
  }
}

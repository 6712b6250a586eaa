import { ICONS } from '../../ui/icons.js';
import { type Feature, lazyPart } from '../../game/features.js';

const labels = { archive: 'Past dailies' };

/** The calendar of past dailies. */
export const archive: Feature = {
  labels,
  actions: {
    archive: {
      needs: ['archive'],
      opens: 'dialog',
      places: { otherGames: 2, moreDailies: 1 },
      icon: ICONS.daily,
    },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    archiveLabels: typeof labels;
  }
}

import { type Feature, lazyPart } from '../../game/features.js';

const labels = { records: 'Records' };

/** The statistics, as pictures and figures. */
export const records: Feature = {
  labels,
  permissions: ['records'],
  actions: {
    records: {
      needs: ['records'],
      opens: 'dialog',
      places: { otherGames: 4 },
      icon: 'M6 20v-7m6 7V4m6 16V9',
    },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    recordsLabels: typeof labels;
  }
}

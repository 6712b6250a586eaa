import { type Feature, lazyPart } from '../../game/features.js';

const labels = { settings: 'Settings' };

/** The player's theme and switches. */
export const settings: Feature = {
  labels,
  actions: {
    settings: {
      needs: ['settings'],
      opens: 'dialog',
      places: { lastRow: 1 },
      icon: 'M4 8h16M4 16h16M9 5v6m6 2v6',
    },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    settingsLabels: typeof labels;
  }
}

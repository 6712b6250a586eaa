import { type Feature, lazyPart } from '../../game/features.js';

const labels = { help: 'How to play' };

/** How to play. */
export const help: Feature = {
  labels,
  actions: {
    help: {
      opens: 'dialog',
      places: { lastRow: 2, scoreboard: 1 },
      icon: 'M8 8a4 4 0 1 1 6 3.5Q12 12 12 15m0 4v.1',
    },
  },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    helpLabels: typeof labels;
  }
}

import { statusOf } from '../../game/state.js';
import { type Feature, lazyPart } from '../../game/features.js';

const labels = { result: 'Result' };

/** The card that shows a win, its celebration, and sharing it. */
export const result: Feature = {
  labels,
  permissions: ['share'],
  actions: {
    result: {
      applies: ({ result }) => !result,
      possible: (snapshot) => statusOf(snapshot) === 'won' || typeof snapshot.best?.day === 'number',
      places: { thisGame: 4, bestWin: 1 },
      icon: 'M7 4h10v6a5 5 0 0 1-10 0zm5 11v5m-4 0h8M7 6H4v2l3 3m10-5h3v2l-3 3',
    },
    copyThis: { opens: 'dialog' },
  },
  isOnShow: ({ result }) => result,
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    resultLabels: typeof labels;
  }
}

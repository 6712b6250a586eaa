import { type Feature, lazyPart } from '../../game/features.js';

const labels = { learn: 'Learn by playing' };

/** Lessons, each on a small table of its own. */
export const learn: Feature = {
  labels,
  permissions: ['learn'],
  actions: { learn: { needs: ['learn'], opens: 'screen', places: { firstVisit: 1 } } },
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    learnLabels: typeof labels;
  }
}

import { type Feature, lazyPart } from '../../game/features.js';

/** Saving the games to a file, and loading them from one. */
export const backup: Feature = {
  isWanted: ({ panel }) => panel === 'records' || panel === 'games',
  module: lazyPart(() => import('./module.js')),
};

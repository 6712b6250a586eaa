import { type Feature, lazyPart } from '../../game/features.js';

/** On the solver's page: a position from a screenshot of any app. */
export const screenshot: Feature = {
  isOnSolverPage: true,
  isRare: true,
  module: lazyPart(() => import('./module.js')),
};

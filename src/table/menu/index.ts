import { type Feature, lazyPart } from '../../game/features.js';

/**
 * The More menu, with the rows that features add. It loads late like a feature, but the game cannot do without it.
 */
export const menu: Feature = {
  actions: { menu: { opens: 'dialog' } },
  module: lazyPart(() => import('./module.js')),
};

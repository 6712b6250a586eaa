import { type Feature, lazyPart } from '../../game/features.js';

/** More: the rows that features add. It loads late as they do, but the game cannot do without it. */
export const menu: Feature = {
  actions: { menu: { opens: 'dialog' } },
  module: lazyPart(() => import('./module.js')),
};

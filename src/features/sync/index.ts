import { type Feature, lazyPart } from '../../game/features.js';

/** `sync-url`, which keeps a signed-in reader's games on the host's server. */
export const sync: Feature = {
  isWanted: ({ config }) => config.account,
  isRare: true,
  onMissing: ({ page }) => page.fire('sync', { error: page.say([{ key: 'notLoaded' }]) }),
  module: lazyPart(() => import('./module.js')),
};

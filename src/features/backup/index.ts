import { type Feature, lazyPart } from '../../game/features.js';
import { bulk } from '../../storage/stored-library.js';
import { mayBeMovingIn } from './installed.js';

/** Saving the games to a file or a transfer code, and loading them from one. */
export const backup: Feature = {
  actions: { paste: { needs: ['records'], opens: 'dialog' } },
  isWanted: (snapshot) =>
    snapshot.panel === 'records' || snapshot.panel === 'games' || snapshot.result || mayBeMovingIn(snapshot),
  // The export code loads too, so that a Save button on show works even if the site has since been redeployed.
  module: lazyPart(async () => (await Promise.all([import('./module.js'), bulk.load()]))[0]),
};

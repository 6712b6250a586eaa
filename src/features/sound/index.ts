import { type Feature, lazyPart } from '../../game/features.js';

/** Soft notes for moves and wins, for a player who turns them on. */
export const sound: Feature = {
  // Loaded with Settings, since audio can only be started within the press that turns it on.
  isWanted: ({ settings, panel }) => settings.sound || panel === 'settings',
  module: lazyPart(() => import('./module.js')),
};

import { type Feature, lazyPart } from '../../game/features.js';
import { canFillWithPopover, isFullScreen } from './state.js';

const labels = { fullScreen: 'Full screen' };

/** The table alone on the screen. */
export const fullScreen: Feature = {
  labels,
  permissions: ['fullscreen'],
  actions: {
    fullScreen: {
      needs: ['fullscreen'],
      applies: (snapshot) =>
        !isFullScreen.get(snapshot) &&
        (globalThis.document?.fullscreenEnabled || canFillWithPopover(globalThis.window)),
      places: { lastRow: 3 },
      icon: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    },
    leaveFullScreen: {
      applies: (snapshot) => isFullScreen.get(snapshot),
      places: { lastRow: 3, scoreboard: 2 },
      icon: 'M4 9h5V4m6 0v5h5m0 6h-5v5m-6 0v-5H4',
    },
  },
  // A browser gives the screen only within the press that asks for it, so the code must be there by then.
  isWanted: ({ panel }) => panel === 'menu',
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    fullScreenLabels: typeof labels;
  }
}

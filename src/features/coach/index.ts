import { isStarted } from '../../engine/game.js';
import { hasMoves } from '../../game/rules.js';
import { playable } from '../../game/state.js';
import { directional } from '../../ui/icons.js';
import { type Feature, lazyPart } from '../../game/features.js';

const labels = {
  check: 'Can I still win?',
  solution: 'Show solution',
  rewind: 'Rewind to where I could win',
};

/** Hints, the solution, warnings of a lost game, and par. */
export const coach: Feature = {
  labels,
  actions: {
    hint: {
      needs: ['hint'],
      possible: playable,
      places: { toolbar: 1 },
      icon: 'M10 21h4m-5-4v-2a6.5 6.5 0 1 1 6 0v2z',
    },
    check: {
      needs: ['hint'],
      // Not in a puzzle, where a yes would give away the one right move.
      applies: ({ kind }) => kind === 'game',
      possible: playable,
      places: { thisGame: 1 },
      icon: 'm5 13 4 4L19 7',
    },
    solution: {
      needs: ['hint'],
      possible: playable,
      opens: 'study',
      places: { thisGame: 2, afterFailedTry: 1 },
      icon: directional('M9 7h11M9 12h11M9 17h11M4 7h.1M4 12h.1M4 17h.1'),
    },
    rewind: { needs: ['hint', 'undo'], possible: hasMoves, places: { wayBack: 1 } },
  },
  isWanted: ({ game }) => game && (isStarted(game) || (game.day !== null && !game.winIn)),
  module: lazyPart(() => import('./module.js')),
};

declare module '../../engine/message.js' {
  interface Phrasebook {
    coachLabels: typeof labels;
  }
}

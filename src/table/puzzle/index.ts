import { type Feature, lazyPart } from '../../game/features.js';
import type { Snapshot } from '../../game/state.js';
import { installed } from '../../ui/features.js';

const module = lazyPart(() => import('./module.js'));

/** A puzzle is a mode of the game. The pieces of the screen that differ for it load late, as a feature does. */
export const puzzle: Feature = { isOnShow: ({ kind }) => kind === 'puzzle', isRare: true, module };

/** The puzzle's pieces of the screen, on a page of puzzles, once they have loaded. */
export const puzzleFeature = ({ kind }: Snapshot): typeof module.value =>
  kind === 'puzzle' ? installed(module) : undefined;

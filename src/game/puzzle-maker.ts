import { Lazy } from '../engine/lazy.js';

/** Only a page of puzzles fetches the code that makes them. */
export const puzzleMaker = new Lazy(() => import('../engine/puzzles/choose.js'));

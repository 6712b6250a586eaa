import { lazyPart } from '../../game/features.js';

/** All of `<freecell-solver>` but the element. A page with only a game never fetches it. */
export const solverPage = lazyPart(() => import('./index.js'));

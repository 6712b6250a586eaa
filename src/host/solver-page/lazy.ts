import { lazyPart } from '../../game/features.js';
import { solver } from '../ports.js';

/** All of `<freecell-solver>` but the element, which is of no use without the solver. A page with only a game never fetches it. */
export const solverPage = lazyPart(async () => {
  const [page] = await Promise.all([import('./index.js'), solver.load()]);
  return page;
});

// For the solver's page, whose address follows what is on it. It runs before the solver's own script.
import type { FreecellSolver } from '../elements/freecell-solver.js';
import { view } from '../solver-page/view-key.js';
import { find, queryOf, readAddress, writeAddress } from './page.js';

const solver = find<FreecellSolver>('freecell-solver');
const gameLink = find<HTMLAnchorElement>('#game-link');
const asked = readAddress();
const theme = asked.get('theme');

const entered = () => ({
  deal: solver.dealNumber || null,
  board: solver.board,
  variant: solver.variant,
  cells: solver.cells,
});

function keepAddress(): void {
  gameLink.search = solver.dealNumber ? queryOf(entered()) : '';
  // While the solver works, the step that was asked for has yet to be reached.
  if (solver.status === 'solving') return;
  writeAddress(
    queryOf({ ...entered(), replay: solver.replay, step: solver.step || null, view: solver[view], theme }),
  );
}

// As an attribute, so that the very first frame has the theme.
if (theme) solver.setAttribute('theme', theme);
find<HTMLAnchorElement>('#solver-link').search = queryOf({ theme });

void customElements.whenDefined('freecell-solver').then(() => {
  solver.dealNumber = asked.get('deal');
  for (const name of ['board', 'variant', 'cells', 'replay', 'step'])
    Object.assign(solver, { [name]: asked.get(name) });
  solver[view] = asked.get('view');

  solver.addEventListener('solve', () => queueMicrotask(keepAddress));
  solver.addEventListener('step', keepAddress);
  // The properties follow what the visitor enters, and every entry comes by one of these.
  for (const type of ['input', 'click', 'pointerup', 'keydown']) {
    solver.addEventListener(type, () => setTimeout(keepAddress), { capture: true });
  }
});

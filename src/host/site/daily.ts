// For the game's page and the puzzle's. It runs before the game's own script, so the first deal is the right one.
import type { FreecellGame } from '../elements/freecell-game.js';
import { find, queryOf } from './page.js';

const DAY_MS = 86_400_000;

const game = find<FreecellGame>('freecell-game');
const solverLink = find<HTMLAnchorElement>('#solver-link');

function dealWhatIsAsked(asked: URLSearchParams): void {
  for (const [name, value] of asked) {
    if (['variant', 'cells', 'level'].includes(name)) game.setAttribute(name, value);
  }
  const [deal, date] = [asked.get('deal'), asked.get('date')];
  if (deal !== null) {
    game.removeAttribute('daily');
    game.setAttribute('deal-number', deal);
  } else if (date !== null) {
    // A future date is ignored. Text that is not a date goes to the game, which reports it.
    const isToCome = Date.parse(date) + DAY_MS > Date.now();
    if (!isToCome) game.setAttribute('date', date);
  }
}

/** What the link to the solver carries: the current board in mid-game, and otherwise the deal. */
function cardsForSolver(): Parameters<typeof queryOf>[0] {
  const { dealNumber, board, moveCount, status, variant, cells } = game.state;
  if (!board || game.puzzle) return {};
  return {
    ...(dealNumber && (!moveCount || status === 'won') ? { deal: dealNumber } : { board }),
    variant: variant === 'freecell' ? null : variant,
    cells: cells === 4 || variant === 'eight-off' ? null : cells,
  };
}

/** The solver touches no storage, so the player's theme reaches it through the link. */
function linkToSolver(table: HTMLElement): void {
  const { theme } = table.dataset;
  solverLink.search = queryOf({ ...cardsForSolver(), theme: theme === 'auto' ? null : theme });
}

async function keepSolverLink(): Promise<void> {
  await customElements.whenDefined('freecell-game');
  await game.updateComplete;
  const table = game.renderRoot.querySelector<HTMLElement>('[part~=table]');
  if (!table) return;
  new MutationObserver(() => linkToSolver(table)).observe(table, { attributeFilter: ['data-theme'] });
  game.addEventListener('statechange', () => linkToSolver(table));
  linkToSolver(table);
}

/** The result leads to the day's other game, which is not "next" once the player has won it. */
async function nameNextLink(): Promise<void> {
  const other = game.puzzle ? 'game' : 'puzzle';
  // Without this code, as when the network has gone, the link still leads to the right page.
  const code = await import('./won-today.js').catch(() => undefined);
  const isWon = await code?.isWonToday(other);
  find('[slot=result]').textContent = isWon ? `Your result in today’s ${other}` : `Next: today’s ${other}`;
}

dealWhatIsAsked(new URLSearchParams(location.search));
void keepSolverLink();
for (const type of ['deal', 'win']) game.addEventListener(type, () => void nameNextLink());

// For the game's page and the puzzle's. It runs before the game's own script, so the first deal is the right one.
const game = document.querySelector('freecell-game');
const show = (id, text) => (document.getElementById(id).textContent = text);

const asked = new URLSearchParams(location.search);
for (const name of ['variant', 'cells', 'level'])
  if (asked.has(name)) game.setAttribute(name, asked.get(name));
if (asked.has('deal')) {
  game.removeAttribute('daily');
  game.setAttribute('deal-number', asked.get('deal'));
} else if (asked.has('date')) {
  // Days to come stay shut. What is no date at all goes to the game, which says so.
  const isPast = !(Date.parse(asked.get('date')) + 86_400_000 > Date.now());
  if (isPast) game.setAttribute('date', asked.get('date'));
}

/** A player who is stuck wants a way on from where they are. */
function linkToSolver({ dealNumber, board, moveCount, status, variant, cells }) {
  const query = new URLSearchParams(
    dealNumber && (!moveCount || status === 'won') ? { deal: dealNumber } : { board },
  );
  if (variant !== 'freecell') query.set('variant', variant);
  if (cells !== 4 && variant !== 'eight-off') query.set('cells', cells);
  document.querySelector('#solver-link').search = query;
}

game.addEventListener('statechange', () => {
  const { state, stats } = game;
  const days = stats.dailyStreak;
  show(
    'streak',
    days ? `Your streak: ${days} ${days === 1 ? 'day' : 'days'}.` : 'Win today to begin a streak.',
  );
  if (state.board && !game.puzzle) linkToSolver(state);
});
game.addEventListener('move', ({ detail }) => {
  show('progress', `Move ${detail.moveCount}: ${detail.cards.join(' ')} to ${detail.to}.`);
});
game.addEventListener('win', ({ detail }) => {
  show('progress', `Won in ${detail.moveCount} moves. Wins on this device: ${game.stats.won}.`);
});

// Makes the game the paper's own: its days, its words and its buttons.
import '../../dist/freecell-game.js';
import { takeEntries } from './entry.js';
import { dayName, PICKS, TIME_ZONE } from './rules.js';

const game = document.querySelector('freecell-game');
const byId = (id) => document.getElementById(id);

game.timeZone = TIME_ZONE;
game.schedule = [...PICKS].map(([date, number]) => `${date}:${number}`).join(' ');

customElements.get('freecell-game').addPhrases('en', {
  youWon: 'All home!',
  restart: 'Start over',
  playAgain: 'Try for fewer moves',
  playDaily: 'Play today’s deal',
  share: 'Challenge a friend',
  shareDaily: 'The Patience Prize, {date}',
  newDaily: 'A new edition is out.',
  nextDaily: 'Next edition in {hours} h {minutes} min',
});

byId('rules').onclick = () => game.openPanel('help');
byId('settings').onclick = () => game.openPanel('settings');
byId('restart').onclick = () => game.restart();
byId('undo').onclick = () => game.undo();
byId('redo').onclick = () => game.redo();

// A button with `disabled` would drop the keyboard's focus when the last move is taken back.
function showTools() {
  const { status, canUndo, canRedo } = game.state;
  document.body.dataset.status = status;
  byId('undo').ariaDisabled = !canUndo;
  byId('redo').ariaDisabled = !canRedo;
}
showTools();
game.addEventListener('statechange', showTools);

game.addEventListener('deal', ({ detail: { date, dealNumber } }) => {
  const day = dayName(date);
  byId('edition').textContent = PICKS.get(date) === dealNumber ? `Editor’s pick · ${day}` : day;
});

game.addEventListener('share', ({ detail }) => {
  detail.text = `Can you beat me in The Saltmarsh Lantern?\n${detail.text}`;
});

takeEntries(game);

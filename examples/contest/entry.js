// The leaderboard, and the coupon that enters a win for it. A win waits there through a reload or midnight.
import { forgetWin, keepWin, waitingWin } from './reader.js';
import { dayName, isOpen, LONGEST_NAME } from './rules.js';

const form = document.querySelector('#entry');
const verdict = document.querySelector('#verdict');

/** The win that the coupon is for. */
let offered;

async function ask(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!answer) throw new Error('The puzzle desk cannot be reached.');
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Names come from other readers, so they are only ever set as text. */
const element = (tag, textContent, className = '') =>
  Object.assign(document.createElement(tag), { textContent, className });

function rowOf({ name, moveCount }) {
  const row = document.createElement('li');
  row.append(element('bdi', name), element('span', `${moveCount} moves`));
  return row;
}

async function showLeaders(game) {
  const { date } = game.state;
  const rows = await ask(`entries?date=${date}`).then(
    (leaders) => (leaders.length ? leaders.map(rowOf) : [element('li', 'No entries yet.', 'note')]),
    (error) => [element('li', error.message, 'note')],
  );
  if (date !== game.state.date) return;
  for (const list of document.querySelectorAll('.leaders')) {
    list.replaceChildren(...rows.map((row) => row.cloneNode(true)));
  }
}

function offer(win) {
  offered = win;
  form.hidden = !win;
  if (!win) return;
  form.querySelector('#win').textContent = `Your win of ${dayName(win.date)}, in ${win.moves.length} moves`;
}

async function enter(game) {
  const win = offered;
  const body = JSON.stringify({ ...win, name: form.elements.name.value });
  try {
    const { name, place, moveCount, isEarlier } = await ask('entries', { method: 'POST', body });
    verdict.textContent = isEarlier
      ? `Each reader has one place. Yours is number ${place}, as ${name}, with ${moveCount} moves.`
      : `Checked: you are number ${place} for ${dayName(win.date)}, with ${moveCount} moves.`;
    forgetWin(win);
    offer(waitingWin());
    verdict.focus();
    await showLeaders(game);
  } catch (error) {
    verdict.textContent = error.message;
  }
}

export function takeEntries(game) {
  form.elements.name.maxLength = LONGEST_NAME;
  // A second click while the first is on its way sends nothing.
  let entering;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    entering ??= enter(game).finally(() => (entering = undefined));
  });
  game.addEventListener('win', ({ detail }) => keepWin(detail));
  // Not on `win` alone: a reader who comes back to a won deal gets no second `win`, and may still enter.
  for (const type of ['deal', 'win']) {
    game.addEventListener(type, () => {
      const { status, date, moves } = game.state;
      offer(waitingWin() ?? (status === 'won' && isOpen(date) && { date, moves }));
      verdict.textContent = isOpen(date) ? '' : 'Entries for this day have closed.';
      showLeaders(game);
    });
  }
}

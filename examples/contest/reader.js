// What this browser remembers of its reader. If storage is blocked, it lasts until the page is closed.
import { isOpen } from './rules.js';

const KEY = 'patience-prize-reader';

function load() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null;
  }
}

/** `wins` holds, for each date, the moves of the shortest win that has not been entered. */
let reader = { wins: {}, ...load() };

function changeWins(change) {
  // Read again, since another tab may have written.
  reader = { ...reader, ...load() };
  change(reader.wins);
  try {
    localStorage.setItem(KEY, JSON.stringify(reader));
  } catch {
    // Kept in memory.
  }
}

export const keepWin = ({ date, moves }) =>
  changeWins((wins) => {
    if (!wins[date] || moves.length < wins[date].length) wins[date] = moves;
  });

export const forgetWin = ({ date }) => changeWins((wins) => delete wins[date]);

/** The latest win that has not been entered and still can be. */
export function waitingWin() {
  const date = Object.keys(reader.wins).filter(isOpen).sort().at(-1);
  return date && { date, moves: reader.wins[date] };
}

// Reads the lessons and Find a better move.
import { find, textOf } from './screen.js';

const textIn = (selector) => (game) => textOf(find(game, `freecell-practice ${selector}`));

export const title = textIn('h3');
export const task = textIn('.task');
export const remark = textIn('[part~=message]');
export const spoken = textIn('[role=status]');

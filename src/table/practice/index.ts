// A table on which to try moves that belong to no game, for a feature's `uses`.
import { practiceStyles } from './practice.css.js';
import { Practice } from './practice.js';

export { phrases } from './phrases.js';
export const styles = [practiceStyles];
export const elements = { 'freecell-practice': Practice };

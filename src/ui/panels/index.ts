// What the features have in common and the first board has no need of, for a feature's `uses`.
import { Dialog } from '../dialog.js';
import { dialogStyles } from './dialog.css.js';
import { fieldStyles } from './fields.css.js';
import { panelStyles } from './panels.css.js';

export { phrases } from './phrases.js';
export const styles = [fieldStyles, dialogStyles, panelStyles];
export const elements = { 'freecell-modal': Dialog };

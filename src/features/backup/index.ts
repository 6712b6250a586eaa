import { html, type TemplateResult } from 'lit';
import { panelStyles } from '../../ui/panels.css.js';
import { backupStyles } from './backup.css.js';
import { Files } from './files.js';

export { notKeptWarning } from './not-kept.js';
export { phrases } from './phrases.js';
export const styles = [panelStyles, backupStyles];
export const elements = { 'freecell-files': Files };
export const view = (): TemplateResult => html`<freecell-files></freecell-files>`;

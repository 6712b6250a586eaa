import { html, type TemplateResult } from 'lit';
import * as panels from '../../ui/panels/index.js';
import { backupStyles } from './backup.css.js';
import { Files } from './files.js';

export { downloadJson, persistStorage } from './download.js';
export { notKeptWarning } from './not-kept.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [backupStyles];
export const elements = { 'freecell-files': Files };
export const view = (): TemplateResult => html`<freecell-files></freecell-files>`;

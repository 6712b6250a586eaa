import { html, type TemplateResult } from 'lit';
import * as panels from '../../ui/panels/index.js';
import { backupStyles } from './backup.css.js';
import { Files } from './files.js';

export { intents } from './intents.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [backupStyles];
export const elements = { 'freecell-files': Files };
export const additions = { savedGames: (): TemplateResult => html`<freecell-files></freecell-files>` };

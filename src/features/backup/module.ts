import { html, type TemplateResult } from 'lit';
import * as panels from '../../ui/panels/index.js';
import { backupStyles } from './backup.css.js';
import { Files } from './files.js';
import { pasteOffer } from './paste-offer.js';

export { intents } from './intents.js';
export { jobs } from './persistence.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [backupStyles];
export const elements = { 'freecell-backup-files': Files };
export const view = (): TemplateResult => html`<freecell-backup-files></freecell-backup-files>`;
export const additions = { savedGames: view, aside: pasteOffer };

import { html, type TemplateResult } from 'lit';
import { panelStyles } from '../../ui/panels.css.js';
import { Files } from './files.js';

export { phrases } from './phrases.js';
export const styles = [panelStyles];
export const elements = { 'freecell-files': Files };
export const view = (): TemplateResult => html`<freecell-files></freecell-files>`;

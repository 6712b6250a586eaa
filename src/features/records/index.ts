import { html, type TemplateResult } from 'lit';
import { Confirm } from '../../ui/confirm.js';
import { panelStyles } from '../../ui/panels.css.js';
import { pictureStyles } from './pictures.css.js';
import { recordsStyles } from './records.css.js';
import { StatsPanel } from './records.js';

export { phrases } from './phrases.js';
export const styles = [panelStyles, recordsStyles, pictureStyles];
export const elements = { 'freecell-confirm': Confirm, 'freecell-stats-panel': StatsPanel };
export const view = (): TemplateResult => html`<freecell-stats-panel part="stats"></freecell-stats-panel>`;

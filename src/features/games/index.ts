import { html, type TemplateResult } from 'lit';
import { Confirm } from '../../ui/confirm.js';
import { panelStyles } from '../../ui/panels.css.js';
import { gamesStyles } from './games.css.js';
import { Games } from './games.js';

export { phrases } from './phrases.js';
export const styles = [panelStyles, gamesStyles];
export const elements = { 'freecell-confirm': Confirm, 'freecell-games': Games };
export const view = (): TemplateResult => html`<freecell-games></freecell-games>`;

import { html, type TemplateResult } from 'lit';
import { panelStyles } from '../../ui/panels.css.js';
import { newGameStyles } from './new-game.css.js';
import { NewGame } from './new-game.js';

export { phrases } from './phrases.js';
export const styles = [panelStyles, newGameStyles];
export const elements = { 'freecell-new-game': NewGame };
export const view = (): TemplateResult => html`<freecell-new-game></freecell-new-game>`;

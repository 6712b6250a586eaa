import { html, type TemplateResult } from 'lit';
import * as panels from '../../ui/panels/index.js';
import { newGameStyles } from './new-game.css.js';
import { NewGame } from './new-game.js';

export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [newGameStyles];
export const elements = { 'freecell-new-game-form': NewGame };
export const view = (): TemplateResult => html`<freecell-new-game-form></freecell-new-game-form>`;

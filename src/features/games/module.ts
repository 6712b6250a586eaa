import { html, type TemplateResult } from 'lit';
import { Confirm } from '../../ui/confirm.js';
import * as panels from '../../ui/panels/index.js';
import { gamesStyles } from './games.css.js';
import { Games } from './games.js';
import { listGamesFor } from '../../game/game-list.js';

export { intents, rules } from './intents.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [gamesStyles];
export const elements = { 'freecell-confirm': Confirm, 'freecell-games': Games };
export const view = (): TemplateResult => html`<freecell-games></freecell-games>`;
export const jobs = listGamesFor('games');

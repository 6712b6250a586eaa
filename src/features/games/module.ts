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
export const elements = { 'freecell-confirmation': Confirm, 'freecell-my-games': Games };
export const view = (): TemplateResult => html`<freecell-my-games></freecell-my-games>`;
export const jobs = listGamesFor('games');

import { html, type TemplateResult } from 'lit';
import { Confirm } from '../../ui/confirm.js';
import * as panels from '../../ui/panels/index.js';
import { pictureStyles } from './pictures.css.js';
import { recordsStyles } from './records.css.js';
import { StatsPanel } from './records.js';
import { listGamesFor } from '../../game/game-list.js';

export { intents, rules } from './intents.js';
export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [recordsStyles, pictureStyles];
export const elements = { 'freecell-confirmation': Confirm, 'freecell-game-stats-panel': StatsPanel };
export const view = (): TemplateResult =>
  html`<freecell-game-stats-panel part="stats"></freecell-game-stats-panel>`;
export const jobs = listGamesFor('records');

import { html, type TemplateResult } from 'lit';
import * as panels from '../../ui/panels/index.js';
import { calendarStyles } from './calendar.css.js';
import { Calendar } from './calendar.js';
import { listGamesFor } from '../../game/game-list.js';

export { phrases } from './phrases.js';
export const uses = [panels];
export const styles = [calendarStyles];
export const elements = { 'freecell-month-view': Calendar };
export const view = (): TemplateResult => html`<freecell-month-view></freecell-month-view>`;
export const jobs = listGamesFor('archive');

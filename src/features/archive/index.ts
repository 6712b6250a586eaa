import { html, type TemplateResult } from 'lit';
import { panelStyles } from '../../ui/panels.css.js';
import { calendarStyles } from './calendar.css.js';
import { Calendar } from './calendar.js';

export { phrases } from './phrases.js';
export const styles = [panelStyles, calendarStyles];
export const elements = { 'freecell-calendar': Calendar };
export const view = (): TemplateResult => html`<freecell-calendar></freecell-calendar>`;

import { html, type TemplateResult } from 'lit';
import type { SolverEntry } from '../../ui/solver-entry.js';
import { screenshotStyles } from './screenshot.css.js';
import { Screenshot } from './screenshot.js';

export { phrases } from './phrases.js';
export const styles = [screenshotStyles];
export const elements = { 'freecell-screenshot': Screenshot };
export const solverWay = (entry: SolverEntry): TemplateResult =>
  html`<freecell-screenshot .entry=${entry}></freecell-screenshot>`;

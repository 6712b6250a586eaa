import { html, type TemplateResult } from 'lit';
import type { GameWords } from './formats.js';
import { button } from './widgets.js';

/** Stands in for a feature that could not be fetched. Only a reload makes a browser try again. */
export const missingFeature = (words: GameWords): TemplateResult =>
  html`<div class="message panel" part="message" role="alert">
    <span>${words.say('notLoaded')}</span>${button(words.say('reload'), () => location.reload())}
  </div>`;
